#include "core/game/modes/endless_run.h"

#include "core/game/records/score.h"

#include <cmath>

namespace roulis {
namespace {

constexpr std::int64_t pointsForEachStage = 100;
constexpr std::int64_t pointsForAPearl = 100;
constexpr std::int64_t pointsForASecond = 10;

/// In times the autopilot's run. It falls until it no longer pays for a stage, so that every game ends.
double allowanceAt(int stage) {
    return 1.1 + 1.9 / (1 + (stage - 1) / 6.0);
}

} // namespace

Result<ProvenLevel> endlessStage(const EndlessRun& run, Progress* progress) {
    Result<ProvenLevel> made = endlessPuzzleLevel(run.seed, run.stage, progress);
    if (made)
        made->level.times.limit = std::min(static_cast<double>(run.ticksLeft) / ticksPerSecond +
                                               std::ceil(made->proof.seconds() * allowanceAt(run.stage)),
                                           longestSetSeconds);
    return made;
}

EndlessRun afterStage(EndlessRun run, const World& won) {
    run.ticksLeft = std::max<std::int64_t>(won.ticksLeft(), 0);
    run.score += pointsForEachStage * run.stage + pointsForAPearl * std::ssize(pearlsTaken(won)) +
                 pointsForASecond * (run.ticksLeft / ticksPerSecond);
    ++run.stage;
    return run;
}

} // namespace roulis
