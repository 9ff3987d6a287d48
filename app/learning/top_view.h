// A run seen from straight above, in the plan. What stands still is painted once, and copied for each
// picture.
#pragma once

#include "app/learning/raster.h"
#include "core/game/world/world.h"

#include <vector>

namespace roulis::learning {

struct Framing {
    int side = 64;          ///< Of the square picture, in pixels.
    double unitsAcross = 0; ///< The picture follows the marble. With 0, it shows the whole board.

    bool operator==(const Framing&) const = default;
};

class TopView {
public:
    /// Of the whole board.
    static constexpr std::size_t mostPixels = std::size_t{1} << 26;
    static bool fits(const Level& level, const Framing& framing);

    TopView(const Level& level, const Framing& framing);

    const Framing& framing() const { return framing_; }

    /// The world must be playing the same level.
    void paint(const World& world, std::span<Rgb> pixels) const;

private:
    Framing framing_;
    double pixelWidth_;
    glm::ivec2 size_;
    Vec2 topLeft_;
    std::vector<Rgb> still_;
};

} // namespace roulis::learning
