// The autopilot's hand: the moves that are worth trying from a state, and how one is made.
#pragma once

#include "core/game/pilot/errand_guide.h"
#include "core/game/world/step.h"
#include "core/level/reach/distance_field.h"

namespace roulis {

/// The autopilot turns the board no faster than a hand would.
constexpr double handDegreesPerSecond = 120;

/// Of unit length, unless the offset is next to nothing.
inline Vec2 directionOf(Vec2 offset) {
    return offset / std::max(length(offset), 1e-9);
}

/// The next tick's input, on the way to the target.
Input turnTowards(SeatView seat, Tilt target);

/// A move is a tilt to turn towards, for a fixed number of ticks or until the marble lands. It may open with
/// a hop.
class Steering {
public:
    explicit Steering(const Parameters& parameters);

    /// A speed at which this level's corners can just be taken. It scales everything else.
    double cornerSpeed() const { return cornerSpeed_; }
    int ticksPerMove() const { return ticksPerMove_; }

    /// Moves that follow the field at several speeds, and one that stops. `bold` adds full tilts all round.
    void listMoves(const World& world, const DistanceField& field, const DistanceField::Reading& reading,
                   bool bold, std::vector<Input>& moves) const;

    /// Makes the move, and calls `stepped` with each input that it takes. That returns false to break off.
    template <class Stepped>
    bool play(World& world, const Input& move, Stepped stepped) const {
        for (int tick = 0; (tick < ticksPerMove_ || world.has<Airborne>(world.marble) ||
                            isRiding(world, world.marble) || isLoaded(world)) &&
                           !world.isOver();
             ++tick) {
            Input input = turnTowards(world, move.tilt);
            input.hop = move.hop && tick == 0;
            step(world, input);
            if (!stepped(input))
                return false;
        }
        return true;
    }

private:
    double maxDegrees_;
    double fullAcceleration_;
    double cornerSpeed_;
    int ticksPerMove_;
};

} // namespace roulis
