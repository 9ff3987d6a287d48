#include "core/level/reach/errands.h"

#include "core/level/reach/fit.h"
#include "core/level/reach/leaps.h"
#include "core/level/reach/obstacles.h"
#include "core/math/portable.h"
#include "core/maze/cell_locator.h"

#include <algorithm>

namespace roulis {
namespace {

/// In units of way. What is not quite a gate may yet be squeezed past.
constexpr double costOfSqueezing = 60;

class ErrandLister {
public:
    ErrandLister(const ItemMap& items, double pitch)
        : items_(items), level_(items.level()), pitch_(pitch), locator_(level_.maze.sharedGraph()) {}

    Errands run(std::span<const std::uint32_t> pearls) {
        // Walls come first, since a plate may reach under one.
        for (std::uint32_t item = 0; item < level_.items.size(); ++item)
            addWalls(item);
        for (std::uint32_t item = 0; item < level_.items.size(); ++item) {
            addPlate(item);
            addFerriedHole(item);
        }
        for (const Errand& errand : errands_.all)
            errands_.fences.push_back(errand.zone);
        errands_.fences.insert(errands_.fences.end(), fixed_.begin(), fixed_.end());
        errands_.all.insert(errands_.all.end(), ways_.begin(), ways_.end());
        for (const std::uint32_t pearl : pearls)
            errands_.all.push_back({Errand::Kind::fetch, fenceRound(level_, pearl, pitch_), pearl});
        if (!pearls.empty() && std::ranges::none_of(level_.items, opensGoal))
            fenceGoals();
        errands_.all.push_back({Errand::Kind::finish, {Vec2(0), Vec2(0), 0}});
        return std::move(errands_);
    }

private:
    void addFixed(Fence fence, std::uint32_t item) {
        fence.item = item;
        fixed_.push_back(fence);
    }

    void addPassage(Fence zone, std::uint32_t item, bool needsPower, double costIfShut) {
        zone.item = item;
        errands_.all.push_back({Errand::Kind::pass, zone, item, zone.middle(), needsPower, costIfShut});
    }

    /// What moves by the clock is left out, since the marble has only to wait for it.
    void addWalls(std::uint32_t number) {
        const Item& item = level_.items[number];
        const ItemTraits& traits = traitsOf(item);
        const auto wallAt = [&](Vec2 middle) {
            return fenceOfWall(barAcross(item, middle), level_.parameters, pitch_);
        };
        if (traits.isOneWay) {
            addFixed(fenceOfFlap(item, level_.parameters, pitch_), number);
        } else if (traits.shutsWay && isDriven(item)) {
            addPassage(wallAt(item.position), number, true, infinity);
        } else if (traits.slides && !isPlatform(item) && trackLength(item) == 0) {
            addFixed(wallAt(item.position), number);
        } else if (traits.slides && !isPlatform(item) && isDriven(item)) {
            addPassage(wallAt(item.position), number, true, costOfSqueezing);
            addPassage(wallAt(pointOnTrack(item, infinity)), number, false, costOfSqueezing);
        } else if (itemType(item.kind).force != nullptr && isDriven(item) && outweighsTilt(item)) {
            const Vec2 far = item.position + rampDirection(item) * std::max(item.length - item.radius, 0.0);
            addPassage({item.position, far, item.radius}, number, false, costOfSqueezing);
        }
    }

    bool outweighsTilt(const Item& item) const {
        const Parameters& parameters = level_.parameters;
        return std::abs(item.amount) / parameters.ballMass >
               0.7 * parameters.gravity * portable::sin(parameters.maxTiltDegrees * radiansPerDegree);
    }

    void addPlate(std::uint32_t number) {
        const Item& item = level_.items[number];
        const ItemTraits& traits = traitsOf(item);
        if (!traits.isPlate || items_.cellOf(number) == outside)
            return;
        const Fence zone = fenceRound(level_, number, pitch_);
        const auto twin = traits.teleports ? portalExit(items_, number) : std::nullopt;
        if (traits.powersWire)
            errands_.all.push_back({Errand::Kind::press, zone, number});
        else if (traits.catches)
            errands_.all.push_back({Errand::Kind::ride, zone, number, rampLanding(item, level_.parameters)});
        else if (twin)
            errands_.all.push_back({Errand::Kind::ride, zone, number, level_.items[*twin].position});
        if (twin || (traits.powersWire && switchModeOf(item) == SwitchMode::toggle))
            addWayOff(number);
    }

    void addWayOff(std::uint32_t number) {
        constexpr int spokes = 16;
        const Item& plate = level_.items[number];
        std::optional<Vec2> best;
        double mostRoom = 0;
        for (int spoke = 0; spoke < spokes; ++spoke) {
            const Vec2 point = plate.position + portable::direction(2 * pi * spoke / spokes) *
                                                    (plate.radius + plateSlack + 2 * pitch_);
            const CellId cell = locator_.cellAt(point);
            if (cell == outside ||
                cellsAlong(level_.maze, items_.cellOf(number), {plate.position, point}).back() != cell)
                continue;
            if (const double room = Obstacles(items_, cell, 0.3).roomAt(point); room > mostRoom) {
                mostRoom = room;
                best = point;
            }
        }
        if (best)
            ways_.push_back({Errand::Kind::leave, {*best, *best, pitch_}, number});
    }

    /// It can be crossed along a platform's track, or over a wired platform that stands on it.
    void addFerriedHole(std::uint32_t number) {
        const std::vector<std::uint32_t> platforms = items_.platformsOver(number);
        for (const std::uint32_t platform : platforms) {
            const Item& slider = level_.items[platform];
            const double reach = 0.8 * extentOf(slider);
            const Vec2 far = pointOnTrack(slider, infinity);
            const Item& hole = level_.items[number];
            if (isDriven(slider))
                for (const Vec2 end : {slider.position, far})
                    if (distance(end, hole.position) < hole.radius)
                        addPassage({end, end, extentOf(slider)}, platform, end == far, costOfSqueezing);
            for (const Segment& piece : trackOf(slider))
                fixed_.insert(fixed_.begin(),
                              {.from = piece.from, .to = piece.to, .reach = reach, .isClear = true});
        }
        if (const Item& hole = level_.items[number]; !platforms.empty())
            fixed_.push_back({hole.position, hole.position, hole.radius - halfDiagonal * pitch_});
    }

    void fenceGoals() {
        for (const Vec2 goal : goalPoints(level_)) {
            errands_.fences.push_back({goal, goal, goalRadius + (level_.drawn ? 0 : 0.2)});
            ++errands_.goalFences;
        }
    }

    const ItemMap& items_;
    const Level& level_;
    double pitch_;
    CellLocator locator_;
    Errands errands_;
    std::vector<Errand> ways_;
    std::vector<Fence> fixed_;
};

} // namespace

bool hasErrands(const Level& level) {
    return std::ranges::any_of(level.items, [](const Item& item) {
        const ItemTraits& traits = traitsOf(item);
        return isDriven(item) || opensGoal(item) || traits.isOneWay || traits.slides || traits.teleports ||
               traits.catches;
    });
}

Errands listErrands(const ItemMap& items, std::span<const std::uint32_t> pearls, double pitch) {
    return ErrandLister(items, pitch).run(pearls);
}

bool holdsMarble(const ItemMap& items, std::uint32_t item) {
    return items.cellOf(item) != outside &&
           marbleFits(items.level(), items.cellOf(item), items.level().items[item].position);
}

std::optional<std::uint32_t> portalExit(const ItemMap& items, std::uint32_t portal) {
    const std::vector<Item>& all = items.level().items;
    for (std::size_t step = 1; step < all.size(); ++step)
        if (const auto next = static_cast<std::uint32_t>((portal + step) % all.size());
            all[next].kind == all[portal].kind && all[next].wire == all[portal].wire)
            return holdsMarble(items, next) ? std::optional(next) : std::nullopt;
    return std::nullopt;
}

} // namespace roulis
