// The ways through the frame by which a marble comes in to the start and goes out from a goal.
#pragma once

#include "core/level/model/level.h"
#include "core/shape/ring.h"

#include <optional>

namespace roulis {

/// Their centre lines, in board units, from the end outwards.
struct Channels {
    std::optional<Segment> entrance;
    std::optional<Segment> exit;

    std::vector<Segment> lines() const;
};

/// An end gets one if it lies beside the outer wall. The channel is straight, and runs until it is `beyond`
/// outside the silhouette. Where there is a choice it runs east or west, clear of a title.
Channels findChannels(const Level& level, const Rings& silhouette, double beyond);

} // namespace roulis
