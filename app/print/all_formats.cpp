#include "app/print/all_formats.h"

#include <algorithm>

namespace roulis {

Formats allFormats() {
    static const std::vector<Format> table = [] {
        std::vector<Format> formats(coreFormats().begin(), coreFormats().end());
        // Ahead of the text formats, which could find something like a row among a picture's bytes.
        const auto svg = std::ranges::find(formats, svgFormat.name, &Format::name);
        formats.insert(svg + 1, {pdfFormat, pngFormat, bitmapFormat});
        return formats;
    }();
    return table;
}

Result<LoadedLevel> openLevelFile(const std::string& path, const ReadOptions& options) {
    Result<LoadedLevel> loaded = loadLevel(allFormats(), path, options);
    const FileKind kind = loaded ? loaded->format->name : otherKind;
    return asInput(path, std::move(loaded), kind);
}

} // namespace roulis
