#include "core/game/modes/endless.h"

#include "core/base/text.h"
#include "core/level/items/item_table.h"
#include "core/level/making/generate.h"
#include "core/level/making/scatter.h"
#include "core/level/model/level_hash.h"
#include "core/level/reach/smooth_way.h"
#include "core/level/reach/way.h"
#include "core/math/hash.h"
#include "core/maze/routes.h"
#include "core/maze/tilings/tilings.h"

#include <algorithm>

namespace roulis {
namespace {

// These lists, and the order of the draws from them, decide every daily maze. Changing them changes today's.

/// From the plainest to the most bewildering. Each stage brings one more into play.
constexpr std::array<std::string_view, 16> tilingLadder{"square",          "hex",       "octagon",
                                                        "cairo",           "polar",     "triangle",
                                                        "voronoi",         "rhombille", "elongated-triangle",
                                                        "snub-square",     "kagome",    "rhombitrihex",
                                                        "penrose",         "snub-hex",  "truncated-hex",
                                                        "truncated-trihex"};

/// One change to the feel of the marble.
struct Twist {
    std::string_view name;
    double Parameters::* constant;
    double value;
};

/// From the gentlest to the wildest.
constexpr std::array<Twist, 10> twists{{{"small marble", &Parameters::ballRadius, 0.24},
                                        {"rubber walls", &Parameters::restitution, 0.6},
                                        {"strong gravity", &Parameters::gravity, 48},
                                        {"heavy marble", &Parameters::ballMass, 1.8},
                                        {"felt walls", &Parameters::restitution, 0.05},
                                        {"low gravity", &Parameters::gravity, 22},
                                        {"waxed floor", &Parameters::friction, 0.6},
                                        {"steep board", &Parameters::maxTiltDegrees, 24},
                                        {"springy walls", &Parameters::restitution, 0.85},
                                        {"pinball walls", &Parameters::restitution, 1.05}}};

constexpr std::array<ThemeName, 5> themes{ThemeName::maple, ThemeName::walnut, ThemeName::marble,
                                          ThemeName::steel, ThemeName::glass};

constexpr double firstRoute = 12;
constexpr double routePerStage = 4;
constexpr double longestRoute = 1500;
constexpr int mostAttempts = 400;
constexpr int firstYearOfPuzzles = 2027;

/// What is asked of a level. The search for one changes only its size and seed, and its pace if that is
/// unfair.
struct Commission {
    std::string_view tiling;
    double routeLength;
    Parameters parameters;
    double itemShare;
    Phrase title;
    double lockShare = 0;
    double machineShare = 0;
};

double hundredths(double number) {
    return std::ceil(number * 100 - 1e-9) / 100;
}

/// The newest entries of a ladder are as likely as all the earlier ones together.
template <class Ladder>
auto drawFrom(const Ladder& ladder, int unlocked, Random& random) {
    const auto count = static_cast<std::uint32_t>(std::min<std::size_t>(unlocked, ladder.size()));
    const bool recent = unlocked <= std::ssize(ladder) && random.below(2) == 0;
    return ladder[count - 1 - random.below(recent ? std::min(count, 2U) : count)];
}

Commission orderFor(int stage, Random& random) {
    Commission order{drawFrom(tilingLadder, stage, random),
                     std::min(firstRoute + routePerStage * (stage - 1), longestRoute)};
    Parameters& parameters = order.parameters;
    order.title = term((*findNamed(tilings(), order.tiling, "tiling"))->label);
    parameters.theme = themes[(stage - 1) / 3 % themes.size()];
    parameters.timePace = hundredths(0.5 + 0.8 / (1 + (stage - 1) / 12.0));
    order.itemShare = std::clamp((stage - 2) / 20.0, 0.0, 1.0);
    for (int made = 0; made < (stage > 1 ? 1 : 0) + (stage > 12 ? 1 : 0); ++made) {
        const Twist twist = drawFrom(twists, stage, random);
        if (parameters.*twist.constant != Parameters{}.*twist.constant)
            continue;
        parameters.*twist.constant = twist.value;
        order.title = say("list.comma"_id, "{}, {}", order.title, term(twist.name));
    }
    return order;
}

double routeLengthOf(const Level& level) {
    return routeLength(level.graph(), doorRoute(level));
}

Result<ProvenLevel> fill(Commission order, Random& random, Progress* progress) {
    order.parameters.title = order.title.english();
    Recipe recipe{.tiling = std::string(order.tiling)};
    double side = 2 + std::sqrt(order.routeLength);
    for (int attempt = 0; attempt < mostAttempts; ++attempt) {
        recipe.width = recipe.height = static_cast<int>(side);
        recipe.seed = random.below(1 << 16);
        Result<Level> level = generateLevel(recipe, order.parameters);
        if (!level)
            return level.failure();
        if (progress != nullptr && progress->isCancelled())
            return cancelled();

        // Within a stage's worth of the length asked for, so that no stage is shorter than the one before.
        const double route = routeLengthOf(*level);
        if (route < order.routeLength || route >= order.routeLength +
                                                      std::max(routePerStage, order.routeLength / 20) +
                                                      std::max(attempt - 200, 0)) {
            side = std::max(3.0, side * std::clamp(std::sqrt((order.routeLength + 2) / route), 0.8, 1.25));
            continue;
        }
        if (const double share = order.itemShare; share > 0)
            scatterItems(*level, {recipe.seed, share, share, share, share, share, share, 0,
                                  order.machineShare, order.lockShare});
        if (order.lockShare > 0 && attempt < mostAttempts / 2 &&
            !anyItem(level->items, &ItemTraits::powersWire))
            continue;
        Proof proof = prove(*level, progress);
        if (!proof.isFinished())
            continue;
        const double fairPace = hundredths((proof.seconds() * 1.8 + 3) /
                                           (order.lockShare > 0 ? lengthOf(findWay(*level).line) : route));
        if (fairPace > level->parameters.timePace) {
            level->parameters.timePace = fairPace;
            proof = prove(*level, progress);
        }
        if (proof.isFinished())
            return ProvenLevel{std::move(*level), std::move(proof), order.title};
    }
    return fail("endless.none-found"_id, "no maze was found that the autopilot can finish");
}

Result<ProvenLevel> levelOfDay(Date date, bool isPuzzle, Progress* progress) {
    Random random(Hash().add(date.year, date.month, date.day).value());
    Commission order = orderFor(10, random);
    order.tiling = random.pick(tilingLadder);
    order.parameters.theme = random.pick(themes);
    order.title = say("endless.daily"_id, "Daily maze {:04}-{:02}-{:02}", date.year, date.month, date.day);
    if (isPuzzle) {
        order.lockShare = 0.45;
        order.machineShare = 0.3;
    }
    return fill(std::move(order), random, progress);
}

bool feelsAlike(const Parameters& a, const Parameters& b) {
    return std::ranges::all_of(twists,
                               [&](const Twist& twist) { return a.*twist.constant == b.*twist.constant; });
}

} // namespace

Result<ProvenLevel> endlessLevel(std::uint64_t seed, int stage, Progress* progress) {
    Random random(Hash().add(seed, stage).value());
    return fill(orderFor(std::max(stage, 1), random), random, progress);
}

Result<ProvenLevel> endlessPuzzleLevel(std::uint64_t seed, int stage, Progress* progress) {
    Random random(Hash().add(seed, stage).value());
    Commission order = orderFor(std::max(stage, 1), random);
    if (stage >= 3 && stage % 3 != 2) {
        const double share = std::min(0.25 + stage / 30.0, 1.0);
        order.lockShare = stage % 3 == 0 ? share : 0;
        order.machineShare = stage % 3 == 1 ? share : stage > 6 ? share / 2 : 0;
    }
    return fill(std::move(order), random, progress);
}

Result<ProvenLevel> nextLevel(const Level& finished, Progress* progress) {
    const double route = std::min(routeLengthOf(finished) * 1.05 + routePerStage, longestRoute);
    // The twists and items come at half the rate, since a plain first maze is already as long as a later
    // stage.
    const int stage = 2 + static_cast<int>(std::max(route - firstRoute, 0.0) / routePerStage / 2);
    Random random(levelHash(finished));
    Commission order = orderFor(stage, random);
    while (feelsAlike(order.parameters, finished.parameters))
        order = orderFor(stage, random);
    order.routeLength = std::max(route, firstRoute);
    order.parameters.theme = finished.parameters.theme;
    return fill(std::move(order), random, progress);
}

Result<ProvenLevel> dailyLevel(Date date, Progress* progress) {
    return levelOfDay(date, false, progress);
}

Result<ProvenLevel> dailyPuzzleLevel(Date date, Progress* progress) {
    return levelOfDay(date, date.year >= firstYearOfPuzzles, progress);
}

} // namespace roulis
