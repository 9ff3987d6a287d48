#include "app/print/all_formats.h"

#include "app/print/fonts.h"
#include "app/print/mark_making.h"
#include "app/reading/picture_files.h"

#include <QFont>

#include <algorithm>
#include <filesystem>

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

std::vector<Chain> outlineInBold(std::string_view words) {
    requireFonts();
    const std::optional<FloorMark> mark =
        textMark(QString::fromUtf8(words.data(), std::ssize(words)), QFont("DejaVu Sans", -1, QFont::Bold));
    return mark ? mark->chains : std::vector<Chain>();
}

/// Core has no fonts for a board's title.
template <const Format& plain>
void addLettering(std::vector<Format>& formats) {
    std::ranges::find(formats, plain.name, &Format::name)->write = [](const Level& level,
                                                                      const ExportOptions& options) {
        ExportOptions lettered = options;
        lettered.outlineWords = outlineInBold;
        return plain.write(level, lettered);
    };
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
        addLettering<laserSvgFormat>(formats);
        addLettering<dxfFormat>(formats);
        addLettering<stlFormat>(formats);
        addLettering<threeMfFormat>(formats);
        return formats;
    }();
    return table;
}

Result<void> saveCompanions(const std::string& path, std::span<const Companion> companions) {
    std::error_code unknown;
    if (!std::filesystem::is_regular_file(path, unknown))
        return {};
    for (const Companion& companion : companions) {
        const std::filesystem::path beside = std::filesystem::path(path).replace_filename(companion.name);
        if (std::filesystem::exists(std::filesystem::symlink_status(beside, unknown)))
            continue;
        if (Result<void> saved = saveFile(beside.string(), companion.bytes); !saved)
            return saved;
    }
    return {};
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
