#include "core/formats/formats.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/reading/found_ends.h"

#include <algorithm>
#include <array>

namespace roulis {
namespace {

/// A file that no reader recognises goes to the one for its extension, which can say what is wrong with it.
const Format* findReader(Formats formats, std::string_view extension, std::string_view bytes) {
    const auto recognised = std::ranges::find_if(
        formats, [&](const Format& format) { return format.read != nullptr && format.recognises(bytes); });
    if (recognised != formats.end())
        return &*recognised;
    const auto named = std::ranges::find_if(formats, [&](const Format& format) {
        return format.read != nullptr && format.extension == extension;
    });
    return named != formats.end() ? &*named : nullptr;
}

/// Null for a name that says how to read a file, and leaves its format to be recognised.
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

} // namespace

Formats coreFormats() {
    static const std::array table{roulisFormat,     graphFormat, wallsFormat,    svgFormat,
                                  laserSvgFormat,   dxfFormat,   stlFormat,      threeMfFormat,
                                  glbFormat,        gmeshFormat, movingAiFormat, blocksFormat,
                                  micromouseFormat, mazFormat,   numFormat,      pointMazeFormat};
    return table;
}

Result<const Format*> formatForPath(Formats formats, const std::string& path) {
    const std::string extension = extensionOf(path);
    std::vector<std::string_view> known;
    for (const Format& format : formats) {
        if (format.extension == extension)
            return &format;
        if (std::ranges::count(known, format.extension) == 0)
            known.push_back(format.extension);
    }
    return unknownName("extension", extension, known);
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
    const Format* format = *named != nullptr ? *named : findReader(formats, extension, bytes);
    if (format == nullptr)
        return fail("file.unknown-format"_id, "not a maze in any format that Roulis reads");
    Result<Imported> imported =
        format->readWith != nullptr ? format->readWith(bytes, options) : format->read(bytes);
    if (!imported)
        return imported.failure();
    if (const Result<void> applied = applyEndOptions(*imported, options); !applied)
        return applied.failure();
    MazeReading& reading = imported->reading;
    if (reading.readAs.empty())
        reading.readAs = format->name;
    if (const std::optional<SquareGrid>& grid = imported->level.graph().grid();
        grid && reading.columns == 0) {
        reading.columns = grid->width;
        reading.rows = grid->height;
    }
    return LoadedLevel{std::move(*imported), format};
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
