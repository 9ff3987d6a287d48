// The board on its raft: how the sea moves it, what a marble feels of that, and how a marble pushes back.
#pragma once

#include "core/game/world/world.h"

namespace roulis {

/// Null on the table.
inline const Raft* raftOf(SeatView seat) {
    return seat.raft();
}

/// Advances the first player's raft by a tick, for a display that goes on once the run is over.
void rideSwell(World& world);

/// One player's board as it lies on the raft. In a race, each has a tilt of their own.
class Deck {
public:
    /// The world must be at sea, and outlive the deck.
    Deck(const World& world, const Player& player);
    Deck(const World& world, const BoardRun& run, const Rotation& tilt);

    /// From the board's frame and units to the raft's, and back.
    Vec3 onRaft(Vec3 point) const { return tilt_ * ((point - middle_) * metres_) + Vec3(0, 0, height_); }
    Vec3 fromRaft(Vec3 point) const {
        return conjugate(tilt_) * (point - Vec3(0, 0, height_)) / metres_ + middle_;
    }
    Vec3 atSea(Vec3 point) const { return raft_.body.pose.apply(onRaft(point)); }
    Vec3 fromSea(Vec3 point) const { return fromRaft(raft_.body.pose.inverse().apply(point)); }
    Vec3 velocityAtSea(Vec3 velocity) const {
        return raft_.body.pose.rotation * (tilt_ * velocity) * metres_;
    }

    /// The deck's slope and acceleration at a point, as a gravity in the board's frame and units.
    Vec3 gravityAt(Vec3 point) const;

private:
    const Raft& raft_;
    Rotation tilt_;
    Vec3 middle_;
    double metres_;
    double height_;
    double gravityScale_;
};

} // namespace roulis
