#include "core/maze/vertex_welder.h"

#include "core/math/random.h"

#include <cmath>

namespace roulis {
namespace {

constexpr std::uint32_t none = UINT32_MAX;

/// Whole coordinates fall in the middle of a bucket, so that most points need only their own.
std::int64_t bucketOf(double coordinate) {
    return static_cast<std::int64_t>(std::floor(coordinate * 4096 + 0.5));
}

} // namespace

VertexWelder::VertexWelder(IdVector<VertexId, Vec2>& vertices, std::size_t expectedCount)
    : vertices_(vertices), firstInSlot_(std::bit_ceil(expectedCount + 1), none) {}

std::size_t VertexWelder::slotOf(std::int64_t bucketX, std::int64_t bucketY) const {
    return mixBits(mixBits(bucketX) + bucketY) & (firstInSlot_.size() - 1);
}

VertexId VertexWelder::weld(Vec2 point) {
    for (auto y = bucketOf(point.y - weldTolerance); y <= bucketOf(point.y + weldTolerance); ++y)
        for (auto x = bucketOf(point.x - weldTolerance); x <= bucketOf(point.x + weldTolerance); ++x)
            for (std::uint32_t at = firstInSlot_[slotOf(x, y)]; at != none; at = nextInSlot_[at])
                if (lengthSquared(vertices_[VertexId{at}] - point) <= weldTolerance * weldTolerance)
                    return VertexId{at};
    const VertexId added = vertices_.add(point);
    std::uint32_t& first = firstInSlot_[slotOf(bucketOf(point.x), bucketOf(point.y))];
    nextInSlot_.push_back(std::exchange(first, index(added)));
    return added;
}

} // namespace roulis
