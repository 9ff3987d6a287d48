// The plane in triangles, each at one of a few levels. Solids and laser outlines are both read off it.
//
// Nothing here depends on the rings being tidy. They are untangled exactly, every side becomes an edge, and
// each triangle counts how often each region winds around it. Whatever levels come of that, the steps between
// them close up.
#pragma once

#include "core/base/progress.h"
#include "core/math/snap_rounding.h"
#include "core/math/triangulation.h"
#include "core/shape/ring.h"

#include <functional>

namespace roulis {

class Terraces {
public:
    static constexpr int mostRegions = 12;
    using Inside = std::array<bool, mostRegions>;
    /// Level 0 is empty, and must be the level outside every region.
    using LevelRule = std::function<int(const Inside&)>;
    enum class Filling { anticlockwise, evenOdd };

    /// A point is in a region if its rings wind anticlockwise around it more often than clockwise, or else
    /// an odd number of times. Corners move to the nearest multiple of `step`, and must then be within
    /// latticeReach. Fails only if cancelled.
    static Result<Terraces> lay(const std::vector<Rings>& regions, const LevelRule& rule, double step,
                                Progress* progress = nullptr, Filling filling = Filling::anticlockwise);

    const Triangulation& mesh() const { return mesh_; }
    /// Of the triangle to the edge's left. Around any point, the levels rise once and fall once.
    int level(HalfEdge edge) const { return levels_[edge]; }
    Vec2 position(std::uint32_t point) const { return Vec2(mesh_.point(point)) * step_; }
    LatticePoint snapped(Vec2 position) const { return glm::round(position / step_); }

    /// The connected parts above level 0, each as its holes and then its outline. No two rings touch.
    std::vector<Rings> pieces() const;
    /// Those of all the pieces together.
    Rings rings() const;
    bool isEmpty() const;

    /// All that is above level 0, in as few triangles as its outline allows. `points` receives the number
    /// that each of the footprint's points has here.
    Terraces footprint(std::vector<std::uint32_t>& points) const;

private:
    Terraces(Triangulation mesh, double step) : mesh_(std::move(mesh)), step_(step) {}

    void paint(const std::vector<Side<std::uint32_t>>& sides, const LevelRule& rule, Filling filling);
    void setLevel(HalfEdge edge, int level);
    void removePinches();
    void fillValleys(std::vector<HalfEdge>& fan, int level, std::vector<std::uint32_t>& disturbed);
    bool onShore(HalfEdge edge) const { return level(edge) > 0 && level(twin(edge)) == 0; }
    Ring traceShore(HalfEdge edge, std::vector<bool>& traced) const;

    Triangulation mesh_;
    double step_;
    std::vector<std::uint8_t> levels_;
};

} // namespace roulis
