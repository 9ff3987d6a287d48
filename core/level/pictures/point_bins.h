// Numbered points on a board, binned so that those near a place are found quickly.
#pragma once

#include "core/math/vec.h"

#include <cstdint>
#include <vector>

namespace roulis {

class PointBins {
public:
    static constexpr std::uint32_t none = UINT32_MAX;

    explicit PointBins(Vec2 size)
        : last_(size / binSide), newest_(static_cast<std::size_t>(last_.x + 1) * (last_.y + 1), none) {}

    std::uint32_t count() const { return static_cast<std::uint32_t>(points_.size()); }
    Vec2 operator[](std::uint32_t number) const { return points_[number]; }

    std::uint32_t add(Vec2 point) {
        std::uint32_t& newest = newest_[slotOf(binOf(point))];
        older_.push_back(newest);
        newest = count();
        points_.push_back(point);
        return newest;
    }

    void removeLast() {
        newest_[slotOf(binOf(points_.back()))] = older_.back();
        older_.pop_back();
        points_.pop_back();
    }

    /// Calls `visit(number)` for each point that is less than `reach` away.
    template <class Visit>
    void forEachNear(Vec2 place, double reach, Visit visit) const {
        const glm::ivec2 low = binOf(place - reach);
        const glm::ivec2 high = binOf(place + reach);
        for (int y = low.y; y <= high.y; ++y)
            for (int x = low.x; x <= high.x; ++x)
                for (std::uint32_t number = newest_[slotOf({x, y})]; number != none; number = older_[number])
                    if (lengthSquared(points_[number] - place) < reach * reach)
                        visit(number);
    }

private:
    static constexpr double binSide = 2;

    glm::ivec2 binOf(Vec2 point) const {
        return glm::clamp(glm::ivec2(point / binSide), glm::ivec2(0), last_);
    }
    std::size_t slotOf(glm::ivec2 bin) const {
        return static_cast<std::size_t>(bin.y) * (last_.x + 1) + bin.x;
    }

    glm::ivec2 last_;
    std::vector<std::uint32_t> newest_; ///< For each bin.
    std::vector<std::uint32_t> older_;  ///< For each point, the one before it in its bin.
    std::vector<Vec2> points_;
};

} // namespace roulis
