// The stretches of the outline, and the rails of bridges, that are left without their wall. Each is named by
// its middle in the plan, so it stays as it is when cells are renumbered. Walls says which edges they are.
#pragma once

#include "core/math/vec.h"

#include <memory>
#include <span>
#include <vector>

namespace roulis {

constexpr std::size_t maxOpenEdges = 4096;
/// How far a point may be from the middle that it names, since files are typed with few decimals.
constexpr double openEdgeSlack = 0.02;

/// Copies share their points.
class OpenEdges {
public:
    OpenEdges() = default;
    explicit OpenEdges(std::vector<Vec2> middles);

    bool empty() const { return middles_ == nullptr; }
    /// From west to east, and then from south to north.
    std::span<const Vec2> middles() const { return empty() ? std::span<const Vec2>() : *middles_; }
    bool has(Vec2 middle) const;
    OpenEdges with(Vec2 middle, bool isOpen) const;

    bool operator==(const OpenEdges& other) const;

private:
    std::shared_ptr<const std::vector<Vec2>> middles_;
};

} // namespace roulis
