// Fills a frame from a world on the open sea. The frame's world is then the sea's frame, in metres.
#pragma once

#include "core/game/world/world.h"
#include "render/frame.h"

namespace roulis {

/// Of a seat's marble, and of the sail of the raft that it calls.
Colour crewColour(std::size_t seat);

/// Something brief that an event set off, and that the world itself does not remember.
struct Flourish {
    enum class Kind { splash, sparkle };

    Kind kind;
    Vec3 place;
    double size;    ///< The radius of what made it, in metres.
    double seconds; ///< On the world's clock, when it began.
};

/// Call it once for each step's events. It adds their flourishes, and drops those that are over.
void noteFlourishes(std::vector<Flourish>& flourishes, const World& world, std::span<const Event> events);

/// Sets all of the frame but its camera. The world may be blended between ticks, and `seconds` is then the
/// matching time. Confetti flies by itself when a lighthouse is lit, and at the win.
void showOpenSea(Frame& frame, const World& world, double seconds, std::size_t ownSeat,
                 std::span<const Flourish> flourishes = {});

} // namespace roulis
