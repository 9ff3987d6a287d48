// The places at which a level's mechanisms change what the marble can do next.
#pragma once

#include "core/level/items/mechanisms.h"
#include "core/level/reach/fence.h"

namespace roulis {

struct Errand {
    enum class Kind {
        press,  ///< A switch.
        pass,   ///< A gate, or anything else that a wire takes out of the way.
        ride,   ///< A portal or a cannon.
        leave,  ///< A place just off a plate, from which to work it again.
        fetch,  ///< A pearl.
        finish, ///< The goal.
    };

    Kind kind;
    Fence zone;
    std::uint32_t item = 0;
    Vec2 exit = zone.middle(); ///< Where the marble is once it has done it.
    bool needsPower = true;    ///< To pass; otherwise the item must have none.
    double costIfShut = infinity;

    /// Whether the marble cannot cross its zone without doing it.
    bool isFenced() const { return kind <= Kind::ride; }
};

struct Errands {
    std::vector<Errand> all; ///< Those that are fenced come first, and the goal last.
    /// The zones of the first, and then what is in the way whatever the switches do.
    std::vector<Fence> fences;
    std::size_t goalFences = 0; ///< The last of those, which keep the marble from finishing too soon.
};

/// Whether the order in which things are done can matter on this level.
bool hasErrands(const Level& level);

/// `pearls` are to be fetched, and include all that open the goal.
Errands listErrands(const ItemMap& items, std::span<const std::uint32_t> pearls, double pitch);

/// Whether the marble fits on the middle of the item.
bool holdsMarble(const ItemMap& items, std::uint32_t item);

/// The next portal of the same pair, unless there is none or the marble does not fit there.
std::optional<std::uint32_t> portalExit(const ItemMap& items, std::uint32_t portal);

} // namespace roulis
