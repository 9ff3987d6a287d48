// 3MF: a zip of XML, which states its unit and keeps the board, the lid and the tray apart as named objects.
#include "core/formats/formats.h"
#include "core/formats/markup.h"
#include "core/formats/workshop/printed_board.h"

#include <zip.h>

#include <algorithm>

namespace roulis {
namespace {

/// It shares its numbering with the objects.
constexpr int materialsId = 100;

constexpr std::string_view contentTypes = R"(<?xml version="1.0" encoding="UTF-8"?>
<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="model" ContentType="application/vnd.ms-package.3dmanufacturing-3dmodel+xml"/>
<Default Extension="config" ContentType="application/xml"/>
</Types>
)";

constexpr std::string_view relationships = R"(<?xml version="1.0" encoding="UTF-8"?>
<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
<Relationship Target="/3D/3dmodel.model" Id="model"
 Type="http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel"/>
</Relationships>
)";

constexpr std::string_view modelOpening = R"(<?xml version="1.0" encoding="UTF-8"?>
<model unit="millimeter" xml:lang="en-US" xmlns="http://schemas.microsoft.com/3dmanufacturing/core/2015/02">
<metadata name="Application">Roulis</metadata>
)";

/// One mesh, in which each part has vertices and a run of triangles of its own.
void addObject(std::size_t id, const PrintedPiece& piece, bool isColoured, std::string& xml) {
    xml += fmt::format("<object id=\"{}\" name=\"{}\" type=\"model\"{}><mesh>\n<vertices>\n", id, piece.name,
                       isColoured ? fmt::format(R"( pid="{}" pindex="0")", materialsId) : "");
    for (const PrintedPart& part : piece.parts)
        for (const glm::vec3 vertex : part.solid.vertices)
            xml += fmt::format("<vertex x=\"{}\" y=\"{}\" z=\"{}\"/>\n", vertex.x, vertex.y, vertex.z);
    xml += "</vertices>\n<triangles>\n";
    std::size_t first = 0;
    for (const PrintedPart& part : piece.parts) {
        const std::string colour =
            isColoured ? fmt::format(R"( pid="{}" p1="{}")", materialsId, part.filament) : "";
        for (const Solid::Triangle& triangle : part.solid.triangles)
            xml += fmt::format("<triangle v1=\"{}\" v2=\"{}\" v3=\"{}\"{}/>\n", first + triangle[0],
                               first + triangle[1], first + triangle[2], colour);
        first += part.solid.vertices.size();
    }
    xml += "</triangles>\n</mesh></object>\n";
}

std::string modelXml(std::span<const PrintedPiece> pieces, const std::string& title, bool isColoured) {
    std::string xml(modelOpening);
    if (!title.empty())
        xml += fmt::format("<metadata name=\"Title\">{}</metadata>\n", xmlText(title));
    xml += "<resources>\n";
    if (isColoured) {
        xml += fmt::format("<basematerials id=\"{}\">\n", materialsId);
        for (std::size_t at = 0; at < filamentColours.size(); ++at)
            xml += fmt::format("<base name=\"{}\" displaycolor=\"#{:06X}\"/>\n", filamentNames[at],
                               static_cast<std::uint32_t>(filamentColours[at]));
        xml += "</basematerials>\n";
    }
    for (std::size_t at = 0; at < pieces.size(); ++at)
        addObject(at + 1, pieces[at], isColoured, xml);
    xml += "</resources>\n<build>\n";
    const Vec3 shift = -pieces.front().bounds().first; // A printer's bed starts at the origin.
    for (std::size_t id = 1; id <= pieces.size(); ++id)
        xml += fmt::format("<item objectid=\"{}\" transform=\"1 0 0 0 1 0 0 0 1 {} {} 0\"/>\n", id, shift.x,
                           shift.y);
    return xml += "</build>\n</model>\n";
}

/// PrusaSlicer ignores 3MF's materials. This file of its own tells it which triangles make each part, and
/// which extruder prints them.
std::string slicerPartsXml(std::span<const PrintedPiece> pieces) {
    const auto setting = [](std::string_view owner, std::string_view key, const auto& value) {
        return fmt::format("<metadata type=\"{}\" key=\"{}\" value=\"{}\"/>\n", owner, key, value);
    };
    std::string xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<config>\n";
    for (std::size_t at = 0; at < pieces.size(); ++at) {
        xml += fmt::format("<object id=\"{}\" instances_count=\"1\">\n", at + 1) +
               setting("object", "name", pieces[at].name);
        std::size_t first = 0;
        for (const PrintedPart& part : pieces[at].parts) {
            const std::size_t end = first + part.solid.triangles.size();
            xml += fmt::format("<volume firstid=\"{}\" lastid=\"{}\">\n{}{}</volume>\n", first, end - 1,
                               setting("volume", "name", part.name),
                               setting("volume", "extruder", part.filament + 1));
            first = end;
        }
        xml += "</object>\n";
    }
    return xml += "</config>\n";
}

struct Entry {
    const char* name;
    std::string_view bytes;
};

bool addEntry(zip_t* archive, const Entry& entry) {
    constexpr int quickest = 1;
    constexpr zip_uint16_t firstDayOf1980 = 33; // The same level always gives the same file.
    zip_source_t* source = zip_source_buffer(archive, entry.bytes.data(), entry.bytes.size(), 0);
    const zip_int64_t at = zip_file_add(archive, entry.name, source, 0);
    if (at < 0)
        zip_source_free(source);
    return at >= 0 && zip_set_file_compression(archive, at, ZIP_CM_DEFLATE, quickest) == 0 &&
           zip_file_set_dostime(archive, at, 0, firstDayOf1980, 0) == 0;
}

Result<std::string> zipped(const std::vector<Entry>& entries) {
    const std::unique_ptr<zip_source_t, void (*)(zip_source_t*)> memory(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    zip_t* archive = zip_open_from_source(memory.get(), ZIP_TRUNCATE, nullptr);
    if (archive == nullptr)
        return fail("zip.start"_id, "cannot start a zip archive");
    zip_source_keep(memory.get()); // Closing the archive lets go of it once.
    if (!std::ranges::all_of(entries, [&](const Entry& entry) { return addEntry(archive, entry); }) ||
        zip_close(archive) != 0) {
        auto failure = fail("zip.make"_id, "cannot make the zip archive: {}", zip_strerror(archive));
        zip_discard(archive);
        return failure;
    }

    zip_stat_t written{};
    if (zip_source_stat(memory.get(), &written) != 0 || zip_source_open(memory.get()) != 0)
        return fail("zip.read"_id, "cannot read the zip archive back");
    std::string bytes(written.size, '\0');
    zip_source_read(memory.get(), bytes.data(), bytes.size());
    zip_source_close(memory.get());
    return bytes;
}

Result<Exported> writeThreeMf(const Level& level, const ExportOptions& options) {
    return printExport(level, options, [&](std::span<const PrintedPiece> pieces) {
        const std::string model = modelXml(pieces, level.parameters.title, options.multicolour);
        const std::string parts = slicerPartsXml(pieces);
        std::vector<Entry> entries{{"[Content_Types].xml", contentTypes},
                                   {"_rels/.rels", relationships},
                                   {"3D/3dmodel.model", model}};
        if (options.multicolour)
            entries.push_back({"Metadata/Slic3r_PE_model.config", parts});
        return zipped(entries);
    });
}

} // namespace

const Format threeMfFormat{.name = "3mf",
                           .label = "3MF solid",
                           .extension = ".3mf",
                           .write = writeThreeMf,
                           .medium = Medium::print,
                           .admits = admitsPrint,
                           .forms = everyForm};

} // namespace roulis
