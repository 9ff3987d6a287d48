// The open sea as the server plays it: the one true world, and what has lately been played in it.
#pragma once

#include "core/game/records/sea_replay.h"
#include "core/net/server/open_sea/sea_roster.h"

#include <deque>

namespace roulis {

class HostedSea {
public:
    /// A new game, with nobody in it.
    explicit HostedSea(std::shared_ptr<const Archipelago> isles);
    /// One that is under way. It has no replay.
    explicit HostedSea(World world) : world_(std::move(world)) {}

    const World& world() const { return world_; }
    std::int32_t tick() const { return static_cast<std::int32_t>(world_.tick); }

    /// Gives a marble to each seat that should have one, takes away the others, and plays everybody's input.
    void playTick(SeaRoster& roster);

    /// The latest ticks with their hash, and as many of those before as fit.
    SeaTicks latest() const;
    /// The first that history() still has.
    std::int32_t oldestTick() const { return tick() - static_cast<std::int32_t>(played_.size()); }
    /// As many of the ticks from `first` to the present as one message holds.
    SeaTicks history(std::int32_t first) const;

    /// The game so far, after which it records no more.
    std::optional<SeaReplay> takeReplay();

private:
    Input inputFor(std::size_t number, SeaSeat& seat, People people) const;

    World world_;
    std::deque<SeatInputs> played_;
    std::optional<SeaReplay> replay_;
};

} // namespace roulis
