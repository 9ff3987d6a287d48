#include "app/books/pages/puzzle_pages.h"

#include "app/books/art/ornaments.h"
#include "app/books/settings/printers.h"

#include <algorithm>
#include <cmath>

namespace roulis {
namespace {

/// Type grows more slowly than the room that it is in.
double typeIn(QSizeF room) {
    return std::sqrt(std::max(0.0, std::min(room.width(), room.height())) / 123);
}

/// The rows and columns of mazes on one page.
class PuzzleGrid {
public:
    PuzzleGrid(const Book& book, int page, PageKind kind)
        : area_(pageBody(book, page)), keys_(kind == PageKind::keys),
          codes_(book.options.shareCodes && !keys_),
          count_(keys_ ? book.options.keysPerPage() : book.options.mazesPerPage()),
          gapMm_(count_ > 9 ? 4 : 7) {
        if (keys_)
            area_.setTop(area_.top() + 15 * typeIn(area_.size()));
        const auto side = [&](int columns) {
            return std::min(slotWith(columns).width(), 0.8 * slotWith(columns).height());
        };
        for (int columns = 2; columns <= count_; ++columns)
            columns_ = side(columns) > side(columns_) ? columns : columns_;
    }

    double type() const { return std::max(0.55, typeIn(slotWith(columns_))); }
    QRectF slot(int number) const {
        const QSizeF size = slotWith(columns_);
        const int row = number / columns_;
        return {area_.topLeft() +
                    QPointF(number % columns_ * (size.width() + gapMm_), row * (size.height() + gapMm_)),
                size};
    }
    QRectF mazeBox(int number) const {
        const double above = keys_ ? 9 : saysPrompt() ? 20 : 12;
        return slot(number).adjusted(0, above * type(), 0, keys_ ? 0 : -(codes_ ? 11 : 7) * type());
    }
    bool saysPrompt() const { return count_ <= 2; }

private:
    QSizeF slotWith(int columns) const {
        const int rows = (count_ + columns - 1) / columns;
        return {(area_.width() + gapMm_) / columns - gapMm_, (area_.height() + gapMm_) / rows - gapMm_};
    }

    QRectF area_;
    bool keys_;
    bool codes_;
    int count_;
    double gapMm_;
    int columns_ = 1;
};

MazePose poseOf(const Book& book, const NumberedMaze& maze) {
    const QRectF box = PuzzleGrid(book, 0, PageKind::puzzles).mazeBox(0);
    if (!maze.puzzle->isGenerated())
        return poseFor(maze.puzzle->figure(), {}, box);
    const Recipe& recipe = *maze.level().recipe;
    const bool hasUpright = recipe.mask || recipe.picture || !recipe.shape.empty() ||
                            recipe.customTiling.graph || recipe.bias != 0;
    return poseFor(maze.puzzle->figure(), {!hasUpright, true}, box);
}

MazeInk inkFor(const Book& book, const MazeView& view, double scale) {
    const BookTheme& theme = book.options.theme();
    const bool black = book.options.isBlackInk();
    const double wallMm = std::clamp(theme.wallShare * scale, thinnestLineMm, theme.thickestWallMm);
    MazeInk ink{
        theme.manner == Manner::playful ? view.accent : book.ink(), wallMm, {}, 0, black, thinnestLineMm};
    if (view.solved) {
        // With one ink, the walls give way: they turn grey and fine, and the route is the one black line.
        ink.walls = tint(book.ink(), black ? 0.42 : 0.62);
        ink.wallMm = std::clamp(0.7 * wallMm, thinnestLineMm, 0.8);
        ink.route = view.accent;
        ink.routeMm = std::min((view.figure.isShaded ? 1.1 : 0.4) * scale, 1.9);
    }
    if (view.figure.form == BoardForm::weave) {
        // Each passage has its own two sides, and the route must stop short of a bridge.
        ink.wallMm = std::min(ink.wallMm, 0.08 * scale);
        ink.routeMm = std::min(ink.routeMm, 0.26 * scale);
    }
    return ink;
}

void paintEnd(QPainter& painter, const MazeView& view, const PlacedEnd& end, bool isStart,
              const MazeInk& ink) {
    if (!end.arrow.isNull()) {
        if (view.solved) {
            painter.setPen(roundPen(ink.route, ink.routeMm));
            painter.drawLine(end.at, end.doorway);
        }
        paintArrow(painter, isStart ? QLineF(end.arrow.p2(), end.arrow.p1()) : end.arrow, view.accent);
    }
    if (!end.picture.isNull()) {
        (isStart ? view.pictures->start : view.pictures->goal).paint(painter, end.picture);
    } else if (end.arrow.isNull()) {
        const double radius = std::clamp(0.8 * end.roomMm, view.solved ? 1.3 : 1.9, 5.0);
        QPainterPath mark = isStart ? QPainterPath() : starPath(end.at, radius);
        if (isStart)
            mark.addEllipse(end.at, 0.7 * radius, 0.7 * radius);
        painter.strokePath(mark, roundPen(Qt::white, 0.35 * radius));
        painter.fillPath(mark, view.accent);
    }
}

QString promptFor(const PlacedFigure& placed, const PicturePair& pair) {
    const auto isMark = [](const PlacedEnd& end) { return end.picture.isNull() && end.arrow.isNull(); };
    const bool fromDot = isMark(placed.ends.front());
    if (isMark(placed.ends.back()))
        return fromDot ? BookText::tr("Find the way from the dot to the star.")
                       : BookText::tr("Find the way to the star.");
    return fromDot ? BookText::tr("Start at the dot, and find the way out.") : pair.prompt;
}

/// The maze's number at the left, and its difficulty at the right.
void paintPuzzleHead(QPainter& painter, const Book& book, int index, const QRectF& band) {
    const NumberedMaze& maze = book.mazes[index];
    const Manner manner = book.options.theme().manner;
    const QColor accent = book.accent(maze.chapter);
    const double height = band.height();
    const double middle = band.center().y();
    const QString label = BookText::tr("Maze %1").arg(index + 1);
    TypeStyle heading{book.heading, 0.6 * height, Qt::white};
    const double labelWidth = std::min(heading.widthOf(label) + height, 0.55 * band.width());
    if (manner == Manner::refined) {
        setLine(painter, label, {band.left(), middle}, {book.heading, 0.66 * height, accent, Qt::AlignLeft},
                labelWidth);
        painter.setPen(roundPen(book.quietInk(), 0));
        painter.drawLine(band.bottomLeft(), band.bottomRight());
    } else {
        painter.fillPath(plaquePath(manner, band), tint(accent, 0.12));
        painter.fillPath(plaquePath(manner, {band.topLeft(), QSizeF(labelWidth, height)}), accent);
        setLine(painter, label, {band.left() + labelWidth / 2, middle}, heading, labelWidth - 0.6 * height);
    }
    const double pipMm = std::min(0.52 * height, 0.34 * band.width() / badgeWidth(1));
    const double badgeLeft =
        band.right() - badgeWidth(pipMm) - (manner == Manner::refined ? 0 : 0.35 * height);
    paintDifficulty(painter, manner, {badgeLeft + badgeWidth(pipMm) / 2, middle}, pipMm, maze.stars, accent);
    const TypeStyle word{book.aside, 0.36 * height, book.ink(), Qt::AlignRight};
    if (const QString name = difficultyName(maze.stars);
        word.widthOf(name) + 0.4 * height < badgeLeft - band.left() - labelWidth)
        setLine(painter, name, {badgeLeft - 0.2 * height, middle}, word);
}

void paintPuzzleSlot(QPainter& painter, const Book& book, int index, const PuzzleGrid& grid, int slot) {
    const NumberedMaze& maze = book.mazes[index];
    const QRectF area = grid.slot(slot);
    const double type = grid.type();
    paintPuzzleHead(painter, book, index, {area.topLeft(), QSizeF(area.width(), 9 * type)});
    const PicturePair& pair = book.pairs[index % book.pairs.size()];
    const PlacedFigure placed = paintMaze(
        painter, book, {maze.puzzle->figure(), poseOf(book, maze), &pair, book.accent(maze.chapter)},
        grid.mazeBox(slot));

    const QString title = printableLine(maze.level().parameters.title);
    if (grid.saysPrompt()) {
        const double size = book.options.theme().manner == Manner::playful ? 4.8 : 3.9;
        setLine(painter, title.isEmpty() ? promptFor(placed, pair) : title,
                {area.center().x(), area.top() + 14.5 * type}, {book.aside, size * type, book.ink()},
                area.width());
    }
    const QString pointer = BookText::tr("Solution on page %1").arg(maze.keyPage + 1);
    const TypeStyle small{book.aside, 2.7 * type, book.quietInk()};
    const QPointF foot(area.center().x(), area.bottom() - 2.4 * type);
    setLine(painter, grid.saysPrompt() || title.isEmpty() ? pointer : title + " · " + pointer, foot, small,
            area.width());
    if (!maze.code.empty())
        setLine(painter, QString::fromStdString(maze.code), foot - QPointF(0, 4.6 * type),
                {book.body, 2.7 * type, book.ink()}, area.width());
}

} // namespace

QRectF pageBody(const Book& book, int page) {
    const QRectF frame = book.frame(page);
    return frame.adjusted(0.2, 0.2, -0.2, -8 * std::max(0.8, typeIn(frame.size())));
}

Vec2 puzzleRoomMm(const Book& book, PageKind kind) {
    const QRectF box = PuzzleGrid(book, 0, kind).mazeBox(0);
    return {box.width(), box.height()};
}

void paintFolio(QPainter& painter, const Book& book, int page, const QString& running) {
    const QRectF frame = book.frame(page);
    const double type = std::max(0.8, typeIn(frame.size()));
    const double middle = frame.bottom() - 2.6 * type;
    const bool rightHand = page % 2 == 0;
    const Qt::Alignment outer = rightHand ? Qt::AlignRight : Qt::AlignLeft;
    const double inwards = rightHand ? -1 : 1;
    const double edge = (rightHand ? frame.right() : frame.left()) + 0.4 * inwards;
    const double width = setLine(painter, QString::number(page + 1), {edge, middle},
                                 {book.heading, 3.5 * type, book.ink(), outer});
    setLine(painter, running, {edge + inwards * (width + 3.5 * type), middle},
            {book.aside, 2.7 * type, book.quietInk(), outer}, 0.7 * frame.width());
}

PlacedFigure paintMaze(QPainter& painter, const Book& book, const MazeView& view, const QRectF& box) {
    const QRectF inner = box.adjusted(0.6, 0.6, -0.6, -0.6); // Walls reach a little beyond their lines.
    const Vec2 size = view.figure.drawing.sizeMm;
    const double usualMm = book.options.theme().pictureShare * std::min(box.width(), box.height());
    const double spareMm = (box.height() - box.width() * size.y / size.x) / 2.7;
    const double pictureMm =
        view.pictures == nullptr ? 0 : std::max(7.0, std::clamp(spareMm, usualMm, 1.3 * usualMm));
    PlacedFigure placed = placeFigure(view.figure, view.pose, inner, pictureMm);
    const MazeInk ink = inkFor(book, view, placed.scale);
    // A small mark would be lost among so many walls.
    painter.setPen(Qt::NoPen);
    painter.setBrush(tint(view.accent, 0.2));
    for (const PlacedEnd& end : placed.ends)
        if (const double radius = std::min(5.5, inner.width() / 20);
            !view.solved && end.arrow.isNull() && end.picture.isNull() && placed.ends.size() == 2 &&
            inner.contains(squareAbout(end.at, 2 * radius)))
            painter.drawEllipse(end.at, radius, radius);
    painter.save();
    painter.setTransform(placed.toPage, true);
    paintFigure(painter, view.figure, placed.scale, ink, view.pose.quarterTurns);
    painter.restore();
    for (const PlacedEnd& end : placed.ends)
        paintEnd(painter, view, end, &end == placed.ends.data(), ink);
    return placed;
}

void paintPuzzlePage(QPainter& painter, const Book& book, int page) {
    const Page& holds = book.pages[page];
    const PuzzleGrid grid(book, page, holds.kind);
    for (int slot = 0; slot < holds.count; ++slot)
        paintPuzzleSlot(painter, book, holds.first + slot, grid, slot);
    paintFolio(painter, book, page, page % 2 == 0 ? book.chapterTitles[holds.chapter] : book.title());
}

void paintKeyPage(QPainter& painter, const Book& book, int page) {
    const Page& holds = book.pages[page];
    const PuzzleGrid grid(book, page, holds.kind);
    const QRectF body = pageBody(book, page);
    const double pageType = typeIn(body.size());
    setLine(painter, BookText::tr("Solutions"), {body.center().x(), body.top() + 4.5 * pageType},
            {book.heading, 6.4 * pageType, book.ink()}, body.width());
    for (int slot = 0; slot < holds.count; ++slot) {
        const int index = holds.first + slot;
        const NumberedMaze& maze = book.mazes[index];
        const QColor accent = book.accent(maze.chapter);
        const QRectF area = grid.slot(slot);
        const double type = grid.type();
        const double middle = area.top() + 3 * type;
        const double width = setLine(painter, BookText::tr("Maze %1").arg(index + 1), {area.left(), middle},
                                     {book.heading, 4.8 * type, accent, Qt::AlignLeft}, 0.52 * area.width());
        setLine(painter, BookText::tr("page %1").arg(maze.page + 1), {area.right(), middle},
                {book.aside, 3.8 * type, book.quietInk(), Qt::AlignRight}, area.width() - width - 1);
        painter.setPen(roundPen(tint(book.ink(), 0.35), 0));
        painter.drawLine(area.topLeft() + QPointF(0, 6.6 * type), area.topRight() + QPointF(0, 6.6 * type));
        paintMaze(painter, book, {maze.puzzle->figure(), poseOf(book, maze), nullptr, accent, true},
                  grid.mazeBox(slot));
    }
    paintFolio(painter, book, page, book.title());
}

} // namespace roulis
