#include "core/formats/wall_cleaning.h"

#include "core/level/model/free_board.h"
#include "core/level/model/sketched_level.h"

#include <algorithm>
#include <array>
#include <map>
#include <utility>
#include <vector>

namespace roulis {
namespace {

/// A board is built without the stretches that are shorter.
constexpr double shortestKeptWall = 1e-3;

/// "walls[2], walls[7]"
Phrase nameWalls(const std::vector<std::size_t>& numbers) {
    constexpr std::size_t mostNamed = 12;
    std::string names;
    for (std::size_t at = 0; at < std::min(numbers.size(), mostNamed); ++at)
        names += fmt::format("{}walls[{}]", at == 0 ? "" : ", ", numbers[at]);
    return numbers.size() > mostNamed
               ? say("book.more"_id, "{} (and {} more)", names, numbers.size() - mostNamed)
               : Phrase(names);
}

/// The stretches met so far, either way round, each with its greatest extra width.
class SeenStretches {
public:
    /// Whether any of them is new, or thicker than before.
    bool add(std::span<const Curve> curves, double extra) {
        bool anyNew = false;
        for (const Curve& curve : curves) {
            const auto [seen, isNew] =
                extras_.try_emplace(std::min(keyOf(curve), keyOf(curve.reversed())), extra);
            anyNew = anyNew || isNew || extra > seen->second;
            seen->second = std::max(seen->second, extra);
        }
        return anyNew;
    }

private:
    using Key = std::array<double, 5>;

    static Key keyOf(const Curve& curve) {
        return {curve.from.x, curve.from.y, curve.to.x, curve.to.y, curve.bulge};
    }

    std::map<Key, double> extras_;
};

/// Returns the number that each wall that is left had before.
std::vector<std::size_t> dropIdleWalls(Sketch& sketch, Phrases& notices) {
    SeenStretches seen;
    for (const Chain& outline : sketch.outlines)
        seen.add(curvesOf(outline, Closure::closed), 0);
    std::vector<std::size_t> kept;
    std::vector<std::size_t> dots;
    std::vector<std::size_t> shortened;
    std::vector<std::size_t> repeats;
    const std::vector<FreeWall> walls = std::exchange(sketch.walls, {});
    for (std::size_t number = 0; number < walls.size(); ++number) {
        FreeWall wall{withoutRepeatedKnots(walls[number].chain), walls[number].extra};
        const std::vector<Curve> curves = curvesOf(wall.chain, Closure::open);
        if (std::ranges::all_of(curves,
                                [](const Curve& curve) { return curve.length() < shortestKeptWall; })) {
            dots.push_back(number);
        } else if (!seen.add(curves, wall.extra)) {
            repeats.push_back(number);
        } else {
            if (wall.chain.size() < walls[number].chain.size())
                shortened.push_back(number);
            kept.push_back(number);
            sketch.walls.push_back(std::move(wall));
        }
    }
    if (!dots.empty())
        notices.push_back(
            say("walls.no-length"_id, "walls that have no length were left out: {}", nameWalls(dots)));
    if (!shortened.empty())
        notices.push_back(say("walls.point-twice"_id, "points that come twice in a row were made one: {}",
                              nameWalls(shortened)));
    if (!repeats.empty())
        notices.push_back(
            say("walls.repeated"_id, "walls that repeat others were left out: {}", nameWalls(repeats)));
    return kept;
}

} // namespace

Chain withoutRepeatedKnots(const Chain& chain) {
    Chain kept;
    for (const Knot& knot : chain) {
        if (!kept.empty() && kept.back().at == knot.at)
            kept.pop_back();
        kept.push_back(knot);
    }
    return kept;
}

Result<Level> levelFromCleanedSketch(Sketch sketch, Phrases& notices) {
    const std::vector<std::size_t> numbers = dropIdleWalls(sketch, notices);
    Result<Level> level = levelFromSketch(sketch);
    if (!level)
        return level;
    const BoardFinder board(*level);
    std::vector<std::size_t> strays;
    std::vector<FreeWall> walls = std::exchange(sketch.walls, {});
    for (std::size_t at = 0; at < walls.size(); ++at) {
        if (std::ranges::any_of(curvesOf(walls[at].chain, Closure::open),
                                [&](const Curve& curve) { return board.meets(curve); }))
            sketch.walls.push_back(std::move(walls[at]));
        else
            strays.push_back(numbers[at]);
    }
    if (strays.empty())
        return level;
    notices.push_back(
        say("walls.off-board"_id, "walls that lie off the board were left out: {}", nameWalls(strays)));
    return levelFromSketch(std::move(sketch));
}

BoardFinder::BoardFinder(const Level& level) : level_(level) {
    if (level.drawn)
        locator_.emplace(level.maze.sharedGraph());
}

bool BoardFinder::meets(const Curve& curve) const {
    if (!locator_ || locator_->cellAt(curve.middle()) != outside)
        return true;
    // The board keeps just the parts of its sketch's curves that are on it.
    const FreeBoard& board = *level_.drawn;
    return std::ranges::any_of(
        board.curveBoxes.touching(curve.bounds().grown(curveTolerance)), [&](std::uint32_t number) {
            return distanceTo(curve, board.curves[number].curve.middle()) < 2 * curveTolerance;
        });
}

} // namespace roulis
