#include "app/importing/maze_source.h"

#include "app/print/all_formats.h"
#include "app/reading/picture_files.h"
#include "core/base/files.h"

#include <QBuffer>
#include <QMimeData>

namespace roulis {
namespace {

FirstReading withSource(Result<LoadedLevel> loaded, std::string bytes, std::string extension) {
    MazeSource source{std::move(bytes), std::move(extension)};
    if (isRasterFile(source.bytes) || isSvgFile(source.bytes) || isDxfFile(source.bytes) ||
        isPdfFile(source.bytes)) {
        source.picture = sourcePictureOf(source.bytes).value_or(QImage());
        source.pictureSize = source.picture.size();
    }
    if (std::max(source.picture.width(), source.picture.height()) > longestShownSide)
        source.picture = source.picture.scaled(longestShownSide, longestShownSide, Qt::KeepAspectRatio,
                                               Qt::SmoothTransformation);
    // A picture in which no maze was found may yet be cropped to one.
    if (source.picture.isNull() && (!loaded || loaded->reading.sure))
        return {std::move(loaded), nullptr};
    return {std::move(loaded), std::make_shared<MazeSource>(std::move(source))};
}

} // namespace

PastedMaze::PastedMaze(const QMimeData& data) {
    // A spreadsheet offers a picture of its cells as well as their values, which are the surer of the two.
    if (data.hasFormat("image/svg+xml"))
        bytes = data.data("image/svg+xml");
    else if (data.hasImage() && data.text().count('\n') < 2)
        picture = qvariant_cast<QImage>(data.imageData());
    else
        bytes = data.text().toUtf8();
}

bool needsReview(const LoadedLevel& loaded) {
    const std::string_view format = loaded.format->name;
    return !loaded.reading.sure || format == bitmapFormat.name || format == svgFormat.name ||
           format == dxfFormat.name || format == pdfFormat.name;
}

FirstReading readFileFirst(const std::string& path, Progress& progress) {
    Result<LoadedLevel> loaded = openLevelFile(path, {.progress = &progress});
    if (loaded && !needsReview(*loaded))
        return {std::move(loaded), nullptr};
    return withSource(std::move(loaded), readFile(path).value_or(""), extensionOf(path));
}

FirstReading readPastedFirst(const PastedMaze& pasted, Progress& progress) {
    QByteArray data = pasted.bytes;
    if (QBuffer buffer(&data); !pasted.picture.isNull())
        pasted.picture.save(&buffer, "PNG", 90); // Light packing, which is quick.
    std::string bytes = data.toStdString();
    Result<LoadedLevel> loaded = readMaze(allFormats(), bytes, "", {.progress = &progress});
    return withSource(std::move(loaded), std::move(bytes), "");
}

} // namespace roulis
