#include "app/print/book_pages.h"

#include "app/print/drawing_painter.h"
#include "app/print/pdf.h"
#include "core/formats/markup.h"
#include "core/formats/maze_drawing.h"

#include <QCoreApplication>

#include <algorithm>

namespace roulis {
namespace {

constexpr double headerMm = 13;
constexpr double footerMm = 9;
constexpr double labelMm = 5.5;
constexpr double codeMm = 5;
constexpr QColor quietInk{0x60, 0x60, 0x60};

struct BookText {
    Q_DECLARE_TR_FUNCTIONS(BookText)
};

double fitScale(const Level& level, Vec2 roomMm) {
    const Vec2 scale = roomMm / (level.graph().bounds().size() + level.parameters.wallThickness);
    return std::min(scale.x, scale.y);
}

/// The rows and columns of mazes on one kind of page.
class Slots {
public:
    Slots(const Book& book, int page) : book_(book), keys_(page >= book.puzzlePages()) {
        const BookOptions& options = book.options;
        const double margin = std::min(14.0, 0.07 * std::min(options.paperMm.x, options.paperMm.y));
        frame_ = QRectF(0, 0, options.paperMm.x, options.paperMm.y)
                     .adjusted(margin, margin, -margin - options.gutterMm, -margin);
        frame_.translate(page % 2 == 0 ? options.gutterMm : 0, 0);
        gapMm_ = margin * (count() > 9 ? 0.3 : 0.6);
        // Wide mazes go above each other, and tall ones side by side.
        double best = -infinity;
        for (int columns = 1; columns <= count(); ++columns) {
            double sum = 0;
            for (const Puzzle& puzzle : book.puzzles)
                sum += fitScale(puzzle.level, roomWith(columns));
            if (sum > best) {
                best = sum;
                columns_ = columns;
            }
        }
    }

    bool holdsKeys() const { return keys_; }
    int count() const { return keys_ ? book_.options.keysPerPage() : book_.options.perPage; }
    /// Inside the margins.
    const QRectF& frame() const { return frame_; }
    Vec2 room() const { return roomWith(columns_); }
    QPointF centre(int slot) const {
        const Vec2 middle =
            (Vec2(glm::ivec2(slot % columns_, slot / columns_)) + 0.5) * pitchWith(columns_) - gapMm_ / 2;
        return frame_.topLeft() + QPointF(middle.x, middle.y + headerMm + (labelMm - belowMm()) / 2);
    }

private:
    double belowMm() const { return book_.options.shareCodes && !keys_ ? codeMm : 0; }
    Vec2 pitchWith(int columns) const {
        const int rows = (count() + columns - 1) / columns;
        return (Vec2(frame_.width(), frame_.height() - headerMm - footerMm) + gapMm_) / Vec2(columns, rows);
    }
    Vec2 roomWith(int columns) const { return pitchWith(columns) - gapMm_ - Vec2(0, labelMm + belowMm()); }

    const Book& book_;
    bool keys_;
    QRectF frame_;
    double gapMm_;
    int columns_ = 1;
};

void paintPuzzle(QPainter& painter, const Puzzle& puzzle, int number, const Slots& places, QPointF centre) {
    Level level = puzzle.level;
    const QString title = QString::fromStdString(plainLine(std::exchange(level.parameters.title, {})));
    const double scale = std::max(1e-6, fitScale(level, places.room()));
    Drawing drawing = drawMaze(level, {.cellMm = scale,
                                       .solution = places.holdsKeys(),
                                       .lineMm = std::min(0.9, level.parameters.wallThickness * scale),
                                       .marginMm = 0});
    drawing.paper.reset();
    const QPointF half(drawing.sizeMm.x / 2, drawing.sizeMm.y / 2);
    const QRectF box(centre - half, centre + half);
    painter.save();
    painter.translate(box.topLeft());
    paintDrawing(painter, drawing);
    painter.restore();

    // A tall, thin maze still gets room for its label.
    const double width = std::max(box.width(), 0.7 * places.room().x);
    const QPointF left(centre.x() - width / 2, box.top() - 2);
    const QString label = BookText::tr("Maze %1").arg(number);
    paintText(painter, label, left,
              {3.4, Qt::black, Qt::AlignLeft, true, width * (title.isEmpty() ? 1 : 0.4)});
    if (!title.isEmpty())
        paintText(painter, title, left + QPointF(width, 0),
                  {3.2, quietInk, Qt::AlignRight, false, width * 0.56});
    if (!puzzle.code.empty() && !places.holdsKeys())
        paintText(painter, QString::fromStdString(puzzle.code), {centre.x(), box.bottom() + codeMm - 1},
                  {2.7, quietInk, Qt::AlignHCenter, false, places.room().x});
}

void paintFurniture(QPainter& painter, const Book& book, int page, const Slots& places) {
    const QRectF& frame = places.frame();
    const QPointF baseline = frame.topLeft() + QPointF(0, 6);
    const QString title = QString::fromStdString(plainLine(book.options.title));
    paintText(painter, title.isEmpty() ? BookText::tr("Mazes") : title, baseline,
              {page == 0 ? 7.0 : 4.5, Qt::black, Qt::AlignLeft, true,
               frame.width() * (places.holdsKeys() ? 0.7 : 1)});
    if (places.holdsKeys())
        paintText(painter, BookText::tr("Solutions"), baseline + QPointF(frame.width(), 0),
                  {4.5, quietInk, Qt::AlignRight, false, frame.width() * 0.26});
    painter.setPen(QPen(quietInk, 0.2));
    painter.drawLine(baseline + QPointF(0, 3), baseline + QPointF(frame.width(), 3));

    const bool rightHand = page % 2 == 0;
    paintText(painter, QString::number(page + 1), rightHand ? frame.bottomRight() : frame.bottomLeft(),
              {3.4, Qt::black, rightHand ? Qt::AlignRight : Qt::AlignLeft});
    if (page == 0)
        paintText(painter, BookText::tr("Find the way from the dot to the star."), frame.bottomLeft(),
                  {3.2, quietInk, Qt::AlignLeft, false, frame.width() * 0.8});
}

} // namespace

Vec2 mazeRoomMm(const Book& book) {
    return Slots(book, 0).room();
}

void paintBookPage(QPainter& painter, const Book& book, int page) {
    const Slots places(book, page);
    paintFurniture(painter, book, page, places);
    const int first = (places.holdsKeys() ? page - book.puzzlePages() : page) * places.count();
    for (int slot = 0; slot < places.count() && first + slot < std::ssize(book.puzzles); ++slot)
        paintPuzzle(painter, book.puzzles[first + slot], first + slot + 1, places, places.centre(slot));
}

Result<std::string> bookPdf(const Book& book, Progress* progress) {
    return pdfBytes(book.options.paperMm, plainLine(book.options.title), book.pageCount(),
                    [&](QPainter& painter, int page) {
                        paintBookPage(painter, book, page);
                        return keepGoing(progress, 0.5 + 0.5 * page / book.pageCount());
                    });
}

} // namespace roulis
