#include "app/books/art/figure_placing.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace roulis {
namespace {

/// A smaller picture cannot be made out.
constexpr double smallestPictureMm = 8;

double scaleToFit(const QRectF& content, const QRectF& box) {
    return std::min(box.width() / content.width(), box.height() / content.height());
}

/// The start goes at the top of a tall box, and at the left of a wide one.
Vec2 startSide(const QRectF& box) {
    return box.height() >= box.width() ? Vec2(-0.3, -1) : Vec2(-1, -0.3);
}

QRectF extentOf(const MazeFigure& figure) {
    return QRectF({0, 0}, toPoint(figure.drawing.sizeMm)).adjusted(-0.05, -0.05, 0.05, 0.05);
}

/// The search for a picture's place, in the figure's units.
struct PictureSearch {
    const MazeFigure& figure;
    QTransform turn;
    QRectF box;

    /// Straight ahead of the arrow, unless the maze can be much larger with the picture beside it.
    QRectF beyond(Vec2 tip, Vec2 outwards, double side, const QRectF& taken) const {
        std::vector<Segment> near;
        std::ranges::copy_if(figure.walls, std::back_inserter(near),
                             [&](const Segment& wall) { return distanceBetween(wall, tip) < 2.4 * side; });
        QRectF best;
        double least = infinity;
        for (int twelfths = -3; twelfths <= 3; ++twelfths) {
            const double angle = twelfths * std::numbers::pi / 6;
            const Vec2 way = outwards * std::cos(angle) + leftOf(outwards) * std::sin(angle);
            for (int step = 0; step < 12; ++step) {
                const Vec2 centre = tip + way * side * (0.56 + 0.1 * std::abs(std::sin(angle))) +
                                    outwards * side * (0.08 * step);
                if (std::ranges::any_of(near, [&](const Segment& wall) {
                        return distanceBetween(wall, centre) < 0.6 * side;
                    }))
                    continue;
                const QRectF place = squareAbout(turn.map(toPoint(centre)), side);
                const double cost =
                    0.012 * std::abs(twelfths) + 0.004 * step - std::log(scaleToFit(taken | place, box));
                if (cost < least) {
                    least = cost;
                    best = place;
                }
                break;
            }
        }
        return best;
    }
};

/// Turned, but not yet scaled or moved.
PlacedFigure layOutEnds(const PictureSearch& search, std::span<const FigureEnd> ends, const QRectF& whole,
                        double scale, double pictureMm) {
    const QTransform& turn = search.turn;
    PlacedFigure placed{turn, scale, turn.mapRect(whole)};
    const double arrow = std::clamp(pictureMm / 4, 2.6, 7.0) / scale;
    for (const FigureEnd& end : ends) {
        const QPointF at = turn.map(toPoint(end.at));
        PlacedEnd one{at, end.room, at};
        if (const std::optional<Doorway>& door = end.doorway) {
            const Vec2 tip = door->middle + door->outwards * arrow;
            one.doorway = turn.map(toPoint(door->middle));
            one.arrow = {one.doorway, turn.map(toPoint(tip))};
            placed.bounds |= squareAbout(one.arrow.center(), 1.3 * arrow);
            if (pictureMm > 0)
                one.picture = search.beyond(tip, door->outwards, pictureMm / scale, placed.bounds);
            placed.bounds |= one.picture;
        } else if (pictureMm > 0 && ends.size() == 2 && 1.4 * end.room * scale >= smallestPictureMm) {
            one.picture = squareAbout(at, std::min(1.4 * end.room, pictureMm / scale));
        }
        placed.ends.push_back(one);
    }
    return placed;
}

} // namespace

bool liesOnItsSide(BoardForm form, Vec2 size, Vec2 room) {
    return form != BoardForm::flat && form != BoardForm::weave &&
           std::min(room.x / size.y, room.y / size.x) > 1.25 * std::min(room.x / size.x, room.y / size.y);
}

MazePose poseFor(const MazeFigure& figure, Liberties liberties, const QRectF& box) {
    if (figure.form != BoardForm::flat && figure.form != BoardForm::weave)
        return {liesOnItsSide(figure.form, figure.drawing.sizeMm, {box.width(), box.height()}) ? 3 : 0};
    if (!figure.start.doorway)
        return {};
    if (!liberties.turn || !figure.drawing.captions.empty()) {
        const FigureEnd& goal = figure.goals.front();
        return {0, liberties.reverse && goal.doorway && dot(goal.at - figure.start.at, Vec2(-0.3, -1)) > 0};
    }
    const auto merit = [&](int quarters) {
        const QTransform turn = QTransform().rotate(90 * quarters);
        const Vec2 fromGoal =
            normalize(figure.start.at - figure.goals.front().at) + figure.start.doorway->outwards;
        return 4 * std::log(scaleToFit(turn.mapRect(extentOf(figure)), box)) +
               QPointF::dotProduct(turn.map(toPoint(fromGoal)), toPoint(startSide(box)));
    };
    return {std::ranges::max({0, 1, 2, 3}, {}, merit)};
}

PlacedFigure placeFigure(const MazeFigure& figure, MazePose pose, const QRectF& box, double pictureMm) {
    const QRectF whole = extentOf(figure);
    const PictureSearch search{figure, QTransform().rotate(90 * pose.quarterTurns), box};
    std::vector<FigureEnd> ends{figure.start};
    ends.insert(ends.end(), figure.goals.begin(), figure.goals.end());
    if (pose.reversed)
        std::swap(ends[0], ends[1]);

    // The pictures' size in the maze's units depends on the scale, which depends on the room that they take.
    PlacedFigure placed{{}, scaleToFit(whole, box)};
    for (int round = 0; round < 3; ++round) {
        placed = layOutEnds(search, ends, whole, placed.scale, pictureMm);
        placed.scale = scaleToFit(placed.bounds, box);
    }

    // The maze itself goes in the middle, as far as the pictures allow.
    const double scale = placed.scale;
    const QPointF slack = (QPointF(box.width(), box.height()) / scale -
                           QPointF(placed.bounds.width(), placed.bounds.height())) /
                          2;
    const double lean = search.turn.map(whole.center()).x() - placed.bounds.center().x();
    const QPointF centre =
        placed.bounds.center() + QPointF(std::clamp(lean, -std::abs(slack.x()), std::abs(slack.x())), 0);
    const QTransform onPage = QTransform::fromTranslate(box.center().x(), box.center().y())
                                  .scale(scale, scale)
                                  .translate(-centre.x(), -centre.y());
    placed.toPage *= onPage;
    placed.bounds = onPage.mapRect(placed.bounds);
    for (PlacedEnd& end : placed.ends)
        end = {onPage.map(end.at), end.roomMm * scale, onPage.map(end.doorway), onPage.map(end.arrow),
               onPage.mapRect(end.picture)};
    return placed;
}

} // namespace roulis
