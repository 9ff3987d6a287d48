#include "app/masks/mask_input.h"

#include "app/files/user_files.h"
#include "app/print/fonts.h"
#include "core/base/text.h"
#include "core/maze/stencil.h"

#include <QBuffer>
#include <QFileInfo>
#include <QFontDatabase>
#include <QFontMetricsF>
#include <QImageReader>
#include <QPainter>
#include <QPainterPath>

namespace roulis {
namespace {

/// A mask is saved with its level, so a photograph is brought down to what the largest square board can show.
constexpr int longestImageSide = 2048;

/// At this size a bold stroke is about three cells wide, which leaves room for a choice of ways.
constexpr int cellsPerEm = 18;

Mask maskOf(const QImage& picture, MaskSource source, std::string label) {
    const QImage image = picture.convertToFormat(QImage::Format_ARGB32);
    Mask mask{image.width(), image.height(), {}, source, std::move(label)};
    for (int y = image.height() - 1; y >= 0; --y) {
        const std::span row(reinterpret_cast<const QRgb*>(image.constScanLine(y)), image.width());
        for (const QRgb pixel : row)
            mask.pixels.push_back(qAlpha(pixel) >= 128 && qGray(pixel) < 128);
    }
    return mask;
}

Result<Mask> readImage(QImageReader& reader) {
    if (const QSize size = reader.size(); std::int64_t{size.width()} * size.height() > maxMaskPixels)
        return fail("mask.large-image"_id, "the image is {}x{}, and a mask has at most {} pixels",
                    size.width(), size.height(), maxMaskPixels);
    reader.setAutoTransform(true);
    QImage image = reader.read();
    if (image.isNull())
        return fail("mask.damaged-image"_id, "the image is damaged or cut off ({})",
                    reader.errorString().toStdString());
    if (std::max(image.width(), image.height()) > longestImageSide)
        image =
            image.scaled(longestImageSide, longestImageSide, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    return maskOf(image, MaskSource::image, {});
}

Result<Mask> readMask(const std::string& bytes) {
    Result<Mask> text = parseTextMask(bytes);
    if (text)
        return text;
    requireFonts(); // A drawing may hold text.
    QByteArray data = QByteArray::fromRawData(bytes.data(), std::ssize(bytes));
    QBuffer buffer(&data);
    QImageReader reader(&buffer);
    return reader.canRead() ? readImage(reader) : text;
}

Result<QPainterPath> outlineWords(const QString& words, const QFont& font) {
    const QFontMetricsF metrics(font);
    for (const uint character : words.toUcs4())
        if (QChar::isPrint(character) && !metrics.inFontUcs4(character))
            return fail("mask.no-glyph"_id, "no installed font has the character U+{:04X}", character);
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    double baseline = 0;
    for (const QString& line : words.split('\n')) {
        path.addText(-metrics.horizontalAdvance(line.simplified()) / 2, baseline, font, line.simplified());
        baseline += font.pixelSize();
    }
    if (path.boundingRect().isEmpty())
        return fail("mask.no-letters"_id, "the mask is empty: there are no letters to cut the board to");
    return path;
}

} // namespace

Result<Mask> loadMaskFile(const std::string& path) {
    Result<Mask> mask = readInput(path, readMask, otherKind, 4 * maxMaskPixels);
    if (!mask)
        return mask;
    mask->label = QFileInfo(QString::fromStdString(path)).fileName().toStdString();
    return mask;
}

Result<Mask> wordsMask(const std::string& words, std::string_view fontFamily) {
    const QString text = QString::fromStdString(words);
    if (text.size() > maxWordsLength)
        return fail("mask.long-words"_id, "the words may have at most {} characters", maxWordsLength);
    requireFonts();
    const QString family = QString::fromUtf8(fontFamily.data(), std::ssize(fontFamily));
    if (fontFamily != defaultMaskFont && !QFontDatabase::hasFamily(family))
        return fail("mask.no-font"_id, "the font {} is not installed", inQuotes(fontFamily));
    QFont font(family);
    font.setPixelSize(static_cast<int>(cellsPerEm * wordPixelsPerCell));
    font.setBold(true);
    font.setHintingPreference(QFont::PreferNoHinting);
    const Result<QPainterPath> path = outlineWords(text, font);
    if (!path)
        return path.failure();

    const QRect ink = path->boundingRect().toAlignedRect();
    if (std::int64_t{ink.width()} * ink.height() > maxMaskPixels)
        return fail("mask.large-words"_id, "the words are too large for a mask: use fewer or shorter lines");
    QImage image(ink.size(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter(&image).fillPath(path->translated(-ink.topLeft()), Qt::black);
    return maskOf(image, MaskSource::words, text.toStdString());
}

} // namespace roulis
