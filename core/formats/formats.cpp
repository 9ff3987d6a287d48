#include "core/formats/formats.h"

#include "core/base/files.h"
#include "core/base/text.h"

#include <algorithm>
#include <array>

namespace roulis {
namespace {

/// A file that no reader recognises goes to the one for its extension, which can say what is wrong with it.
const Format* findReader(Formats formats, const std::string& path, std::string_view bytes) {
    const auto recognised = std::ranges::find_if(
        formats, [&](const Format& format) { return format.read != nullptr && format.recognises(bytes); });
    if (recognised != formats.end())
        return &*recognised;
    const auto named = std::ranges::find_if(formats, [&](const Format& format) {
        return format.read != nullptr && format.extension == extensionOf(path);
    });
    return named != formats.end() ? &*named : nullptr;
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

Result<LoadedLevel> loadLevel(Formats formats, const std::string& path) {
    const Result<std::string> bytes = readFile(path);
    if (!bytes)
        return bytes.failure();
    if (trim(*bytes).empty())
        return fail(say("file.empty"_id, "the file is empty").at(path));
    if (bytes->starts_with("\xFF\xFE") || bytes->starts_with("\xFE\xFF"))
        return fail(say("file.utf16"_id, "the file is text in UTF-16: save it as UTF-8").at(path));
    const Format* format = findReader(formats, path, *bytes);
    if (format == nullptr)
        return fail(say("file.unknown-format"_id, "not a maze in any format that Roulis reads").at(path));
    Result<Imported> imported = format->read(*bytes);
    if (!imported)
        return imported.failure(path);
    return LoadedLevel{std::move(*imported), format};
}

} // namespace roulis
