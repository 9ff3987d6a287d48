#include "app/print/all_formats.h"

#include "app/reading/picture_files.h"

#include <algorithm>

namespace roulis {
namespace {

/// Core only writes drawings, since reading one takes an imaging library.
template <Result<Imported> (*read)(std::string_view, const ReadOptions&)>
void addReader(std::vector<Format>& formats, std::string_view name, bool (*recognises)(std::string_view)) {
    Format& format = *std::ranges::find(formats, name, &Format::name);
    format.recognises = recognises;
    format.read = readWithDefaults<read>;
    format.readWith = read;
}

} // namespace

Formats allFormats() {
    static const std::vector<Format> table = [] {
        std::vector<Format> formats(coreFormats().begin(), coreFormats().end());
        // Ahead of the text formats, which could find something like a row among a picture's bytes.
        const auto svg = std::ranges::find(formats, svgFormat.name, &Format::name);
        formats.insert(svg + 1, {pdfFormat, pngFormat, bitmapFormat});
        addReader<readSvgFile>(formats, svgFormat.name, isSvgFile);
        addReader<readDxfFile>(formats, dxfFormat.name, isDxfFile);
        addReader<readPdfFile>(formats, pdfFormat.name, isPdfFile);
        return formats;
    }();
    return table;
}

Result<LoadedLevel> openLevelFile(const std::string& path, const ReadOptions& options) {
    Result<LoadedLevel> loaded = loadLevel(allFormats(), path, options);
    // A drawing holds more than the maze that was read from it, so not even its own format may replace it.
    const bool isData =
        loaded && (loaded->format->medium == Medium::data || loaded->format->medium == Medium::text);
    const FileKind kind = isData ? loaded->format->name : otherKind;
    return asInput(path, std::move(loaded), kind);
}

} // namespace roulis
