#include "app/workshop/pictures.h"

#include "app/common/style.h"
#include "app/print/drawing_painter.h"

#include <QFontMetricsF>

#include <algorithm>

namespace roulis {
namespace {

constexpr QColor plywood{0xF3, 0xE3, 0xC3};

Picture drawingPicture(const std::shared_ptr<const Drawing>& drawing) {
    const std::vector<Box> pages =
        drawing->sheets.empty() ? std::vector{Box{{0, 0}, drawing->sizeMm}} : drawing->sheets;
    return pagesPicture(pages[0].size(), static_cast<int>(pages.size()), plywood,
                        [drawing, pages](QPainter& painter, int page, double pixelMm) {
                            painter.translate(-pages[page].min.x, 0);
                            paintDrawing(painter, *drawing, drawing->sheets.empty() ? 0 : pixelMm);
                        });
}

Picture imagePicture(const QImage& image) {
    return pagesPicture(
        Vec2(image.width(), image.height()), 1, Qt::white,
        [image](QPainter& painter, int /*page*/, double /*pixelMm*/) { painter.drawImage(0, 0, image); });
}

/// Binary as hexadecimal, and a file that is one long line wrapped.
QStringList firstLines(std::string_view bytes) {
    constexpr qsizetype mostLines = 70;
    constexpr qsizetype longestLine = 132;
    constexpr qsizetype wrappedLine = 80;
    const QByteArray start = QByteArray::fromStdString(std::string(bytes.substr(0, 1 << 20)));
    const bool binary = std::ranges::any_of(start, [](uchar byte) { return byte < ' ' && byte != '\n'; });
    QStringList lines;
    if (binary) {
        for (qsizetype at = 0; at < start.size() && lines.size() <= mostLines; at += 16)
            lines += QString::fromLatin1(start.mid(at, 16).toHex(' '));
    } else if (const QString text = QString::fromUtf8(start).trimmed(); !text.contains('\n')) {
        for (qsizetype at = 0; at < text.size() && lines.size() <= mostLines; at += wrappedLine)
            lines += text.mid(at, wrappedLine);
    } else {
        lines = text.split('\n');
    }
    if (lines.size() > mostLines)
        lines = lines.first(mostLines) << "…";
    for (QString& line : lines)
        if (line.size() > longestLine)
            line = line.first(longestLine) + "…";
    return lines;
}

Picture textPicture(const QStringList& lines) {
    constexpr int margin = 30;
    QFont font("DejaVu Sans Mono");
    font.setStyleHint(QFont::Monospace);
    font.setPixelSize(20);
    font.setHintingPreference(QFont::PreferNoHinting);
    const QString text = lines.join('\n');
    const QRectF box({margin, margin}, QFontMetricsF(font).size(0, text));
    return pagesPicture(glm::max(Vec2(box.right(), box.bottom()) + 1.0 * margin, 700.0), 1, colours::window,
                        [=](QPainter& painter, int /*page*/, double /*pixelMm*/) {
                            painter.setFont(font);
                            painter.setPen(colours::text);
                            painter.drawText(box, Qt::TextDontClip, text);
                        });
}

} // namespace

Picture pagesPicture(Vec2 pageMm, int pages, const QColor& paper,
                     std::function<void(QPainter&, int, double)> paintPage) {
    const auto paint = [=, paintPage = std::move(paintPage)](QImage& image, const Viewpoint& viewpoint) {
        const double scale =
            0.94 * viewpoint.zoom * std::min(image.width() / pageMm.x, image.height() / pageMm.y);
        const QRectF page(0, 0, pageMm.x, pageMm.y);
        QPainter painter(&image);
        painter.translate(QRectF(image.rect()).center() + viewpoint.pan * image.height());
        painter.scale(scale, scale);
        painter.translate(-page.center());
        painter.setClipRect(page);
        painter.fillRect(page, paper);
        paintPage(painter, viewpoint.page, 1 / scale);
    };
    return {paint, pages};
}

Picture exportPicture(const Exported& exported) {
    if (exported.drawing)
        return drawingPicture(exported.drawing);
    if (exported.solid)
        return solidPicture(exported.solid, exported.tints);
    if (exported.bytes.starts_with("\x89PNG"))
        return imagePicture(QImage::fromData(QByteArrayView(exported.bytes)));
    return textPicture(firstLines(exported.bytes));
}

} // namespace roulis
