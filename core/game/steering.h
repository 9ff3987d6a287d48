// The autopilot's hand: the moves that are worth trying from a state, and how one is made.
#pragma once

#include "core/game/step.h"
#include "core/level/distance_field.h"

namespace roulis {

/// A move is a tilt to turn towards, for a fixed number of ticks.
class Steering {
public:
    explicit Steering(const Parameters& parameters);

    /// A speed at which this level's corners can just be taken. It scales everything else.
    double cornerSpeed() const { return cornerSpeed_; }
    int ticksPerMove() const { return ticksPerMove_; }

    /// Moves that follow the field at several speeds, and one that stops. `bold` adds full tilts all round.
    void listMoves(const World& world, const DistanceField& field, const DistanceField::Reading& reading,
                   bool bold, std::vector<Tilt>& moves) const;

private:
    double maxDegrees_;
    double fullAcceleration_;
    double cornerSpeed_;
    int ticksPerMove_;
};

/// The next tick's input, on the way to the target.
Input turnTowards(const World& world, Tilt target);

} // namespace roulis
