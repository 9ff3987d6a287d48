#include "app/play/open_sea/solo_sea.h"

#include "core/game/pilot/proven_archipelago.h"
#include "core/game/world/open_sea/sea_blend.h"

namespace roulis {

SeaGame newSeaGame(std::uint64_t seed, std::size_t bots) {
    const std::size_t crew = std::min(bots + 1, maxCrew);
    return {openSeaWorld(provenArchipelago(seed), crew), SeaReplay{seed, crew}};
}

SoloSea::SoloSea(SeaGame game) : game_(std::move(game)), previous_(game_.world), shown_(game_.world) {
    for (std::size_t bot = 1; bot < maxCrew; ++bot)
        bots_.emplace_back(bot);
}

void SoloSea::playTick(const Input& own) {
    World& world = game_.world;
    std::array<Input, maxCrew> inputs{own};
    for (std::size_t bot = 1; bot < maxCrew; ++bot)
        inputs[bot] = bots_[bot - 1].next(world, People().set(seat()));
    const bool recording = game_.replay && !world.isOver();
    step(world, inputs);
    if (recording)
        game_.replay->record(world, inputs);
    events_.insert(events_.end(), world.events.begin(), world.events.end());
    touched_ = touched_ || own != Input{};
}

void SoloSea::advance(std::chrono::nanoseconds elapsed, const InputSource& nextInput) {
    for (std::int64_t due = clock_.advance(elapsed); due > 0; --due) {
        if (due == 1)
            previous_ = game_.world;
        playTick(nextInput(game_.world));
    }
    shown_ = blendSea(previous_, game_.world, clock_.share());
}

double SoloSea::seconds() const {
    return std::lerp(previous_.seconds(), game_.world.seconds(), clock_.share());
}

CrewNames SoloSea::names() const {
    CrewNames names{tr("You")};
    for (std::size_t bot = 1; bot < maxCrew; ++bot)
        names[bot] = tr("Bot %1").arg(bot);
    return names;
}

} // namespace roulis
