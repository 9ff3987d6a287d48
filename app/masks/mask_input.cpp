#include "app/masks/mask_input.h"

#include "app/files/user_files.h"
#include "app/masks/image_file.h"
#include "app/print/fonts.h"
#include "core/base/text.h"
#include "core/maze/name_plate.h"
#include "core/maze/stencil.h"

#include <QFileInfo>
#include <QFontDatabase>
#include <QFontMetricsF>
#include <QImageReader>
#include <QPainter>
#include <QPainterPath>
#include <algorithm>

namespace roulis {
namespace {

/// A mask is saved with its level, so a photograph is brought down to what the largest square board can show.
constexpr int longestImageSide = 2048;

/// At this size a bold stroke is about three cells wide, which leaves room for a choice of ways.
constexpr int cellsPerEm = 18;

/// Wide enough that no two letters touch, on any tiling.
constexpr double letterSpacing = 1.5 * wordPixelsPerCell;

Result<MaskFile> readImage(ImageFile& file) {
    if (const QSize size = file.reader().size(); std::int64_t{size.width()} * size.height() > maxMaskPixels)
        return fail("mask.large-image"_id, "the image is {}x{}, and a mask has at most {} pixels",
                    size.width(), size.height(), maxMaskPixels);
    const Result<QImage> decoded = file.decode();
    if (!decoded)
        return decoded.failure();
    QImage image = *decoded;
    if (std::max(image.width(), image.height()) > longestImageSide)
        image =
            image.scaled(longestImageSide, longestImageSide, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    return MaskFile{.image = image};
}

Result<MaskFile> parseMaskFile(const std::string& bytes) {
    Result<Mask> text = parseTextMask(bytes);
    if (text)
        return MaskFile{std::move(*text)};
    ImageFile file(bytes);
    if (!file.reader().canRead())
        return text.failure();
    return readImage(file);
}

/// Each line that has any ink, centred on the origin of its own baseline.
Result<std::vector<QPainterPath>> outlineWords(const QString& words, const QFont& font) {
    const QFontMetricsF metrics(font);
    for (const uint character : words.toUcs4())
        if (QChar::isPrint(character) && !metrics.inFontUcs4(character))
            return fail("mask.no-glyph"_id, "no installed font has the character U+{:04X}", character);
    std::vector<QPainterPath> lines;
    for (const QString& line : words.split('\n')) {
        QPainterPath path;
        path.setFillRule(Qt::WindingFill);
        path.addText(-metrics.horizontalAdvance(line.simplified()) / 2, 0, font, line.simplified());
        if (!path.boundingRect().isEmpty())
            lines.push_back(path);
    }
    if (lines.empty())
        return fail("mask.no-letters"_id, "the mask is empty: there are no letters to cut the board to");
    return lines;
}

/// `all` is the box round every line, when they stand on one baseline.
InkLine inkOf(const QPainterPath& line, const QRect& all) {
    const QRect own = line.boundingRect().toAlignedRect();
    QImage image(all.width(), own.height(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter(&image).fillPath(line.translated(-all.left(), -own.top()), Qt::black);
    return {darkPixelsOf(image, 0.5), own.top() + own.height()};
}

} // namespace

Result<MaskFile> readMaskFile(const std::string& path) {
    Result<MaskFile> file = readInput(path, parseMaskFile, otherKind, 4 * maxMaskPixels);
    if (file)
        file->label = QFileInfo(QString::fromStdString(path)).fileName().toStdString();
    return file;
}

Result<Mask> maskOf(const MaskFile& file, const MaskReading& reading) {
    Result<Mask> mask = file.text ? *file.text : imageMask(file.image, reading);
    if (!mask)
        return mask;
    if (file.text && reading.invert)
        mask->pixels.flip();
    if (std::find(mask->pixels.begin(), mask->pixels.end(), true) == mask->pixels.end())
        return fail("mask.no-marks"_id, "the mask is empty: it has no '{}' to make a cell of",
                    reading.invert ? "#" : ".");
    mask->label = file.label;
    return mask;
}

Result<Mask> loadMaskFile(const std::string& path, const MaskReading& reading) {
    const Result<MaskFile> file = readMaskFile(path);
    if (!file)
        return file.failure();
    Result<Mask> mask = maskOf(*file, reading);
    if (!mask)
        return mask.failure(path);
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
    font.setLetterSpacing(QFont::AbsoluteSpacing, letterSpacing);
    const Result<std::vector<QPainterPath>> lines = outlineWords(text, font);
    if (!lines)
        return lines.failure();

    QRect all;
    for (const QPainterPath& line : *lines)
        all |= line.boundingRect().toAlignedRect();
    const QRect spaced = all.adjusted(0, 0, font.pixelSize(), font.pixelSize() / 2);
    if (std::int64_t{spaced.width()} * spaced.height() * std::ssize(*lines) > maxMaskPixels)
        return fail("mask.large-words"_id, "the words are too large for a mask: use fewer or shorter lines");
    std::vector<InkLine> ink;
    for (const QPainterPath& line : *lines)
        ink.push_back(inkOf(line, all));
    Mask mask = namePlate(ink);
    mask.source = MaskSource::words;
    mask.label = text.toStdString();
    return mask;
}

} // namespace roulis
