#include "core/level/model/open_edges.h"

#include <algorithm>
#include <utility>

namespace roulis {

OpenEdges::OpenEdges(std::vector<Vec2> middles) {
    std::ranges::sort(middles, {}, [](Vec2 point) { return std::pair(point.x, point.y); });
    middles.erase(std::unique(middles.begin(), middles.end()), middles.end());
    if (!middles.empty())
        middles_ = std::make_shared<const std::vector<Vec2>>(std::move(middles));
}

bool OpenEdges::has(Vec2 middle) const {
    const std::span<const Vec2> all = middles();
    const auto first =
        std::ranges::partition_point(all, [&](Vec2 at) { return at.x < middle.x - openEdgeSlack; });
    const auto end =
        std::ranges::partition_point(all, [&](Vec2 at) { return at.x <= middle.x + openEdgeSlack; });
    return std::any_of(first, end, [&](Vec2 at) { return distance(at, middle) <= openEdgeSlack; });
}

OpenEdges OpenEdges::with(Vec2 middle, bool isOpen) const {
    std::vector<Vec2> changed(middles().begin(), middles().end());
    std::erase_if(changed, [&](Vec2 at) { return distance(at, middle) <= openEdgeSlack; });
    if (isOpen)
        changed.push_back(glm::round(middle * 1e4) / 1e4 + 0.0);
    return OpenEdges(std::move(changed));
}

bool OpenEdges::operator==(const OpenEdges& other) const {
    return std::ranges::equal(middles(), other.middles());
}

} // namespace roulis
