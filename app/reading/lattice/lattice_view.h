// How a lattice lies in a picture: a homography for the camera, and a gentle bend for the paper and the lens.
#pragma once

#include "app/reading/picture/thinning.h"

#include <optional>
#include <span>

namespace roulis {

/// A lattice's lines are where u or v is whole. On a lattice of triangles, so are those where u + v is.
class LatticeView {
public:
    /// With no perspective yet. The two rows give u and v from a pixel's offset from `centre`, and then from
    /// 1. The whole drawing is within `radius` of the centre.
    LatticeView(Vec2 centre, double radius, Vec3 uRow, Vec3 vRow, bool triangular);

    bool isTriangular() const { return triangular_; }
    Vec2 centre() const { return centre_; }
    Vec2 toLattice(Vec2 pixel) const;
    Vec2 toPicture(Vec2 place) const;
    /// On the lattice.
    Box boundsOf(const PixelPath& pixels) const;
    /// Of those through this corner.
    LatticeView withEveryOtherLine(Vec2 corner) const;

    /// Fits itself to the points, outwards from those within `trusted` of the centre, so that it never has to
    /// guess which line a point is on. They must be in order of their distance from there.
    void grow(std::span<const LinePoint> points, double trusted, bool mayBend);

    /// The share of the points that lie along its lines.
    double agreement(std::span<const LinePoint> points) const;

private:
    static constexpr int flatTerms = 8;
    static constexpr int bendTerms = 12; ///< For each of u and v: the powers of degree 2 to 4.

    /// A point's distance from the nearest line that runs its way, and that line's shares of u and v.
    struct Miss {
        double distance;
        Vec2 family;
    };

    std::optional<Miss> missOf(const LinePoint& point) const;
    static std::array<double, bendTerms> powersOf(Vec2 scaled);
    Vec2 flatPart(Vec2 scaled) const;
    Vec2 bendAt(Vec2 scaled) const;
    void refine(std::span<const LinePoint> points, int terms);

    Vec2 centre_;
    double radius_;
    bool triangular_;
    bool bent_ = false;
    std::array<double, flatTerms + 2 * bendTerms> terms_{};
};

} // namespace roulis
