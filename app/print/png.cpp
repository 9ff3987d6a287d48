#include "app/print/png.h"

#include "app/print/all_formats.h"
#include "app/print/drawing_painter.h"
#include "app/print/fonts.h"
#include "core/formats/maze_drawing.h"

#include <QBuffer>
#include <QImage>

namespace roulis {
namespace {

constexpr double mostPixels = 200e6;
constexpr double longestSidePixels = 32767; ///< QPainter's own limit.

Result<Vec2> pixelsOfPage(Vec2 sizeMm, double dotsPerInch) {
    const Vec2 pixels = glm::max(glm::round(sizeMm * (dotsPerInch / 25.4)), 1.0);
    const double excess = std::max(std::sqrt(pixels.x * pixels.y / mostPixels),
                                   std::max(pixels.x, pixels.y) / longestSidePixels);
    if (excess > 1)
        return fail("png.too-large"_id,
                    "a picture of {} x {} pixels is too large: use smaller cells, or at most {} dpi",
                    pixels.x, pixels.y, std::floor(dotsPerInch / excess));
    return pixels;
}

/// A small maze is left to writePng(), which knows the size of the page exactly.
Result<void> admitsPng(const MazeExtent& extent, const ExportOptions& options) {
    constexpr std::uint64_t quickToMake = 250'000;
    const bool isScaledByMarble = options.ballMm && !options.cellMm;
    if (extent.cells <= quickToMake || (isScaledByMarble && !extent.ballRadius))
        return {};
    const double mmPerUnit = isScaledByMarble ? *options.ballMm / (2 * *extent.ballRadius)
                                              : options.cellMm.value_or(defaultCellMm);
    const Vec2 sizeMm = (extent.size + 0.1) * mmPerUnit + 2 * options.marginMm;
    const Result<Vec2> pixels = pixelsOfPage(sizeMm, options.dotsPerInch);
    return pixels ? Result<void>() : pixels.failure();
}

Result<Exported> writePng(const Level& level, const ExportOptions& options) {
    Exported exported = paperExport(level, options);
    const Drawing& drawing = *exported.drawing;
    const double pixelsPerMm = options.dotsPerInch / 25.4;
    const Result<Vec2> measured = pixelsOfPage(drawing.sizeMm, options.dotsPerInch);
    if (!measured)
        return measured.failure();
    const Vec2 pixels = *measured;

    requireFonts();
    QImage image(static_cast<int>(pixels.x), static_cast<int>(pixels.y), QImage::Format_RGB32);
    if (image.isNull())
        return fail("png.memory"_id, "out of memory for a picture of {} x {} pixels", pixels.x, pixels.y);
    image.fill(toQColor(options.paperColour));
    QPainter painter(&image);
    painter.scale(pixelsPerMm, pixelsPerMm);
    paintDrawing(painter, drawing);
    painter.end();
    if (!keepGoing(options.progress, 0.5))
        return cancelled();

    image.setDotsPerMeterX(qRound(pixelsPerMm * 1000));
    image.setDotsPerMeterY(qRound(pixelsPerMm * 1000));
    if (!drawing.title.empty())
        image.setText(QStringLiteral("Title"), QString::fromStdString(drawing.title));
    Result<std::string> bytes = pngBytes(image);
    if (!bytes)
        return bytes.failure();
    exported.bytes = std::move(*bytes);
    exported.dimensions =
        say("png.dimensions"_id, "{}, in {} x {} pixels", exported.dimensions, pixels.x, pixels.y);
    return exported;
}

} // namespace

Result<std::string> pngBytes(const QImage& image) {
    QBuffer buffer;
    if (!image.save(&buffer, "PNG"))
        return fail("png.encode"_id, "cannot encode the picture as PNG");
    return buffer.data().toStdString();
}

const Format pngFormat{.name = "png",
                       .label = "PNG picture",
                       .extension = ".png",
                       .write = writePng,
                       .medium = Medium::pixels,
                       .admits = admitsPng,
                       .forms = everyForm};

} // namespace roulis
