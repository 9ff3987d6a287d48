// Lays an outline over a tiling, and finds the parts of its cells that are inside.
#pragma once

#include "core/math/curve.h"
#include "core/maze/cell_graph.h"

#include <cstdint>
#include <span>
#include <vector>

namespace roulis {

/// How far an arc of a clipped board's outline lies from its chord, at most.
constexpr double outlineSag = 0.02;

struct Faces {
    /// A short straight step along a curve. Steps come in pairs: an even one runs the way of its curve, and
    /// the next runs back.
    struct Step {
        VertexId from;
        std::uint32_t curve;
    };

    /// The outline's come first.
    std::vector<Curve> curves;
    std::size_t outlineCurves = 0;
    IdVector<VertexId, Vec2> vertices;
    std::vector<Step> steps;
    /// The numbers of the steps round each face, anticlockwise.
    std::vector<std::vector<std::uint32_t>> rings;

    std::vector<Vec2> cornersOf(std::span<const std::uint32_t> ring) const;
};

/// The shape lies to the left of each closed chain. `walls` has a curve for each of the tiling's edges. A
/// hole that no edge crosses is filled.
Faces facesInside(std::span<const Chain> outline, const CellGraph& tiling, std::span<const Curve> walls);

} // namespace roulis
