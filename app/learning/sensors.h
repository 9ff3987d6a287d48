// What a learner is shown of an episode. Directions are the player's, as those of its actions are.
#pragma once

#include "app/learning/episode.h"

#include <cstddef>
#include <memory>
#include <span>

namespace roulis::learning {

class Sensor {
public:
    virtual ~Sensor() = default;

    /// Of one observation.
    virtual std::size_t bytes() const = 0;
    /// Any number of threads may call it at once.
    virtual Result<void> read(const Episode& episode, std::span<std::byte> into) const = 0;
};

/// Floats: position (2), velocity (2), slope (2), offset to the goal (2), the direction of the way (2), the
/// distance along it, seconds left, height.
std::unique_ptr<Sensor> stateSensor();

/// Floats: velocity (2), slope (2), offset to the goal (2), each ray's distance to a wall, and then each
/// one's to a drop. The rays go anticlockwise from east.
std::unique_ptr<Sensor> raySensor(int count, double range);

/// Bytes of red, green and blue, with the top row first.
std::unique_ptr<Sensor> pictureSensor(const Framing& framing);

} // namespace roulis::learning
