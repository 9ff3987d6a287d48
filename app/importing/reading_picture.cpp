#include "app/importing/reading_picture.h"

#include "core/formats/reading/text/text_lines.h"
#include "core/level/model/sketched_level.h"
#include "core/level/model/walls.h"
#include "core/level/reach/way.h"
#include "core/maze/routes.h"

#include <QFontDatabase>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <map>

namespace roulis {
namespace {

/// Enough to zoom in on the walls of a large maze.
double sheetPixelsFor(const Imported* imported) {
    const Vec2 size = imported == nullptr ? Vec2(0) : imported->level.graph().bounds().size();
    return std::clamp(24 * std::max(size.x, size.y), 1400.0, 1.0 * longestShownSide);
}

QPointF pointOn(const QTransform& transform, Vec2 point) {
    return transform.map(QPointF(point.x, point.y));
}

QTransform boardToSource(const Imported* imported) {
    if (imported == nullptr || !imported->reading.toSource)
        return QTransform::fromScale(1, -1);
    const glm::dmat3& m = *imported->reading.toSource;
    const double sign = m[2][2] < 0 ? -1 : 1; // Qt clips what has a negative weight.
    return QTransform(m[0][0], m[0][1], m[0][2], m[1][0], m[1][1], m[1][2], m[2][0], m[2][1], m[2][2]) * sign;
}

QPolygonF cornersOfBoard(const Level& level, const QTransform& transform) {
    const Box& box = level.graph().bounds();
    return {pointOn(transform, {box.min.x, box.max.y}), pointOn(transform, box.max),
            pointOn(transform, {box.max.x, box.min.y}), pointOn(transform, box.min)};
}

/// Blank paper for this part of the source, whose units are `tallness` times as tall as they are wide.
ReadingPicture sheetFor(const QRectF& part, double tallness, double sheetPixels) {
    const double scale = sheetPixels / std::max(part.width(), part.height() * tallness);
    ReadingPicture picture{
        QImage(QSizeF(part.width() * scale, part.height() * scale * tallness).toSize().expandedTo({1, 1}),
               QImage::Format_RGB32)};
    picture.image.fill(Qt::white);
    picture.fromSource.scale(scale, scale * tallness).translate(-part.left(), -part.top());
    return picture;
}

ReadingPicture sheetOfPicture(const MazeSource& source, double sheetPixels) {
    ReadingPicture picture = sheetFor(QRectF({0, 0}, source.pictureSize), 1, sheetPixels);
    QPainter painter(&picture.image);
    // A picture of a pixel a tile stays sharp.
    painter.setRenderHint(QPainter::SmoothPixmapTransform, picture.fromSource.m11() < 4);
    painter.drawImage(picture.image.rect(), source.picture);
    return picture;
}

ReadingPicture sheetOfText(const MazeSource& source, const QRectF& part, double sheetPixels) {
    constexpr double tallness = 1.8;
    ReadingPicture picture = sheetFor(part, tallness, sheetPixels);
    const double width = picture.fromSource.m11();
    if (width < 2) // Too small to be read.
        return picture;
    const std::vector<std::u32string> lines =
        textual::screenLines(source.bytes).value_or(std::vector<std::u32string>());
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPixelSize(static_cast<int>(width * 1.55));
    QPainter painter(&picture.image);
    painter.setFont(font);
    const QRect within = part.toAlignedRect();
    for (int y = std::max(0, within.top()); y <= within.bottom() && y < std::ssize(lines); ++y)
        for (int x = std::max(0, within.left()); x <= within.right() && x < std::ssize(lines[y]); ++x)
            if (lines[y][x] > U' ')
                painter.drawText(picture.fromSource.mapRect(QRectF(x, y, 1, 1)),
                                 Qt::AlignCenter | Qt::TextDontClip, QString::fromUcs4(&lines[y][x], 1));
    return picture;
}

ReadingPicture sheetUnder(const MazeSource& source, const Imported* imported) {
    const double pixels = sheetPixelsFor(imported);
    if (!source.picture.isNull())
        return sheetOfPicture(source, pixels);
    if (imported == nullptr)
        return sheetOfText(source, QRectF(-1, -1, 80, 36), pixels);
    const QRectF maze = cornersOfBoard(imported->level, boardToSource(imported)).boundingRect();
    if (imported->reading.toSource)
        return sheetOfText(source, maze.adjusted(-3, -2, 3, 2), pixels);
    return sheetFor(maze.adjusted(-1, -1, 1, 1), 1, pixels);
}

QPen roundPen(const QColor& colour, double width) {
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QImage wallsOn(QSize size, const Level& level, const QTransform& fromBoard, double width) {
    QImage layer(size, QImage::Format_ARGB32_Premultiplied);
    layer.fill(Qt::transparent);
    QPainter painter(&layer);
    painter.setRenderHint(QPainter::Antialiasing, width > 2);
    painter.setPen(roundPen(readingInks::wall, width));
    std::vector<Vec2> points;
    for (const WallCurve& wall : Walls(level).curves()) {
        points = {wall.curve.from};
        flatten(wall.curve, 0.02, points);
        for (std::size_t at = 1; at < points.size(); ++at)
            painter.drawLine(pointOn(fromBoard, points[at - 1]), pointOn(fromBoard, points[at]));
    }
    painter.end();
    return layer;
}

/// A doubt that stands as a wall is a bar, and one that stands as a door is three dots.
void paintDoubts(QPainter& painter, const Imported& imported, double width, ReadingPicture& picture) {
    const std::optional<Level> lattice =
        imported.reading.doubtfulWalls.empty() ? std::nullopt : latticeLevel(imported.level);
    const auto keyOf = [](const Segment& side) {
        return std::pair(std::lround(side.middle().x * 64 + 0.123),
                         std::lround(side.middle().y * 64 + 0.123));
    };
    std::map<std::pair<long, long>, std::optional<EdgeId>> edges;
    for (const Segment& wall : imported.reading.doubtfulWalls)
        edges.emplace(keyOf(wall), std::nullopt);
    if (lattice)
        for (const EdgeId edge : lattice->graph().edges())
            if (const auto found = edges.find(keyOf(lattice->graph().segment(edge)));
                found != edges.end() && !lattice->graph().edge(edge).onOutline())
                found->second = edge;
    QColor doubt = readingInks::doubt;
    doubt.setAlpha(170);
    for (const Segment& wall : imported.reading.doubtfulWalls) {
        const QLineF line(pointOn(picture.fromBoard, wall.from), pointOn(picture.fromBoard, wall.to));
        const std::optional<EdgeId> edge = edges[keyOf(wall)];
        if (edge)
            picture.doubtfulDoors.push_back({*edge, line});
        if (edge && lattice && lattice->maze.isOpen(*edge)) {
            painter.setPen(roundPen(doubt, std::min(width, line.length() / 3)));
            painter.drawPoints(QPolygonF{line.p1(), line.center(), line.p2()});
        } else {
            painter.setPen(roundPen(doubt, width));
            painter.drawLine(line);
        }
    }
}

} // namespace

ReadingPicture paintReading(const MazeSource& source, const Imported* imported) {
    ReadingPicture picture = sheetUnder(source, imported);
    if (imported == nullptr)
        return picture;
    const Level& level = imported->level;
    const QTransform fromBoard = picture.fromBoard = boardToSource(imported) * picture.fromSource;
    picture.corners = cornersOfBoard(level, fromBoard);
    picture.ends << pointOn(fromBoard, startPoint(level));
    for (const Vec2 goal : goalPoints(level))
        picture.ends << pointOn(fromBoard, goal);

    const double unit =
        QLineF(picture.corners[0], picture.corners[1]).length() / level.graph().bounds().size().x;
    const double width = std::clamp(unit / 9, 1.0, 5.0);
    QPainter painter(&picture.image);
    painter.fillRect(picture.image.rect(), QColor(255, 255, 255, 70));
    // As if with a highlighter, so that the source shows through where it has a wall and where it has none.
    painter.setOpacity(0.5);
    painter.drawImage(0, 0,
                      wallsOn(picture.image.size(), level, fromBoard, std::clamp(unit / 3.5, 1.0, 16.0)));
    painter.setOpacity(1);
    painter.setRenderHint(QPainter::Antialiasing);

    const std::vector<CellId> route = doorRoute(level);
    picture.hasRoute = !route.empty();
    if (picture.hasRoute) {
        const std::vector<Vec2> line = level.drawn ? findWay(level).line : routeLine(level.maze, route);
        painter.setPen(roundPen(readingInks::route, 0.7 * width));
        for (std::size_t at = 1; at < line.size(); ++at)
            painter.drawLine(pointOn(fromBoard, line[at - 1]), pointOn(fromBoard, line[at]));
    }
    paintDoubts(painter, *imported, std::max(8.0, 4.5 * width), picture);
    painter.end();
    return picture;
}

} // namespace roulis
