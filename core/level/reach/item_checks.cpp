#include "core/level/reach/item_checks.h"

#include "core/level/items/item_table.h"
#include "core/level/model/walls.h"
#include "core/level/reach/leaps.h"
#include "core/level/reach/mechanism_checks.h"
#include "core/level/reach/tight_gaps.h"
#include "core/math/portable.h"
#include "core/maze/cell_locator.h"

#include <algorithm>
#include <iterator>

namespace roulis {
namespace {

/// Checks run after every edit, so they search a board of some 3,000 cells at most. Proving goes farther.
constexpr std::size_t squaresForACheck = 400'000;
constexpr std::size_t mostWarnings = 20;

std::optional<Problem> checkPlace(const ItemMap& items, std::uint32_t number) {
    const Level& level = items.level();
    const Item& item = level.items[number];
    const auto warn = [&](Phrase fault) {
        return problemOf(Severity::warning, std::move(fault), item.position);
    };
    if (items.cellOf(number) == outside)
        return warn(say("check.item-outside"_id, "An item is off the board: {}", itemPhrase(item)));
    const Box& board = level.graph().bounds();
    if (std::ranges::any_of(patrolLine(item), [&](Vec2 point) { return !board.overlaps({point, point}); }))
        return warn(say("check.patrol-outside"_id, "A patrol leaves the board: {}", itemPhrase(item)));
    if (traitsOf(item).coversCell || traitsOf(item).bendsFloor ||
        (traitsOf(item).isMechanism && !traitsOf(item).isPlate))
        return std::nullopt;
    const double halfWall = level.parameters.wallThickness / 2;
    if (Walls(level).clearanceAt(items.cellOf(number), item.position, halfWall) < halfWall)
        return warn(say("check.item-in-wall"_id, "An item is inside a wall: {}", itemPhrase(item)));
    if (traitsOf(item).lifts() && item.amount <= level.parameters.wallHeight)
        return warn(say("check.low-leap"_id, "A leap is too low to clear the walls: {}", itemPhrase(item)));
    return std::nullopt;
}

/// The marble can roll out of a bumper, but only a ramp can save it from a hole.
void checkStart(const ItemMap& items, std::vector<Problem>& problems) {
    const Level& level = items.level();
    std::vector<Item> under;
    for (const std::uint32_t number : items.near(level.start))
        if (const Item& item = level.items[number];
            distance(item.position, startPoint(level)) < meetingDistance(item, level.parameters.ballRadius) &&
            items.platformsOver(number).empty())
            under.push_back(item);
    const bool thrown = anyItem(under, &ItemTraits::throws) || anyItem(under, &ItemTraits::teleports);
    for (const auto trait : {&ItemTraits::swallows, &ItemTraits::isSolid})
        if (const auto item =
                std::ranges::find_if(under, [&](const Item& one) { return traitsOf(one).*trait; });
            item != under.end())
            problems.push_back(
                problemOf(traitsOf(*item).swallows && !thrown ? Severity::error : Severity::warning,
                          say("check.starts-in-item"_id, "The marble starts in {}", itemPhrase(*item)),
                          item->position));
}

std::optional<Problem> checkGoalDisc(const Level& level, const CellLocator& pieces, Vec2 goal) {
    const double halfWall = level.parameters.wallThickness / 2;
    if (const CellId piece = pieces.cellAt(goal);
        piece != outside && Walls(level).clearanceAt(piece, goal, halfWall) >= halfWall)
        return std::nullopt;
    return problemOf(Severity::warning,
                     say("check.goal-in-wall"_id, "A goal is inside a wall, at {}", placePhrase(goal)), goal);
}

std::vector<Problem> goalsInWalls(const Level& level) {
    std::vector<Problem> problems;
    const CellLocator pieces(level.maze.sharedGraph());
    for (const Vec2 goal : goalPoints(level))
        if (std::optional<Problem> problem = checkGoalDisc(level, pieces, goal);
            problem && problems.size() < mostWarnings)
            problems.push_back(std::move(*problem));
    return problems;
}

/// Of the tight gaps and the obstacles that border on what the field reaches, the one nearest to this place.
Problem drawnBlockage(const ItemMap& items, const DistanceField& field, Vec2 place) {
    const Level& level = items.level();
    if (std::vector<Problem> buried = goalsInWalls(level); buried.size() == goalPoints(level).size()) {
        buried.front().severity = Severity::error;
        return buried.front();
    }
    const auto isReached = [&](Vec2 centre, double radius) {
        for (int spoke = 0; spoke < 16; ++spoke)
            if (field.read(outside, centre + portable::direction(spoke * pi / 8) * radius).distance <
                infinity)
                return true;
        return false;
    };
    const auto tooTight = [&](Vec2 where) {
        return problemOf(Severity::error,
                         say("check.tight-cell"_id, "The marble (radius {}) is too big to pass {}",
                             level.parameters.ballRadius, placePhrase(where)),
                         where);
    };
    Problem problem = tooTight(place);
    double nearest = infinity;
    const auto isNearer = [&](Vec2 centre, double radius) {
        return distance(centre, place) - radius < nearest && isReached(centre, radius) &&
               (nearest = distance(centre, place) - radius) < infinity;
    };
    for (const Segment& gap : tightGaps(level))
        if (isNearer(gap.middle(), 1.5 * level.parameters.contactDistance()))
            problem = tooTight(gap.middle());
    for (const Item& item : level.items)
        if (isObstacle(item) &&
            isNearer(item.position, meetingDistance(item, level.parameters.ballRadius) + 0.1))
            problem = problemOf(Severity::error,
                                say("check.blocked"_id, "There is no way past {}", itemPhrase(item)),
                                item.position);
    if (nearest == infinity)
        for (const Segment& joint : tightGaps(level, -infinity))
            if (isNearer(joint.middle(), 1.5 * level.parameters.contactDistance()))
                problem = tooTight(joint.middle());
    return problem;
}

} // namespace

void checkItems(const Level& level, std::vector<Problem>& problems) {
    const bool hasLinks = !level.maze.links().empty();
    if (level.items.empty() && !level.drawn && !hasLinks)
        return;
    const ItemMap items(level);
    checkStart(items, problems);
    if (std::ranges::count(problems, Severity::error, &Problem::severity) == 0 &&
        (level.drawn || hasLinks || std::ranges::any_of(level.items, isObstacle)) && !canLeaveFloor(level)) {
        const DistanceField field(
            items, {.pitch = suitablePitch(level), .maxSquares = squaresForACheck, .givesEveryDoubt = true});
        if (std::optional<Problem> problem = findBlockage(items, field); problem && field.isComplete())
            problems.push_back(std::move(*problem));
    }
    if (level.drawn && std::ranges::count(problems, Severity::error, &Problem::severity) == 0)
        std::ranges::move(goalsInWalls(level), std::back_inserter(problems));
    checkMechanisms(items, problems);
    for (std::uint32_t number = 0; number < level.items.size() && problems.size() < mostWarnings; ++number)
        if (std::optional<Problem> problem = checkPlace(items, number))
            problems.push_back(std::move(*problem));
}

std::optional<Problem> findBlockage(const ItemMap& items, const DistanceField& field) {
    const Level& level = items.level();
    if (field.read(level.start, startPoint(level)).distance < infinity)
        return std::nullopt;

    // The field spread back from the goal along the route, as far as this cell.
    const std::vector<CellId> route = doorRoute(level);
    const auto last =
        std::find_if(route.begin(), route.end() - 1, [&](CellId cell) { return field.reaches(cell); });
    const Vec2 place = level.graph().anchor(*last);
    if (level.drawn)
        return drawnBlockage(items, field, place);
    std::vector<Obstacles::Disc> discs = Obstacles(items, *last, 0).discs;
    if (last != route.begin())
        std::ranges::copy(Obstacles(items, *(last - 1), 0).discs, std::back_inserter(discs));
    for (const FloorLink& link : level.maze.links())
        if (link.kind == LinkKind::drop && link.upper == *last)
            return problemOf(
                Severity::error,
                say("check.blocking-drop"_id, "There is no way past the drop at {}", placePhrase(link.top)),
                link.top);
    if (discs.empty())
        return problemOf(Severity::error,
                         say("check.tight-cell"_id, "The marble (radius {}) is too big to pass {}",
                             level.parameters.ballRadius, cellPhrase(level.graph(), *last)),
                         place);
    const auto away = [&](const Obstacles::Disc& disc) { return distance(disc.centre, place) - disc.reach; };
    const Item& culprit = level.items[std::ranges::min_element(discs, {}, away)->item];
    return problemOf(Severity::error, say("check.blocked"_id, "There is no way past {}", itemPhrase(culprit)),
                     culprit.position);
}

Phrase itemPhrase(const Item& item) {
    const Phrase name = term(itemType(item.kind).name);
    return traitsOf(item).isCollected && !traitsOf(item).isCounted
               ? say("place.bonus"_id, "the {} bonus at {}", name, placePhrase(item.position))
               : say("place.item"_id, "the {} at {}", name, placePhrase(item.position));
}

std::string describeItem(const Item& item) {
    return itemPhrase(item).english();
}

} // namespace roulis
