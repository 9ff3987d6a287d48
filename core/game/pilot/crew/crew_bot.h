// A player of the open sea that the autopilot plays, through the same inputs as a person.
#pragma once

#include "core/game/pilot/crew/footwork.h"
#include "core/game/pilot/crew/way_down.h"

#include <bitset>

namespace roulis {

/// The seats that people have.
using People = std::bitset<maxCrew>;

/// With no people in the world, the first of each four bots skippers the other three, and they light every
/// lighthouse. With people, the bots crew for the first of them, and leave the mazes to them.
class CrewBot {
public:
    explicit CrewBot(std::size_t seat) : seat_(seat) {}

    /// Call it once a tick, with worlds of one archipelago. For an empty seat it gives no input.
    Input next(const World& world, People people = {});

private:
    struct Outlook;

    Input decide(const Outlook& outlook);
    Input aboard(const Outlook& outlook);
    Input atHelm(const Outlook& outlook);
    Move balance(const Outlook& outlook);
    Move ascend(const Outlook& outlook);
    Move makeForJetty(const Outlook& outlook);
    Input embark(const Outlook& outlook);
    Input withUnsticking(const Outlook& outlook, Move move);

    std::size_t seat_;
    Input held_;
    std::shared_ptr<const WayDown> wayDown_;
    const Island* wayDownOf_ = nullptr;
    double lean_ = 0; ///< Where it stands across the deck, in metres to starboard.
    bool leftBehind_ = false;
    bool abandonsRaft_ = false;
    int ticksWaiting_ = 0;
    int ticksBlocked_ = 0;
    Vec3 lastHeadway_{0}; ///< Where it was when it was last seen to be getting somewhere.
    int ticksSinceHeadway_ = 0;
};

} // namespace roulis
