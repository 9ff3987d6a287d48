// Sails a raft with the controls that tilt a board: sideways is the rudder, and up and down work the sail.
#pragma once

#include "app/viewport/tilt_control.h"

namespace roulis {

class Helm {
public:
    /// With this share of the sail set.
    explicit Helm(double sail = 0) : sail_(sail) {}

    /// For one tick. The sail stays as it was left. Once it is furled, down sculls the raft astern.
    Input next(TiltControl& control);

    /// How to sail, in a sentence or two, with the player's own keys.
    static QString instructions(const TiltControl& control, bool withGamepad);

private:
    double sail_;
};

} // namespace roulis
