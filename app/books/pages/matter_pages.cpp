#include "app/books/pages/matter_pages.h"

#include "app/books/art/ornaments.h"
#include "app/books/pages/puzzle_pages.h"
#include "core/level/making/generate.h"

#include <algorithm>
#include <cmath>

namespace roulis {
namespace {

/// Things that are centred, one below another.
class Column {
public:
    Column(QPainter& painter, const Book& book, const QRectF& area)
        : painter_(painter), book_(book), area_(area), type_(book.typeScale()) {}

    /// Sizes and gaps are as on a page of 6 by 9 inches.
    void words(const QString& text, TypeStyle style, double tallest, double gapAfter) {
        if (text.isEmpty())
            return;
        style.sizeMm *= type_;
        const Paragraph paragraph(text, style, {area_.width(), tallest * type_});
        add(paragraph.heightMm() / type_, gapAfter, [this, paragraph](const QRectF& box) {
            paragraph.paint(painter_, {box.center().x(), box.top()});
        });
    }

    void flourish(const QColor& colour, double gapAfter) {
        add(2, gapAfter, [this, colour](const QRectF& box) {
            paintFlourish(painter_, book_.options.theme().manner, box.center(), 26 * type_, colour);
        });
    }

    /// The two pictures, with a trail of dots from one to the other.
    void pair(const PicturePair& pictures, const QColor& colour, double height, double gapAfter) {
        add(height, gapAfter, [this, &pictures, colour](const QRectF& box) {
            const double side = box.height();
            const QPointF reach(std::min(box.width(), 3.1 * side) / 2 - side / 2, 0);
            pictures.start.paint(painter_, squareAbout(box.center() - reach, side));
            pictures.goal.paint(painter_, squareAbout(box.center() + reach, side));
            constexpr int dots = 7;
            painter_.setPen(Qt::NoPen);
            painter_.setBrush(colour);
            for (int dot = 0; dot < dots; ++dot) {
                const double along = 2.0 * dot / (dots - 1) - 1;
                painter_.drawEllipse(box.center() + QPointF(along * (reach.x() - 0.62 * side),
                                                            side * (0.1 + 0.09 * std::sin(3.1 * along))),
                                     side / 42, side / 42);
            }
        });
    }

    void add(double height, double gapAfter, std::function<void(const QRectF&)> paint) {
        rows_.push_back({height * type_, gapAfter * type_, std::move(paint)});
    }

    double heightMm() const {
        double height = -rows_.back().gapMm;
        for (const Row& row : rows_)
            height += row.heightMm + row.gapMm;
        return height;
    }

    void paint(double top) const {
        for (const Row& row : rows_) {
            row.paint({area_.left(), top, area_.width(), row.heightMm});
            top += row.heightMm + row.gapMm;
        }
    }

private:
    struct Row {
        double heightMm;
        double gapMm;
        std::function<void(const QRectF&)> paint;
    };

    QPainter& painter_;
    const Book& book_;
    QRectF area_;
    double type_;
    std::vector<Row> rows_;
};

/// A card for words, which lies on a pale maze.
class Plate {
public:
    Plate(QPainter& painter, const Book& book, const QRectF& area)
        : painter_(painter), book_(book), area_(area.adjusted(1, 1, -1, -1)), type_(book.typeScale()),
          column_(painter, book, area_.adjusted(0.17 * area.width(), 0, -0.17 * area.width(), 0)) {}

    Column& column() { return column_; }

    void paint(const QColor& accent, std::uint64_t seed) const {
        const BookTheme& theme = book_.options.theme();
        const double cellMm = type_ * (theme.manner == Manner::playful ? 9.5
                                       : theme.manner == Manner::bold  ? 6.5
                                                                       : 4.2);
        paintMazePattern(painter_, area_, cellMm,
                         roundPen(tint(accent, theme.manner == Manner::refined ? 0.45 : 0.22),
                                  1.2 * theme.wallShare * cellMm),
                         seed);
        QRectF card(0, 0, 0.8 * area_.width(), std::min(column_.heightMm() + 26 * type_, area_.height()));
        card.moveCenter(area_.center());
        const double edge = 2.2 * type_;
        painter_.fillPath(cardPath(theme.manner, card.adjusted(-edge, -edge, edge, edge) & area_, 9 * type_),
                          Qt::white);
        painter_.strokePath(cardPath(theme.manner, card, 7.6 * type_),
                            roundPen(accent, type_ * (theme.manner == Manner::refined ? 0.6 : 1.1)));
        if (theme.manner == Manner::refined)
            painter_.strokePath(cardPath(theme.manner, card.adjusted(type_, type_, -type_, -type_), 0),
                                roundPen(accent, 0));
        column_.paint(card.center().y() - column_.heightMm() / 2);
    }

private:
    QPainter& painter_;
    const Book& book_;
    QRectF area_;
    double type_;
    Column column_;
};

/// Returns the room below it.
QRectF paintPageHeading(QPainter& painter, const Book& book, int page, const QString& text) {
    QRectF body = pageBody(book, page);
    Column column(painter, book, body);
    column.words(text, {book.heading, 10, book.ink()}, 16, 2);
    column.flourish(book.accent(0), 0);
    column.paint(body.top() + 5 * book.typeScale());
    body.setTop(body.top() + 32 * book.typeScale());
    paintFolio(painter, book, page, book.title());
    return body;
}

QString mazeNumbers(const Page& page) {
    return page.count == 1 ? BookText::tr("Maze %1").arg(page.first + 1)
                           : BookText::tr("Mazes %1 to %2").arg(page.first + 1).arg(page.first + page.count);
}

void paintContentsRow(QPainter& painter, const Book& book, const QRectF& row, const QString& title,
                      const QString& detail, int page) {
    const double size = std::min(5 * book.typeScale(), 0.62 * row.height());
    const bool hasDetail = !detail.isEmpty() && row.height() > 2.3 * size;
    const double middle = row.center().y() - (hasDetail ? 0.45 * size : 0);
    const double left =
        row.left() + setLine(painter, title, {row.left(), middle},
                             {book.heading, size, book.ink(), Qt::AlignLeft}, 0.8 * row.width());
    const TypeStyle number{book.body, 0.9 * size, book.ink(), Qt::AlignRight};
    const double right =
        row.right() - setLine(painter, QString::number(page + 1), {row.right(), middle}, number);
    painter.setPen(Qt::NoPen);
    painter.setBrush(book.quietInk());
    const double pitch = 0.45 * size;
    for (int dot = 1; row.right() - dot * pitch > left + pitch; ++dot)
        if (const double x = row.right() - dot * pitch; x < right - pitch)
            painter.drawEllipse(QPointF(x, middle + number.capitalMm() / 2 - 0.2), 0.045 * size,
                                0.045 * size);
    if (hasDetail)
        setLine(painter, detail, {row.left(), middle + 1.1 * size},
                {book.aside, 0.62 * size, book.quietInk(), Qt::AlignLeft}, row.width());
}

void paintExample(QPainter& painter, const Book& book, const QRectF& box) {
    const int side = book.options.theme().manner == Manner::playful ? 5 : 7;
    const MazeFigure figure =
        figureOf(generateLevel({.width = side, .height = side + 1, .seed = 6, .ends = "opposite"}).value());
    const QSizeF size(0.47 * box.width(), box.height());
    for (const bool solved : {false, true})
        paintMaze(
            painter, book,
            {figure, poseFor(figure, {true, true}, {0, 0, 1, 2}), book.pairs.data(), book.accent(0), solved},
            {QPointF(solved ? box.right() - size.width() : box.left(), box.top()), size});
}

} // namespace

void paintTitlePage(QPainter& painter, const Book& book, int page) {
    Plate plate(painter, book, book.frame(page));
    Column& column = plate.column();
    column.words(book.title(), {book.heading, 14, book.accent(0), Qt::AlignHCenter, 1.14}, 52, 4);
    column.words(printableLine(book.options.subtitle), {book.aside, 4.8, book.ink()}, 22, 4);
    column.flourish(book.accent(1), 9);
    column.pair(book.pairs.front(), book.accent(0), 25, 10);
    column.words(printableLine(book.options.author), {book.body, 5.2, book.ink()}, 15, 0);
    plate.paint(book.accent(0), 0);
}

void paintCopyrightPage(QPainter& painter, const Book& book, int page) {
    const BookOptions& options = book.options;
    const QRectF body = pageBody(book, page);
    const QString author = printableLine(options.author);
    const QString year = options.year > 0 ? QString::number(options.year) : QString();
    QString notice = printableParagraph(options.copyright);
    if (notice.isEmpty())
        notice = BookText::tr("Copyright © %1").arg((year + ' ' + author).trimmed()) + "\n\n" +
                 BookText::tr("All rights reserved. Please do not copy or share these pages without the "
                              "permission of the copyright holder.");
    if (const QString isbn = printableLine(options.isbn); !isbn.isEmpty())
        notice += "\n\n" + BookText::tr("ISBN %1").arg(isbn);
    Column column(painter, book, body.adjusted(0.12 * body.width(), 0, -0.12 * body.width(), 0));
    column.words(book.title(), {book.heading, 4.2, book.ink()}, 24, 4);
    column.words(notice, {book.body, 2.9, book.ink(), Qt::AlignHCenter, 1.45}, 130, 0);
    column.paint(body.bottom() - column.heightMm());
}

void paintContentsPage(QPainter& painter, const Book& book, int page) {
    const QRectF room = paintPageHeading(painter, book, page, BookText::tr("Contents"));
    const double height =
        std::min(16 * book.typeScale(), room.height() / static_cast<double>(book.chapterTitles.size() + 2));
    QRectF row(room.left() + 0.08 * room.width(), room.top(), 0.84 * room.width(), height);
    for (int number = 0; number < book.pageCount(); ++number) {
        const Page& listed = book.pages[number];
        if (listed.kind == PageKind::opener)
            paintContentsRow(painter, book, row, book.chapterTitles[listed.chapter], mazeNumbers(listed),
                             number);
        else if (listed.kind == PageKind::rules)
            paintContentsRow(painter, book, row, BookText::tr("How to Play"), {}, number);
        else if (number == book.firstKeyPage())
            paintContentsRow(painter, book, row, BookText::tr("Solutions"), {}, number);
        else
            continue;
        row.translate(0, height);
    }
}

void paintRulesPage(QPainter& painter, const Book& book, int page) {
    const QRectF room = paintPageHeading(painter, book, page, BookText::tr("How to Play"));
    const double type = book.typeScale();
    const Manner manner = book.options.theme().manner;
    const QStringList rules{
        BookText::tr("Start at the arrow that points into the maze, or at the dot."),
        BookText::tr("Draw a line along the paths to the goal. Never cross a wall."),
        BookText::tr("At a dead end, go back and try another way. A pencil is easy to rub out."),
        BookText::tr("Stuck? Each maze gives the page of its solution. The solutions start on page %1.")
            .arg(book.firstKeyPage() + 1)};
    const double left = room.left() + 0.06 * room.width();
    double top = room.top();
    for (int rule = 0; rule < rules.size(); ++rule, top += 14 * type) {
        const QPointF disc(left + 4 * type, top + 6 * type);
        if (manner != Manner::refined)
            painter.fillPath(plaquePath(manner, squareAbout(disc, 8 * type)), book.accent(rule));
        setLine(painter, QString::number(rule + 1), disc,
                {book.heading, (manner == Manner::refined ? 7 : 4.6) * type,
                 manner == Manner::refined ? book.accent(0) : Qt::white});
        const Paragraph text(rules[rule], {book.body, 3.8 * type, book.ink(), Qt::AlignLeft},
                             {0.88 * room.width() - 12 * type, 13 * type});
        text.paint(painter, {left + 12 * type, disc.y() - text.heightMm() / 2});
    }
    const double legendTop = room.bottom() - 24 * type;
    paintExample(painter, book, {left, top + 4 * type, 0.88 * room.width(), legendTop - top - 9 * type});
    setLine(painter, BookText::tr("The badge tells you how hard a maze is."),
            {room.center().x(), legendTop + 3 * type}, {book.aside, 3.6 * type, book.ink()}, room.width());
    for (int stars = 1; stars <= mostStars; ++stars) {
        const QPointF centre(room.left() + room.width() * (stars - 0.5) / mostStars, legendTop + 12 * type);
        paintDifficulty(painter, manner, centre, 3.5 * type, stars, book.accent(0));
        setLine(painter, difficultyName(stars), centre + QPointF(0, 5.5 * type),
                {book.body, 3 * type, book.ink()}, room.width() / mostStars - 1);
    }
}

void paintOpenerPage(QPainter& painter, const Book& book, int page) {
    const Page& opener = book.pages[page];
    const QColor accent = book.accent(opener.chapter);
    Plate plate(painter, book, pageBody(book, page));
    Column& column = plate.column();
    column.words(BookText::tr("Chapter %1").arg(opener.chapter + 1), {book.aside, 4.6, book.quietInk()}, 8,
                 2);
    column.words(book.chapterTitles[opener.chapter], {book.heading, 11, accent, Qt::AlignHCenter, 1.14}, 40,
                 4);
    column.flourish(accent, 6);
    column.words(book.chapterNotes[opener.chapter], {book.aside, 4, book.ink()}, 24, 8);
    column.pair(book.pairs[(opener.chapter + 1) % book.pairs.size()], accent, 24, 8);
    column.words(mazeNumbers(opener), {book.body, 3.6, book.quietInk()}, 8, 0);
    plate.paint(accent, page);
    paintFolio(painter, book, page, book.title());
}

void paintFinishPage(QPainter& painter, const Book& book, int page) {
    Plate plate(painter, book, pageBody(book, page));
    Column& column = plate.column();
    const auto blank = [&](const QString& label) {
        column.add(1, 1, [&](const QRectF& box) {
            painter.setPen(roundPen(book.ink(), 0));
            painter.drawLine(box.topLeft(), box.topRight());
        });
        column.words(label, {book.aside, 3.2, book.quietInk()}, 6, 13);
    };
    column.words(BookText::tr("Well Done!"), {book.heading, 12, book.accent(0), Qt::AlignHCenter, 1.14}, 30,
                 4);
    column.words(BookText::tr("You found your way through every maze in this book."),
                 {book.aside, 4.2, book.ink()}, 20, 8);
    column.pair(book.pairs.front(), book.accent(0), 24, 20);
    blank(BookText::tr("Name"));
    blank(BookText::tr("Date"));
    plate.paint(book.accent(0), page);
    paintFolio(painter, book, page, book.title());
}

void paintNotesPage(QPainter& painter, const Book& book, int page) {
    constexpr double ruleMm = 9;
    const QRectF room = paintPageHeading(painter, book, page, BookText::tr("Notes"));
    painter.setPen(roundPen(tint(book.ink(), 0.3), 0));
    for (int line = 1; line * ruleMm < room.height() - 2; ++line)
        painter.drawLine(room.topLeft() + QPointF(0, line * ruleMm),
                         room.topRight() + QPointF(0, line * ruleMm));
}

} // namespace roulis
