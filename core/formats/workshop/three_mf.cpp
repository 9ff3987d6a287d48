// 3MF: a zip of XML, which states its unit and keeps the board and the lid apart as named objects.
#include "core/formats/formats.h"
#include "core/formats/markup.h"
#include "core/formats/workshop/printed_board.h"

#include <zip.h>

#include <algorithm>

namespace roulis {
namespace {

constexpr std::string_view contentTypes = R"(<?xml version="1.0" encoding="UTF-8"?>
<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="model" ContentType="application/vnd.ms-package.3dmanufacturing-3dmodel+xml"/>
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

void addObject(int id, std::string_view name, const Solid& solid, std::string& xml) {
    xml += fmt::format("<object id=\"{}\" name=\"{}\" type=\"model\"><mesh>\n<vertices>\n", id, name);
    for (const glm::vec3 vertex : solid.vertices)
        xml += fmt::format("<vertex x=\"{}\" y=\"{}\" z=\"{}\"/>\n", vertex.x, vertex.y, vertex.z);
    xml += "</vertices>\n<triangles>\n";
    for (const Solid::Triangle& triangle : solid.triangles)
        xml +=
            fmt::format("<triangle v1=\"{}\" v2=\"{}\" v3=\"{}\"/>\n", triangle[0], triangle[1], triangle[2]);
    xml += "</triangles>\n</mesh></object>\n";
}

std::string modelXml(const BoardSolids& solids, const std::string& title) {
    std::string xml(modelOpening);
    if (!title.empty())
        xml += fmt::format("<metadata name=\"Title\">{}</metadata>\n", xmlText(title));
    xml += "<resources>\n";
    addObject(1, "board", solids.board, xml);
    const bool hasLid = !solids.lid.triangles.empty();
    if (hasLid)
        addObject(2, "lid", solids.lid, xml);
    xml += "</resources>\n<build>\n";
    const Vec3 shift = -solids.board.bounds().first; // A printer's bed starts at the origin.
    for (int id = 1; id <= (hasLid ? 2 : 1); ++id)
        xml += fmt::format("<item objectid=\"{}\" transform=\"1 0 0 0 1 0 0 0 1 {} {} 0\"/>\n", id, shift.x,
                           shift.y);
    return xml += "</build>\n</model>\n";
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
    return printExport(level, options, [&](const BoardSolids& solids) {
        return zipped({{"[Content_Types].xml", contentTypes},
                       {"_rels/.rels", relationships},
                       {"3D/3dmodel.model", modelXml(solids, level.parameters.title)}});
    });
}

} // namespace

const Format threeMfFormat{
    .name = "3mf", .label = "3MF solid", .extension = ".3mf", .write = writeThreeMf, .medium = Medium::print};

} // namespace roulis
