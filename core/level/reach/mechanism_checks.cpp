#include "core/level/reach/mechanism_checks.h"

#include "core/level/reach/errand_plan.h"
#include "core/level/reach/item_checks.h"
#include "core/level/reach/leaps.h"

#include <algorithm>
#include <utility>

namespace roulis {
namespace {

constexpr std::size_t squaresForWiring = 1'000'000;
constexpr std::size_t mostWiringWarnings = 10;

class LockoutSearch {
public:
    LockoutSearch(const ItemMap& items, std::size_t maxSquares, const Progress* progress)
        : items_(items), level_(items.level()), pitch_(suitablePitch(level_)), squaresLeft_(maxSquares),
          progress_(progress) {}

    std::optional<Problem> run(std::span<const std::uint32_t> pearls) {
        powerWires();
        for (std::uint32_t pearl = 0; pearl < level_.items.size(); ++pearl)
            if (const Item& item = level_.items[pearl];
                (opensGoal(item) || std::ranges::count(pearls, pearl) > 0) && !mayReach(pearl))
                return problemOf(
                    Severity::error,
                    say("check.pearl-cut-off"_id, "The marble cannot get to {}", itemPhrase(item)),
                    item.position);
        if (fences_.empty() || mayReach(std::nullopt))
            return std::nullopt;
        // The culprit is the first that shuts the way together with those before it.
        const std::vector<Fence> all = std::exchange(fences_, {});
        std::size_t count = 0;
        while (count < all.size() && mayReach(std::nullopt))
            fences_.push_back(all[count++]);
        if (count == 0)
            return std::nullopt;
        const Item& culprit = level_.items[shut_[count - 1]];
        return problemOf(Severity::error,
                         say("check.blocked"_id, "There is no way past {}", itemPhrase(culprit)),
                         culprit.position);
    }

private:
    void powerWires() {
        for (WireSet on = 0, before = ~on; on != before;) {
            before = on;
            raiseFences(on);
            for (std::uint32_t plate = 0; plate < level_.items.size(); ++plate)
                if (const Item& item = level_.items[plate];
                    traitsOf(item).powersWire && (on & wireOf(item)) == 0 && mayReach(plate))
                    on |= wireOf(item);
        }
    }

    void raiseFences(WireSet mayBeOn) {
        fences_.clear();
        shut_.clear();
        for (std::uint32_t number = 0; number < level_.items.size(); ++number) {
            const Item& item = level_.items[number];
            if (traitsOf(item).isOneWay)
                fences_.push_back(fenceOfFlap(item, level_.parameters, pitch_));
            else if (traitsOf(item).shutsWay && !hasPower(item, 0) && !hasPower(item, mayBeOn))
                fences_.push_back(fenceOfWall(barAcross(item, item.position), level_.parameters, pitch_));
            shut_.resize(fences_.size(), number);
        }
    }

    /// An item, or else the goal.
    bool mayReach(std::optional<std::uint32_t> item) {
        constexpr std::size_t squaresToSetUp = 2000;
        if (squaresLeft_ == 0)
            return true;
        FieldOptions options{
            .pitch = pitch_, .maxSquares = squaresLeft_, .givesEveryDoubt = true, .fences = fences_};
        if (item)
            options.target = fenceRound(level_, *item, pitch_);
        const DistanceField field(items_, options, progress_);
        squaresLeft_ -=
            std::min(squaresLeft_, field.squareCount() + squaresToSetUp + level_.graph().cellCount());
        return !field.isComplete() || field.read(level_.start, startPoint(level_)).distance < infinity;
    }

    const ItemMap& items_;
    const Level& level_;
    double pitch_;
    std::size_t squaresLeft_;
    const Progress* progress_;
    std::vector<Fence> fences_;
    std::vector<std::uint32_t> shut_; ///< The item of each fence.
};

/// Where flaps overlap, or the marble starts in a wall, the search could refuse a step that the marble can
/// make.
bool wallsOverlap(const Level& level) {
    constexpr std::size_t mostCompared = 300;
    std::vector<const Item*> walls;
    for (const Item& item : level.items)
        if (traitsOf(item).shutsWay || traitsOf(item).isOneWay)
            walls.push_back(&item);
    if (walls.size() > mostCompared)
        return true;
    const auto lineOf = [](const Item* item) { return barAcross(*item, item->position); };
    const auto holdsStart = [&](const Item* item) {
        return distanceBetween(lineOf(item), startPoint(level)) < level.parameters.contactDistance();
    };
    if (std::ranges::any_of(walls, holdsStart))
        return true;
    for (const Item* flap : walls)
        for (const Item* other : walls)
            if (flap != other && traitsOf(*flap).isOneWay && traitsOf(*other).isOneWay &&
                distanceBetween(lineOf(flap), lineOf(other)) < 2 * level.parameters.contactDistance())
                return true;
    return false;
}

std::optional<Phrase> findLooseEnd(const ItemMap& items, std::uint32_t number, WireSet switched,
                                   WireSet driven) {
    const Item& item = items.level().items[number];
    if (isDriven(item) && (switched & wireOf(item)) == 0)
        return say("check.no-switch"_id, "No switch is wired to {}", itemPhrase(item));
    if (traitsOf(item).powersWire && (driven & wireOf(item)) == 0)
        return say("check.idle-switch"_id, "Nothing is wired to {}", itemPhrase(item));
    if (traitsOf(item).teleports && !portalExit(items, number))
        return say("check.lone-portal"_id, "No second portal with room for the marble is paired with {}",
                   itemPhrase(item));
    return std::nullopt;
}

} // namespace

void checkMechanisms(const ItemMap& items, std::vector<Problem>& problems) {
    const Level& level = items.level();
    if (!hasMechanisms(level.items))
        return;
    if (hasErrands(level) && std::ranges::count(problems, Severity::error, &Problem::severity) == 0) {
        if (std::optional<Problem> lockout = findLockout(items, {}, squaresForWiring))
            problems.push_back(std::move(*lockout));
        else if (const auto trap = ErrandPlan(items, {.maxSquares = squaresForWiring}).findTrap())
            problems.push_back(problemOf(Severity::warning,
                                         say("check.trap"_id, "A player may have to start again after {}",
                                             itemPhrase(level.items[*trap])),
                                         level.items[*trap].position));
    }
    WireSet switched = 0;
    WireSet driven = 0;
    for (const Item& item : level.items) {
        switched |= traitsOf(item).powersWire ? wireOf(item) : 0;
        driven |= isDriven(item) ? wireOf(item) : 0;
    }
    for (std::uint32_t number = 0; number < level.items.size() && problems.size() < mostWiringWarnings;
         ++number)
        if (std::optional<Phrase> fault = findLooseEnd(items, number, switched, driven))
            problems.push_back(problemOf(Severity::warning, std::move(*fault), level.items[number].position));
}

std::optional<Problem> findLockout(const ItemMap& items, std::span<const std::uint32_t> pearls,
                                   std::size_t maxSquares, const Progress* progress) {
    if (!items.level().graph().isFlat() || canLeaveFloor(items.level()) || wallsOverlap(items.level()))
        return std::nullopt;
    return LockoutSearch(items, maxSquares, progress).run(pearls);
}

} // namespace roulis
