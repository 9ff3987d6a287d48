#include "core/shape/channels.h"

#include "core/level/model/walls.h"
#include "core/maze/cell_locator.h"

#include <algorithm>
#include <cmath>

namespace roulis {
namespace {

class ChannelFinder {
public:
    ChannelFinder(const Level& level, const Rings& silhouette, double beyond)
        : level_(level), locator_(level.maze.sharedGraph()), silhouette_(silhouette), beyond_(beyond) {}

    std::optional<Segment> from(Vec2 end) const {
        constexpr double widestRoom = 3;
        const CellId cell = locator_.cellAt(end);
        if (cell == outside)
            return std::nullopt;
        const std::vector<WallCurve> walls = Walls(level_).curvesNear(cell, widestRoom);
        const double farthest = std::max(1.2, 1.5 * clearanceAmong(walls, end, widestRoom / 1.5));
        std::optional<Segment> best;
        const auto cost = [](const Segment& line) {
            return line.length() + 0.1 * std::abs(line.to.y - line.from.y);
        };
        for (const WallCurve& wall : walls) {
            const Segment across{end, nearestOn(wall.curve, end)};
            const auto standsInTheWay = [&](const WallCurve& other) {
                return !other.onOutline && distanceTo(other.curve, across) < 0.1;
            };
            if (!wall.onOutline || across.length() > farthest || across.length() == 0 ||
                std::ranges::any_of(walls, standsInTheWay))
                continue;
            if (const std::optional<Segment> line = carriedOn(across);
                line && (!best || cost(*line) < cost(*best)))
                best = line;
        }
        return best;
    }

private:
    /// None if it would break into another part of the maze.
    std::optional<Segment> carriedOn(Segment line) const {
        const Vec2 step = normalize(line.to - line.from) * 0.25;
        while (isWithin(silhouette_, line.to) ||
               distance(nearestOn(silhouette_, line.to), line.to) < beyond_) {
            line.to += step;
            if (locator_.cellAt(line.to) != outside)
                return std::nullopt;
        }
        return line;
    }

    const Level& level_;
    CellLocator locator_;
    const Rings& silhouette_;
    double beyond_;
};

} // namespace

std::vector<Segment> Channels::lines() const {
    std::vector<Segment> found;
    for (const std::optional<Segment>& line : {entrance, exit})
        if (line)
            found.push_back(*line);
    return found;
}

Channels findChannels(const Level& level, const Rings& silhouette, double beyond) {
    const ChannelFinder finder(level, silhouette, beyond);
    Channels channels{finder.from(startPoint(level)), std::nullopt};
    for (const Vec2 goal : goalPoints(level))
        if (!channels.exit)
            channels.exit = finder.from(goal);
    return channels;
}

} // namespace roulis
