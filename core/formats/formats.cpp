#include "core/formats/formats.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/reading/found_ends.h"
#include "core/formats/reading/second_opinion.h"
#include "core/level/model/floor_relief.h"

#include <algorithm>
#include <array>

namespace roulis {
namespace {

const Format* readerFor(Formats formats, std::string_view extension) {
    const auto named = std::ranges::find_if(formats, [&](const Format& format) {
        return format.read != nullptr && format.extension == extension;
    });
    return named != formats.end() ? &*named : nullptr;
}

/// A file that no reader recognises goes to the one for its extension, which can say what is wrong with it.
const Format* findReader(Formats formats, std::string_view extension, std::string_view bytes) {
    const auto recognised = std::ranges::find_if(
        formats, [&](const Format& format) { return format.read != nullptr && format.recognises(bytes); });
    if (recognised != formats.end())
        return &*recognised;
    return readerFor(formats, extension);
}

/// The name of a common kind of picture that Roulis cannot decode, or nothing.
std::string_view unreadPictureKind(std::string_view bytes) {
    using namespace std::string_view_literals;
    const auto has = [&](std::size_t at, std::string_view word) {
        return bytes.size() > at && bytes.substr(at).starts_with(word);
    };
    if (has(0, "RIFF") && has(8, "WEBP"))
        return "WebP";
    if (has(0, "II*\0"sv) || has(0, "MM\0*"sv))
        return "TIFF";
    return has(4, "ftyphei") || has(4, "ftypmif1") ? "HEIC" : has(4, "ftypavif") ? "AVIF" : "";
}

/// Formats that infer structure will try almost any text. Where they find no maze, a file's extension is the
/// better clue to what it was meant to be.
Result<LoadedLevel> readRecognised(Formats formats, std::string_view bytes, std::string_view extension,
                                   const ReadOptions& options) {
    if (const std::string_view kind = unreadPictureKind(bytes); !kind.empty())
        return fail("file.unread-picture"_id,
                    "this picture is in the {} format, which Roulis does not read; save it as PNG or JPEG",
                    kind);
    const Format* format = findReader(formats, extension, bytes);
    if (format == nullptr)
        return fail("file.unknown-format"_id, "not a maze in any format that Roulis reads");
    Result<LoadedLevel> loaded = readWithSecondOpinion(*format, bytes, options);
    if (loaded || (format->name != arrayFormat.name && format->name != textFormat.name))
        return loaded;
    const Format* named = readerFor(formats, extension);
    if (named == nullptr || extension == ".txt" || extension == ".json")
        return loaded;
    return readExactly(*named, bytes, options);
}

/// Solids have the relief. They have the open edges too, and so do drawings and laser sheets.
void warnOfLostFloor(const Format& format, const Level& level, Phrases& warnings) {
    using enum Medium;
    if (format.name == roulisFormat.name)
        return;
    const Medium medium = format.medium;
    const bool isSolid = medium == print || medium == engine || medium == model;
    const bool keepsOpenEdges = isSolid || medium == paper || medium == pixels || medium == laser;
    if (hasRelief(level) && !isSolid)
        warnings.push_back(
            say("format.no-relief"_id, "the format {} leaves out this level's relief", format.name));
    if (!level.openEdges.empty() && !keepsOpenEdges)
        warnings.push_back(say("format.no-open-edges"_id,
                               "the format {} does not keep this level's open edges", format.name));
}

} // namespace

Result<const Format*> readerNamed(Formats formats, std::string_view name) {
    std::vector<std::string_view> names{asTiles, asLattice, asTraced};
    if (name.empty() || std::ranges::count(names, name) > 0)
        return nullptr;
    for (const Format& format : formats) {
        if (format.read == nullptr)
            continue;
        if (format.name == name)
            return &format;
        names.push_back(format.name);
    }
    return unknownName("format", name, names);
}

Result<const Format*> writerNamed(Formats formats, std::string_view name) {
    std::vector<std::string_view> names;
    for (const Format& format : formats) {
        if (format.write == nullptr)
            continue;
        if (format.name == name)
            return &format;
        names.push_back(format.name);
    }
    return unknownName("format", name, names);
}

Formats coreFormats() {
    static const std::array table{roulisFormat, graphFormat, wallsFormat,     svgFormat,    laserSvgFormat,
                                  dxfFormat,    stlFormat,   threeMfFormat,   glbFormat,    objFormat,
                                  gmeshFormat,  tmxFormat,   tmjFormat,       tscnFormat,   csvFormat,
                                  npyFormat,    tiledFormat, movingAiFormat,  blocksFormat, micromouseFormat,
                                  mazFormat,    numFormat,   pointMazeFormat, arrayFormat,  textFormat};
    return table;
}

Result<const Format*> formatForPath(Formats formats, const std::string& path) {
    const std::string extension = extensionOf(path);
    std::vector<std::string_view> known;
    for (const Format& format : formats) {
        if (format.write == nullptr)
            continue;
        if (format.extension == extension)
            return &format;
        if (std::ranges::count(known, format.extension) == 0)
            known.push_back(format.extension);
    }
    return unknownName("extension", extension, known);
}

Phrase describeForm(BoardForm form) {
    return form == BoardForm::weave    ? say("form.weave"_id, "a maze with bridges")
           : form == BoardForm::floors ? say("form.floors"_id, "a maze of several floors")
           : form == BoardForm::cube   ? say("form.cube"_id, "a maze on a cube")
                                       : say("form.cylinder"_id, "a maze on a cylinder");
}

Result<void> checkFormatHolds(Formats formats, const Format& format, BoardForm form) {
    const auto holds = [&](const Format& row) { return std::ranges::count(row.forms, form) > 0; };
    if (holds(format))
        return {};
    std::string others;
    for (const Format& other : formats)
        if (holds(other))
            (others += others.empty() ? "" : ", ") += other.name;
    return fail("format.flat-only"_id, "the format {} cannot hold {}; these can: {}", format.name,
                describeForm(form), others);
}

Result<Exported> exportLevel(Formats formats, const Format& format, const Level& level,
                             const ExportOptions& options) {
    if (const Result<void> held = checkFormatHolds(formats, format, level.graph().form()); !held)
        return held.failure();
    Result<Exported> exported = format.write(level, options);
    if (exported)
        warnOfLostFloor(format, level, exported->warnings);
    return exported;
}

Result<LoadedLevel> readMaze(Formats formats, std::string_view bytes, std::string_view extension,
                             const ReadOptions& options) {
    if (trim(bytes).empty())
        return fail("file.empty"_id, "the file is empty");
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
        return fail("file.utf16"_id, "the file is text in UTF-16: save it as UTF-8");
    const Result<const Format*> named = readerNamed(formats, options.readAs);
    if (!named)
        return named.failure();
    Result<LoadedLevel> imported = *named != nullptr ? readExactly(**named, bytes, options)
                                                     : readRecognised(formats, bytes, extension, options);
    if (!imported)
        return imported.failure();
    if (const Result<void> applied = applyEndOptions(*imported, options); !applied)
        return applied.failure();
    MazeReading& reading = imported->reading;
    if (reading.readAs.empty())
        reading.readAs = imported->format->name;
    if (const std::optional<SquareGrid>& grid = imported->level.graph().grid();
        grid && reading.columns == 0) {
        reading.columns = grid->width;
        reading.rows = grid->height;
    }
    if (imported->format->readWith == nullptr &&
        (!options.wallChars.empty() ||
         (*named == nullptr && !options.readAs.empty() && options.readAs != reading.readAs)))
        imported->warnings.push_back(
            say("reading.options-unused"_id,
                "the format {} has only one reading, so --read-as and --wall-chars have no effect",
                imported->format->name));
    return imported;
}

Result<LoadedLevel> loadLevel(Formats formats, const std::string& path, const ReadOptions& options) {
    const Result<std::string> bytes = readFile(path);
    if (!bytes)
        return bytes.failure();
    Result<LoadedLevel> loaded = readMaze(formats, *bytes, extensionOf(path), options);
    if (!loaded)
        return loaded.failure(path);
    return loaded;
}

Result<LoadedLevel> loadLevel(Formats formats, const std::string& path) {
    return loadLevel(formats, path, {});
}

} // namespace roulis
