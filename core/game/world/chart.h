// The water around one mooring, on a coarse grid: how deep it is, and the quickest way in from everywhere.
#pragma once

#include "core/physics/raft/hull.h"

#include <vector>

namespace roulis {

class Chart {
public:
    /// It covers this far from the mooring, each way.
    Chart(const Anchorage& anchorage, double reachMetres);

    double reachMetres() const { return half_ * pitch_; }

    /// By the way that a raft would sail. It is longer from a shoal, and from off the chart.
    double metresToMooring(Vec2 place) const;
    /// The point about this much farther along that way.
    Vec2 ahead(Vec2 place, double metres) const;
    /// Whether a raft could be anywhere within this distance of the place.
    bool isOpenWater(Vec2 place, double metres) const;

    /// A place about this far out, or nearer where the way is slow. It has sea room and a fair wind for the
    /// mooring. If may be, it is near land, and the mooring's own island lies ahead all the way.
    Vec2 departure(double metres, double roomMetres) const;

private:
    struct Square {
        double ground = 0; ///< Its height.
        bool shoal = false;
        double effort = infinity; ///< Metres, with those to windward and near shoals counting for more.
        double metres = 0;
        std::size_t next = 0;
    };

    void flood(Vec2 downwind);
    bool isOnChart(glm::ivec2 place) const;
    std::size_t numberOf(glm::ivec2 place) const;
    std::size_t squareAt(Vec2 place) const;
    Vec2 centreOf(std::size_t square) const;

    double pitch_;
    int half_; ///< Squares on each side of the middle one.
    std::vector<Square> squares_;
    Vec2 towardsIsland_;
};

} // namespace roulis
