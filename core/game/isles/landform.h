// The wild shape of an island, before any trail is cut: a level top, a crag, a beach and a shelf.
#pragma once

#include "core/math/random.h"
#include "core/sea/relief.h"

#include <array>

namespace roulis {

/// Where the crag meets the beach.
constexpr double cragFootHeight = 1.8;

/// A length that varies smoothly round an island.
class Lobes {
public:
    Lobes(double least, double most, Random& random);
    double at(double radians) const;
    double most() const { return most_; }

private:
    double least_;
    double most_;
    std::array<Vec2, 4> waves_; ///< The weight and phase of each harmonic.
};

struct Landform {
    /// A hill on the beach, or a rock off it.
    struct Knoll {
        Vec2 place;
        double radius;
        double height;
    };

    Vec2 centre;
    double height;
    double slope;            ///< Of the crag. No marble rolls up one of 0.9 or more.
    Lobes top;               ///< The radius of the level top.
    Lobes beach;             ///< The beach's width.
    double shelfSlope = 0.2; ///< From the shore down to the sea bed.
    std::vector<Knoll> knolls = {};

    /// How far from the centre the crag has this height.
    double radiusAt(double radians, double level) const { return top.at(radians) + (height - level) / slope; }
    Relief relief() const;
};

} // namespace roulis
