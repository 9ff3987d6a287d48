// A book's fonts, and lines and paragraphs set in them. In a PDF all of it stays text.
#pragma once

#include "app/books/settings/book_themes.h"
#include "core/base/result.h"
#include "core/math/vec.h"

#include <QCoreApplication>
#include <QPainter>

namespace roulis {

/// The context of a book's own words.
struct BookText {
    Q_DECLARE_TR_FUNCTIONS(BookText)
};

/// A label from one of the tables, in the book's language.
QString bookTerm(std::string_view label);
/// The user's text, with nothing in it that cannot be printed. Line breaks stay only in a paragraph.
QString printableLine(std::string_view text);
QString printableParagraph(std::string_view text);

struct BookFont {
    QFont font;
    double scale = 1;
    double swell = 0;
};

/// `own` is a family, a file, or empty for the theme's face. If that is not installed, it adds a warning.
Result<BookFont> loadBookFont(const Typeface& face, const std::string& own, Phrases& warnings);

/// Empty if the font has every character of the text.
Phrase missingCharacters(const BookFont& font, const QString& text);

struct TypeStyle {
    BookFont face;
    double sizeMm;
    QColor colour = Qt::black;
    Qt::Alignment alignment = Qt::AlignHCenter;
    double leading = 1.35;

    double widthOf(const QString& text) const;
    double capitalMm() const;
};

/// `at` is level with the middle of the capitals. Text that is too wide is set smaller, and at last cut
/// short. Returns its width.
double setLine(QPainter& painter, const QString& text, QPointF at, TypeStyle style,
               double widestMm = infinity);

/// Text broken into lines, and set smaller until it fits. Centred lines are evened out.
class Paragraph {
public:
    Paragraph(const QString& text, TypeStyle style, QSizeF roomMm);

    double heightMm() const;
    /// `top` is at the left, middle or right, as the text is aligned. Returns the y below it.
    double paint(QPainter& painter, QPointF top) const;

private:
    TypeStyle style_;
    QStringList lines_;
    double widthMm_;
};

} // namespace roulis
