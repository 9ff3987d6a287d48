#include "app/books/pages/worksheets.h"

#include "app/books/settings/printers.h"
#include "app/print/drawing_painter.h"
#include "core/formats/markup.h"
#include "core/formats/maze_drawing.h"

#include <algorithm>

namespace roulis {
namespace {

constexpr double headerMm = 13;
constexpr double footerMm = 9;
constexpr double labelMm = 5.5;
constexpr double codeMm = 5;
constexpr QColor quietInk{0x60, 0x60, 0x60};

double fitScale(const Level& level, Vec2 roomMm) {
    const Vec2 scale = roomMm / (sizeOnPaper(level) + level.parameters.wallThickness);
    return std::min(scale.x, scale.y);
}

/// The rows and columns of mazes on one kind of page.
class Slots {
public:
    Slots(const Book& book, int page, PageKind kind)
        : book_(book), keys_(kind == PageKind::keys), frame_(book.frame(page)) {
        const double margin = frame_.top();
        gapMm_ = margin * (count() > 9 ? 0.3 : 0.6);
        // Wide mazes go above each other, and tall ones side by side.
        double best = -infinity;
        for (int columns = 1; columns <= count(); ++columns) {
            double sum = 0;
            for (const NumberedMaze& puzzle : book.mazes)
                sum += fitScale(puzzle.level(), roomWith(columns));
            if (sum > best) {
                best = sum;
                columns_ = columns;
            }
        }
    }

    bool holdsKeys() const { return keys_; }
    int count() const { return keys_ ? book_.options.keysPerPage() : book_.options.mazesPerPage(); }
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

/// Where there is a route, the walls turn grey, so that it is the one black line.
void restyleInBlack(Drawing& drawing, bool solved, double scale) {
    const ExportOptions usual;
    for (Layer& layer : drawing.layers) {
        const bool isRoute = layer.colour == usual.solutionColour;
        if (isRoute)
            layer.lineMm = std::max(layer.lineMm, std::min(0.4 * scale, 1.9));
        const bool isBlack = isRoute || layer.name == "start" || layer.name == "goals";
        const auto grey = [](Ink colour) { return Ink{0x010101U * qGray(static_cast<QRgb>(colour))}; };
        layer.colour = isBlack                                      ? Ink{0}
                       : solved && layer.colour == usual.wallColour ? Ink{0x949494}
                                                                    : grey(layer.colour);
        for (CurvedShape& shape : layer.shapes)
            shape.fill = grey(shape.fill.value_or(layer.colour));
    }
}

void paintPuzzle(QPainter& painter, const Book& book, int number, const Slots& places, QPointF centre) {
    const NumberedMaze& puzzle = book.mazes[number - 1];
    Level level = puzzle.level();
    const QString title = QString::fromStdString(plainLine(std::exchange(level.parameters.title, {})));
    const double scale = std::max(1e-6, fitScale(level, places.room()));
    Drawing drawing = drawMaze(level, {.cellMm = scale,
                                       .solution = places.holdsKeys(),
                                       .lineMm = std::min(0.9, level.parameters.wallThickness * scale),
                                       .marginMm = 0});
    drawing.paper.reset();
    if (book.options.isBlackInk())
        restyleInBlack(drawing, places.holdsKeys(), scale);
    const QPointF half(drawing.sizeMm.x / 2, drawing.sizeMm.y / 2);
    const QRectF box(centre - half, centre + half);
    painter.save();
    painter.translate(box.topLeft());
    paintDrawing(painter, drawing, book.options.printer().isPress ? thinnestLineMm : 0);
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
    paintText(painter, book.title(), baseline,
              {page == 0 ? 7.0 : 4.5, Qt::black, Qt::AlignLeft, true,
               frame.width() * (places.holdsKeys() ? 0.7 : 1)});
    if (places.holdsKeys())
        paintText(painter, BookText::tr("Solutions"), baseline + QPointF(frame.width(), 0),
                  {4.5, quietInk, Qt::AlignRight, false, frame.width() * 0.26});
    painter.setPen(QPen(quietInk, thinnestLineMm));
    painter.drawLine(baseline + QPointF(0, 3), baseline + QPointF(frame.width(), 3));

    const bool rightHand = page % 2 == 0;
    paintText(painter, QString::number(page + 1), rightHand ? frame.bottomRight() : frame.bottomLeft(),
              {3.4, Qt::black, rightHand ? Qt::AlignRight : Qt::AlignLeft});
    if (page == 0)
        paintText(painter, BookText::tr("Find the way from the dot to the star."), frame.bottomLeft(),
                  {3.2, quietInk, Qt::AlignLeft, false, frame.width() * 0.8});
}

} // namespace

Vec2 worksheetRoomMm(const Book& book, PageKind kind) {
    return Slots(book, 0, kind).room();
}

void paintWorksheet(QPainter& painter, const Book& book, int page) {
    const Page& holds = book.pages[page];
    const Slots places(book, page, holds.kind);
    paintFurniture(painter, book, page, places);
    for (int slot = 0; slot < holds.count; ++slot)
        paintPuzzle(painter, book, holds.first + slot + 1, places, places.centre(slot));
}

} // namespace roulis
