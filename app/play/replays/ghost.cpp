#include "app/play/replays/ghost.h"

#include "core/maze/sheets.h"
#include "render/folding.h"
#include "render/staging.h"

#include <algorithm>

namespace roulis {
namespace {

constexpr Colour freshBlue{110, 200, 255};
constexpr Colour staleGrey{150, 140, 135};
constexpr std::size_t ticksBetweenSplits = std::size_t{3} * ticksPerSecond;

} // namespace

std::uint8_t ghostAlpha(const Level& level, const MarbleView& ghost, const MarbleView& watched) {
    const double apart =
        distance(marbleInSpace(level, ghost).position, marbleInSpace(level, watched).position);
    return static_cast<std::uint8_t>(
        glm::mix(30.0, 255.0, glm::smoothstep(0.0, 1.5 * level.parameters.ballRadius, apart)));
}

Ghost::Ghost(Replay replay, const Level& played)
    : stale_(roulis::isStale(replay, played)), player_(std::move(replay)),
      previous_(placeOfMarble(player_.world())) {
    if (!stale_)
        findSplits();
}

bool Ghost::Split::isReachedBy(const Ball& ball) const {
    const double away = distance(ball.position, place.position);
    return away < 0.45 || (ball.cell == place.cell && away < 1.5);
}

void Ghost::findSplits() {
    std::vector<std::pair<std::int64_t, Ball>> way;
    // A split on a bridge would be reached from under it too.
    for (; !player_.atEnd(); player_.advance())
        if (isRolling(player_.world(), player_.world().marble) &&
            bridgeAt(player_.world().level().graph(), player_.world().ball().cell) == nullptr)
            way.emplace_back(player_.tick(), player_.world().ball());
    player_.seek(0);
    const std::size_t legs = std::clamp<std::size_t>(way.size() / ticksBetweenSplits, 3, 60);
    for (std::size_t leg = 1; leg < legs && !way.empty(); ++leg) {
        Split split{way[way.size() * leg / legs].second, 0};
        split.tick = std::ranges::find_if(way, [&](const auto& step) {
                         return split.isReachedBy(step.second);
                     })->first;
        // Where it came back to an old place, the two times would not be for the same thing.
        if (split.tick > (splits_.empty() ? 0 : splits_.back().tick) + ticksPerSecond / 4)
            splits_.push_back(split);
    }
}

void Ghost::keepUpWith(std::int64_t tick) {
    const bool nextTick = tick == player_.tick() + 1;
    if (!nextTick)
        player_.seek(tick);
    previous_ = placeOfMarble(player_.world());
    if (nextTick)
        player_.advance();
}

MarbleView Ghost::view(double share) const {
    MarbleView marble =
        marbleBetween(player_.world().level(), previous_, placeOfMarble(player_.world()), share);
    marble.ghost = stale_ ? staleGrey : freshBlue;
    if (stale_)
        marble.cell = outside; // The level that is drawn may have other cells.
    return marble;
}

} // namespace roulis
