#include "app/books/art/typesetting.h"

#include "app/books/settings/book_option_table.h"
#include "app/books/settings/printers.h"
#include "app/files/user_files.h"
#include "app/print/drawing_painter.h"
#include "app/print/fonts.h"
#include "core/base/text.h"
#include "core/formats/markup.h"

#include <QFontDatabase>
#include <QFontMetricsF>
#include <QGlyphRun>
#include <QRawFont>
#include <QTextLayout>

#include <QPainterPath>
#include <algorithm>
#include <map>
#include <mutex>

namespace roulis {
namespace {

/// Fonts come in whole pixels, so text is laid out large and then scaled.
constexpr int layoutPixels = 100;
constexpr std::uintmax_t mostFontBytes = 64 << 20;

/// Qt keeps a font for good, so the same bytes are given to it only once.
Result<QFont> fontFromBytes(const std::string& bytes) {
    static std::mutex mutex;
    static std::map<QByteArray, QFont> known;
    const std::scoped_lock lock(mutex);
    const QByteArray data = QByteArray::fromStdString(bytes);
    if (const auto found = known.find(data); found != known.end())
        return found->second;
    const QStringList families =
        QFontDatabase::applicationFontFamilies(QFontDatabase::addApplicationFontFromData(data));
    if (families.isEmpty())
        return fail("book.not-font"_id, "this is not a TrueType or OpenType font");
    const QRawFont face(data, layoutPixels);
    QFont font(families.first(), -1, face.weight(), face.style() != QFont::StyleNormal);
    font.setStyleName(face.styleName());
    return known[data] = font;
}

Result<QFont> chosenFont(const Typeface& face, const std::string& own, Phrases& warnings) {
    if (isFontFile(own))
        return readInput(own, fontFromBytes, otherKind, mostFontBytes);
    const QString family = own.empty() ? QString(face.family) : QString::fromStdString(own);
    QFont font(family, -1, std::min(face.weight, QFont::Bold), own.empty() && face.italic);
    if (!QFontDatabase::hasFamily(family)) {
        if (!own.empty())
            return fail("mask.no-font"_id, "the font {} is not installed", inQuotes(own));
        warnings.push_back(say("book.theme-font"_id,
                               "the theme's font {} is not installed, so another stands in",
                               inQuotes(face.family)));
    } else if (own.empty()) {
        font.setWeight(face.weight);
        font.setStyleName(face.style);
    }
    return font;
}

/// A ligature or an alternate has no character of its own, so a PDF reader would lose what it stands for.
bool swapsGlyphs(const QString& text, const QFont& font) {
    QTextLayout layout(text, font);
    layout.beginLayout();
    layout.createLine();
    layout.endLayout();
    return std::ranges::any_of(layout.glyphRuns(), [&](const QGlyphRun& run) {
        const QList<quint32> plain = run.rawFont().glyphIndexesForString(text);
        return std::ranges::any_of(run.glyphIndexes(), [&](quint32 glyph) { return !plain.contains(glyph); });
    });
}

QFont spacedFont(const TypeStyle& style) {
    QFont font = style.face.font;
    // Any spacing at all turns the ligatures off, and keeps the kerning.
    font.setLetterSpacing(QFont::PercentageSpacing, 100 + 1.0 / 32);
    return font;
}

QFont fontFor(const QString& text, const TypeStyle& style) {
    QFont font = spacedFont(style);
    if (swapsGlyphs(text, font))
        font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

double mmPerPixel(const TypeStyle& style) {
    return std::max(style.sizeMm * style.face.scale, smallestTypeMm) / layoutPixels;
}

/// A word that is too long for a line is broken only if `anywhere`.
QStringList brokenLines(const QString& text, const TypeStyle& style, double widthMm, bool anywhere) {
    QStringList lines;
    for (const QString& paragraph : text.split('\n')) {
        QTextLayout layout(paragraph, spacedFont(style));
        QTextOption option;
        option.setWrapMode(anywhere ? QTextOption::WrapAtWordBoundaryOrAnywhere : QTextOption::WordWrap);
        layout.setTextOption(option);
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(widthMm / mmPerPixel(style));
            lines += paragraph.mid(line.textStart(), line.textLength()).trimmed();
        }
        layout.endLayout();
    }
    return lines;
}

} // namespace

QString bookTerm(std::string_view label) {
    return QCoreApplication::translate("core", std::string(label).c_str());
}

QString printableLine(std::string_view text) {
    return QString::fromStdString(plainLine(text)).trimmed();
}

QString printableParagraph(std::string_view text) {
    QStringList lines;
    for (const std::string_view line : splitLines(text))
        lines += printableLine(line);
    return lines.join('\n').trimmed();
}

Result<BookFont> loadBookFont(const Typeface& face, const std::string& own, Phrases& warnings) {
    requireFonts();
    Result<QFont> font = chosenFont(face, own, warnings);
    if (!font)
        return font.failure();
    font->setPixelSize(layoutPixels);
    font->setHintingPreference(QFont::PreferNoHinting);
    return BookFont{*font, own.empty() ? face.scale : 1, own.empty() ? face.swell : 0};
}

Phrase missingCharacters(const BookFont& font, const QString& text) {
    constexpr qsizetype mostNamed = 8;
    const QRawFont face = QRawFont::fromFont(font.font);
    const QFontMetricsF withOthers(font.font);
    QStringList missing;
    bool nowhere = false;
    for (const char32_t character : text.toUcs4()) {
        if (QChar::isSpace(character) || QChar::category(character) == QChar::Other_Format ||
            face.supportsCharacter(character))
            continue;
        nowhere = nowhere || !withOthers.inFontUcs4(character);
        const QString name =
            QString::fromUcs4(&character, 1) + QString::asprintf(" (U+%04X)", static_cast<uint>(character));
        if (!missing.contains(name))
            missing += name;
    }
    if (missing.isEmpty())
        return {};
    const std::string names =
        (missing.mid(0, mostNamed).join(", ") + (missing.size() > mostNamed ? "…" : "")).toStdString();
    const Phrase family = inQuotes(font.font.family().toStdString());
    return nowhere
               ? say("book.no-glyph"_id,
                     "the font {} lacks {}, and an empty box is printed where no other font can stand in",
                     family, names)
               : say("book.other-glyph"_id, "the font {} lacks {}, so another font stands in", family, names);
}

double TypeStyle::widthOf(const QString& text) const {
    return QFontMetricsF(fontFor(text, *this)).horizontalAdvance(text) * mmPerPixel(*this);
}

double TypeStyle::capitalMm() const {
    return QFontMetricsF(face.font).capHeight() * mmPerPixel(*this);
}

double setLine(QPainter& painter, const QString& text, QPointF at, TypeStyle style, double widestMm) {
    const QFont font = fontFor(text, style);
    const QFontMetricsF metrics(font);
    double pixels = metrics.horizontalAdvance(text);
    QString shown = text;
    if (pixels * mmPerPixel(style) > widestMm) {
        style.sizeMm = widestMm / pixels * layoutPixels / style.face.scale;
        shown = metrics.elidedText(text, Qt::ElideRight, widestMm / mmPerPixel(style) + 1);
        pixels = metrics.horizontalAdvance(shown);
    }
    const double scale = mmPerPixel(style);
    painter.save();
    painter.translate(at);
    painter.scale(scale, scale);
    painter.setFont(font);
    painter.setPen(style.colour);
    const QPointF start(-shareBefore(style.alignment) * pixels, metrics.capHeight() / 2);
    if (const double swell = style.face.swell * layoutPixels; swell * scale >= thinnestLineMm / 2) {
        QPainterPath outline;
        outline.addText(start, font, shown);
        painter.strokePath(outline, QPen(style.colour, swell, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    }
    painter.drawText(start, shown);
    painter.restore();
    return pixels * scale;
}

Paragraph::Paragraph(const QString& text, TypeStyle style, QSizeF roomMm)
    : style_(std::move(style)), widthMm_(roomMm.width()) {
    if (text.isEmpty())
        return;
    const auto fits = [&](const QStringList& lines, double widthMm) {
        return std::ranges::all_of(
            lines, [&](const QString& line) { return style_.widthOf(line) <= widthMm * 1.01; });
    };
    for (;; style_.sizeMm *= 0.95) {
        const bool smallest = style_.sizeMm * style_.face.scale <= smallestTypeMm;
        lines_ = brokenLines(text, style_, widthMm_, smallest);
        if (smallest || (heightMm() <= roomMm.height() && fits(lines_, widthMm_)))
            break;
    }
    while (lines_.size() > 1 && heightMm() > roomMm.height()) {
        lines_.removeLast();
        lines_.last() += "…";
    }
    if (style_.alignment != Qt::AlignHCenter || lines_.size() < 2)
        return;
    for (int twentieths = 19; twentieths > 10; --twentieths) {
        const QStringList evener = brokenLines(text, style_, widthMm_ * twentieths / 20, false);
        if (evener.size() != lines_.size())
            break;
        lines_ = evener;
    }
}

double Paragraph::heightMm() const {
    return static_cast<double>(lines_.size()) * style_.leading * mmPerPixel(style_) * layoutPixels /
           style_.face.scale;
}

double Paragraph::paint(QPainter& painter, QPointF top) const {
    for (int line = 0; line < lines_.size(); ++line)
        setLine(painter, lines_[line],
                top + QPointF(0, (line + 0.5) * heightMm() / static_cast<double>(lines_.size())), style_,
                widthMm_);
    return top.y() + heightMm();
}

} // namespace roulis
