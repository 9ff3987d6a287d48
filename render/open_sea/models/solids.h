// Builds the meshes that solid.vert draws: faces, prisms, things turned on a lathe, and leaves.
#pragma once

#include "core/physics/contacts/gaps.h"
#include "render/shot.h"

namespace roulis {

/// After the first, each is a channel of grains.frag.
enum class Grain { none, planks, masonry, rock, plaster };

struct Finish {
    Vec3 colour; ///< Linear.
    Grain grain = Grain::none;
    double glow = 0;     ///< While it is lit.
    bool tinted = false; ///< It takes its owner's colour.

    Finish times(double brightness) const { return {colour * brightness, grain, glow, tinted}; }
};

class Solids {
public:
    /// Places what is added next.
    Pose pose;

    /// `sway` is how far the wind moves it, where 1 is the tip of a tall grass.
    void vertex(Vec3 place, Vec3 normal, const Finish& finish, Vec2 metresOnGrain = Vec2(0), double sway = 0);
    /// Joins the last vertices, as Triangles does.
    void closeFan(std::uint32_t count) { triangles_.closeFan(count); }
    void closeSheet(std::uint32_t columns, std::uint32_t rows) { triangles_.closeSheet(columns, rows); }

    /// Flat, convex and anticlockwise. Planks and courses run along `grainAxis`.
    void face(std::span<const Vec3> corners, const Finish& finish, Vec3 grainAxis = {1, 0, 0});
    /// With no underside. The top's planks run along its x axis, unless they lie `across` it.
    void prism(const Prism& shape, const Finish& sides, const Finish& top, bool across = false);
    void box(Vec3 least, Vec3 most, const Finish& finish);
    /// Turns a profile of (radius, height) points, listed from the bottom up, about an axis.
    void lathe(Vec3 foot, std::initializer_list<Vec2> profile, int sides, const Finish& finish,
               Vec3 axis = {0, 0, 1});
    /// With open ends.
    void rod(Vec3 from, Vec3 to, double radius, const Finish& finish, int sides = 5);

    /// Puts in shade those vertices from which the ground hides the sun.
    void shadeBy(const Relief& relief, Vec3 towardSun);

    const Triangles& triangles() const { return triangles_; }

private:
    Triangles triangles_{4};
};

/// The same prism, between these heights of the frame that holds it.
Prism between(Prism prism, double bottom, double top);

/// solid.vert, for models that are in the sea's frame unless "seaFromModel" says otherwise.
Brush solidBrush(const Shot& shot, const std::string& defines, Uniforms more = {});

} // namespace roulis
