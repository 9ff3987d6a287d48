// Pictures of mazes as people have them: drawn, printed and photographed. Only Qt paints them.
#pragma once

#include "core/level/model/level.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <functional>

namespace roulis::scenes {

/// Lengths are in pixels.
struct DrawingPen {
    double pitch = 24;
    double width = 2.5;
    double margin = 30;
    QColor ink = Qt::black;
    QColor paper = Qt::white;
    bool marks = true; ///< A green start and a red goal. Without them, the border opens beside each end.
    QColor solution = {};
    QColor grid = {}; ///< Of a thin line along every edge.
    std::function<Vec2(Vec2)> bend = [](Vec2 point) { return point; };
};

inline QPointF drawnAt(const Level& level, const DrawingPen& pen, Vec2 point) {
    const Box& bounds = level.graph().bounds();
    const Vec2 pixel =
        pen.bend(Vec2(point.x - bounds.min.x, bounds.max.y - point.y)) * pen.pitch + pen.margin;
    return {pixel.x, pixel.y};
}

inline QImage drawnPicture(const Level& level, const DrawingPen& pen = {}) {
    const CellGraph& graph = level.graph();
    const Vec2 size = graph.bounds().size() * pen.pitch + 2 * pen.margin;
    QImage image(qRound(size.x), qRound(size.y), QImage::Format_RGB32);
    image.fill(pen.paper);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto stroke = [&](const Segment& line, const QColor& colour, double width) {
        painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap));
        painter.drawPolyline(QPolygonF({drawnAt(level, pen, line.from), drawnAt(level, pen, line.middle()),
                                        drawnAt(level, pen, line.to)}));
    };
    std::vector<CellId> unopened{level.start, level.goals.front()};
    for (const EdgeId edge : graph.edges()) {
        const bool isGap =
            !pen.marks && graph.edge(edge).onOutline() && std::erase(unopened, graph.edge(edge).left) > 0;
        if (!isGap && !level.maze.isOpen(edge))
            stroke(graph.segment(edge), pen.ink, pen.width);
        else if (pen.grid.isValid())
            stroke(graph.segment(edge), pen.grid, 1);
    }
    const std::vector<CellId> route = doorRoute(level);
    for (std::size_t at = 1; at < route.size() && pen.solution.isValid(); ++at)
        stroke({graph.anchor(route[at - 1]), graph.anchor(route[at])}, pen.solution, pen.pitch / 7);
    painter.setPen(Qt::NoPen);
    for (const auto& [cell, colour] :
         {std::pair(level.start, 0x20A040), std::pair(level.goals.front(), 0xE02020)}) {
        painter.setBrush(QColor(colour));
        if (pen.marks)
            painter.drawEllipse(drawnAt(level, pen, graph.anchor(cell)), pen.pitch / 4, pen.pitch / 4);
    }
    return image;
}

/// On a table and at a slant, in warm light with a shadow across it, and with grain.
inline QImage photographOf(const QImage& page, QSize size, QTransform* view = nullptr) {
    QImage photo(size, QImage::Format_RGB32);
    photo.fill(0x785537);
    QTransform slant;
    QTransform::quadToQuad(QPolygonF({{0, 0},
                                      QPointF(page.width(), 0),
                                      QPointF(page.width(), page.height()),
                                      QPointF(0, page.height())}),
                           QTransform::fromScale(size.width(), size.height())
                               .map(QPolygonF({{0.2, 0.07}, {0.83, 0.11}, {0.95, 0.94}, {0.06, 0.88}})),
                           slant);
    if (view != nullptr)
        *view = slant;
    QPainter painter(&photo);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setTransform(slant);
    painter.drawImage(0, 0, page);
    painter.end();
    std::uint32_t grain = 1;
    for (int y = 0; y < size.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(photo.scanLine(y));
        for (int x = 0; x < size.width(); ++x) {
            const double across = (x + 0.4 * y) / size.width();
            const double light = 0.85 - 0.2 * across - std::clamp(4 * (across - 0.7), 0.0, 0.2);
            grain = grain * 1664525 + 1013904223;
            const auto lit = [&](int level, double warmth) {
                return qRound((25 + level) * light * warmth) + static_cast<int>(grain >> 28);
            };
            row[x] = qRgb(lit(qRed(row[x]), 1), lit(qGreen(row[x]), 0.95), lit(qBlue(row[x]), 0.84));
        }
    }
    return photo;
}

inline std::string fileOf(const QImage& image, const char* format = "BMP") {
    QBuffer buffer;
    image.save(&buffer, format);
    return buffer.data().toStdString();
}

} // namespace roulis::scenes
