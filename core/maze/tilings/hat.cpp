// The hat of Smith, Myers, Kaplan and Goodman-Strauss, by its substitution of two clusters. The lesser
// cluster of each order is the greater one without its last part. Every board is cut from the middle of one
// huge cluster, and only the parts that reach the board are ever taken apart.
#include "core/maze/cut.h"
#include "core/maze/tilings/tilings.h"
#include "core/maze/usable_doors.h"
#include "core/maze/vertex_welder.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace roulis {
namespace {

/// Steps east, and steps at 60 degrees to that. Every corner of the tiling is a whole number of each.
using TriangularPoint = glm::ivec2;
using HatCorners = std::array<TriangularPoint, 14>;

// clang-format off
constexpr HatCorners plainHat{{{0, 0}, {1, 0}, {1, 1}, {3, 0}, {4, 1}, {3, 2}, {3, 3},
                               {1, 4}, {0, 6}, {-1, 6}, {-1, 5}, {-1, 4}, {0, 3}, {-1, 2}}};
/// With the plain one, it is the first lesser cluster.
constexpr HatCorners mirroredHat{{{-5, 4}, {-3, 3}, {-3, 2}, {-2, 1}, {-1, 0}, {0, 0}, {-1, 2},
                                  {0, 3}, {-1, 4}, {-1, 5}, {-3, 6}, {-4, 5}, {-5, 6}, {-6, 6}}};
// clang-format on

/// Even the short sides are then doors for the marble.
constexpr double hatStep = 0.85;
constexpr double hatArea = 8 * std::numbers::sqrt3 * hatStep * hatStep;
/// A cluster of this order covers the longest board.
constexpr int topOrder = 13;
constexpr std::size_t partCount = 7;
constexpr std::size_t lesserPart = 3;

/// A turn by some sixths of a circle, and then a shift.
struct HatPose {
    int sixths = 0;
    TriangularPoint shift{0};

    TriangularPoint operator()(TriangularPoint point) const {
        for (int turn = 0; turn < sixths; ++turn)
            point = {-point.y, point.x + point.y};
        return point + shift;
    }
    HatPose operator*(const HatPose& inner) const {
        return {(sixths + inner.sixths) % 6, (*this)(inner.shift)};
    }
};

/// Each part after the first is turned, and hung by one of its four pegs on a peg of the part before.
struct HatJoint {
    int sixths;
    std::size_t ownPeg;
    std::size_t earlierPeg;
};

constexpr std::array<HatJoint, partCount - 1> hatJoints{
    {{1, 2, 0}, {2, 2, 0}, {0, 1, 1}, {4, 2, 2}, {5, 2, 0}, {0, 2, 0}}};

Vec2 onPlane(TriangularPoint point) {
    return Vec2(point.x + point.y / 2.0, point.y * std::numbers::sqrt3 / 2) * hatStep;
}

struct HatCluster {
    std::array<HatPose, partCount> parts;
    std::array<TriangularPoint, 4> pegs;
    double reach; ///< From its middle, no less than to any of its hats' corners.

    TriangularPoint middle() const { return (pegs[0] + pegs[1] + pegs[2] + pegs[3]) / 4; }
};

HatCluster clusterAbove(const HatCluster& part) {
    HatCluster whole{};
    for (std::size_t at = 1; at < partCount; ++at) {
        const HatJoint joint = hatJoints[at - 1];
        whole.parts[at] = {joint.sixths, whole.parts[at - 1](part.pegs[joint.earlierPeg]) -
                                             HatPose{joint.sixths}(part.pegs[joint.ownPeg])};
    }
    whole.pegs = {whole.parts[1](part.pegs[3]), whole.parts[2](part.pegs[0]), whole.parts[4](part.pegs[3]),
                  whole.parts[6](part.pegs[0])};
    for (const HatPose& pose : whole.parts)
        whole.reach =
            std::max(whole.reach, length(onPlane(pose(part.middle()) - whole.middle())) + part.reach);
    return whole;
}

/// A narrower strip than this could fall apart.
Vec2 hatsAcross(int width, int height) {
    return glm::max(Vec2(width, height), 3.0);
}

class HatPatch {
public:
    explicit HatPatch(const TilingRequest& request)
        : half_(hatsAcross(request.width, request.height) * (std::sqrt(hatArea) / 2)),
          welder_(polygons.vertices, static_cast<std::size_t>(32 * half_.x * half_.y / hatArea)) {
        clusters_.push_back({{}, {plainHat[1], plainHat[3], plainHat[9], plainHat[13]}, 10 * hatStep});
        while (clusters_.size() <= topOrder)
            clusters_.push_back(clusterAbove(clusters_.back()));
        addCluster(topOrder, {0, -clusters_.back().middle()}, false);
    }

    Polygons polygons;

private:
    bool isNear(Vec2 point, double reach) const {
        return std::abs(point.x) <= half_.x + reach && std::abs(point.y) <= half_.y + reach;
    }

    void addCluster(int order, const HatPose& pose, bool lesser) {
        const HatCluster& cluster = clusters_[order];
        if (!isNear(onPlane(pose(cluster.middle())), cluster.reach))
            return;
        if (order == 0) {
            addHat(plainHat, pose);
            if (lesser)
                addHat(mirroredHat, pose);
            return;
        }
        for (std::size_t at = 0; at < partCount - (lesser ? 1 : 0); ++at)
            addCluster(order - 1, pose * cluster.parts[at], at == lesserPart);
    }

    void addHat(const HatCorners& hat, const HatPose& pose) {
        Vec2 sum{0};
        for (const TriangularPoint corner : hat)
            sum += onPlane(pose(corner));
        if (!isNear(sum / static_cast<double>(hat.size()), 0))
            return;
        for (const TriangularPoint corner : hat)
            polygons.corners.push_back(welder_.weld(onPlane(pose(corner))));
        polygons.closeCell();
    }

    Vec2 half_;
    VertexWelder welder_;
    std::vector<HatCluster> clusters_;
};

std::int64_t mostHats(int width, int height) {
    const Vec2 across = hatsAcross(width, height) + 1.0;
    return static_cast<std::int64_t>(across.x * across.y);
}

Result<CellGraph> makeHats(const TilingRequest& request) {
    if (request.isCancelled())
        return cancelled();
    const CellGraph graph = CellGraph::ofRooms(HatPatch(request).polygons);
    return cutGraph(graph, largestPart(graph, passableDoors(graph)));
}

} // namespace

const Tiling hatTiling{
    .name = "hat", .label = "Hats", .make = makeHats, .mostCells = mostHats, .drawn = true};

} // namespace roulis
