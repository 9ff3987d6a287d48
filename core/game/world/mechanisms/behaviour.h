// What a kind of mechanism does in a tick. Each kind fills in the hooks that it needs.
#pragma once

#include "core/game/world/systems.h"

namespace roulis {

/// It is not if one of the two is on a bridge, and the other is under it.
bool isLevelWith(const MarbleInPlay& marble, const Part& part);

/// One mechanism, with the marble of its board.
struct PartInPlay {
    const MarbleInPlay& marble;
    Works& works;
    Part& part;
    const Item& item;
    bool isPowered;

    /// As this tick was planned.
    bool isMarbleRolling() const { return marble.player.motion.kind == Motion::Kind::rolling; }
    /// One that is at the other height of a crossing is out of all reach.
    double distanceToMarble() const {
        return isLevelWith(marble, part) ? distance(marble.ball.position, part.shown.position) : infinity;
    }
    void tell(Event::Kind kind) const { marble.tell(kind, part.shown.position, 0, part.item); }
    /// For what goes on all the time, and is heard only close by.
    void tellIfNear(Event::Kind kind) const;
    /// Notes whether the marble is within its reach, and tells of it as it comes in.
    void noteReach(bool isWithin, Event::Kind kind) const;
};

struct Behaviour {
    ItemKind kind;
    /// Before the marble moves.
    void (*act)(const PartInPlay& play) = nullptr;
    /// The marble's centre is on it. Returns false to end the marble's roll there.
    bool (*meet)(const PartInPlay& play, const Ball& there) = nullptr;
    /// The part as it will be after this tick, unless that would bring its walls on to the marble.
    Part (*moved)(const PartInPlay& play) = nullptr;
    /// The marble has stood in its way for a while.
    void (*yield)(Part& part, const Item& item) = nullptr;
    /// After the marble and the part have moved.
    void (*settle)(const PartInPlay& play) = nullptr;
    bool mendsOnReturn = false; ///< It is as new whenever the marble comes back from a fall.
};

// plates.cpp
Behaviour switchBehaviour(), crumbleBehaviour(), portalBehaviour(), cannonBehaviour();
// movers.cpp
Behaviour gateBehaviour(), flapBehaviour(), turntableBehaviour(), sliderBehaviour();
// draughts.cpp
Behaviour fanBehaviour(), magnetBehaviour();

} // namespace roulis
