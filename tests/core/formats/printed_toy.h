// Measures printed pieces from their triangles, as the marble or a printer meets them.
#pragma once

#include "core/formats/sheets/sheet_print.h"
#include "core/level/reach/way.h"
#include "core/maze/sheets.h"
#include "core/maze/weave.h"
#include "tests/scenes/sheet_levels.h"

#include <gtest/gtest.h>

#include <cstdlib>

namespace roulis::toys {

constexpr double toyCellMm = 10;
constexpr double toyBallMm = 6;
/// Half of the usual clearance, less what the flat sides of a curve take.
constexpr double toyGapMm = 0.22;

using Corners = std::array<Vec3, 3>;

inline double distanceToTriangle(const Corners& corners, Vec3 point) {
    const Vec3 normal = normalize(glm::cross(corners[1] - corners[0], corners[2] - corners[0]));
    double toSides = infinity;
    bool isOver = true;
    for (int at = 0; at < 3; ++at) {
        const Vec3 side = corners[(at + 1) % 3] - corners[at];
        const Vec3 offset = point - corners[at];
        isOver = isOver && dot(glm::cross(side, offset), normal) >= 0;
        toSides = std::min(toSides,
                           length(offset - side * std::clamp(dot(offset, side) / dot(side, side), 0.0, 1.0)));
    }
    return isOver ? std::abs(dot(point - corners[0], normal)) : toSides;
}

/// Triangles with the boxes round them, so that most need not be measured.
class Obstacles {
public:
    explicit Obstacles(const Solid& solid) {
        for (const Solid::Triangle& triangle : solid.triangles) {
            const Corners corners{solid.vertices[triangle[0]], solid.vertices[triangle[1]],
                                  solid.vertices[triangle[2]]};
            faces_.push_back({corners, min(corners[0], min(corners[1], corners[2])),
                              max(corners[0], max(corners[1], corners[2]))});
        }
    }

    Obstacles near(Vec3 point, double reach) const { return along({point}, reach); }

    Obstacles along(const std::vector<Vec3>& path, double reach) const {
        Vec3 least(infinity);
        Vec3 most(-infinity);
        for (const Vec3 point : path) {
            least = min(least, point - reach);
            most = max(most, point + reach);
        }
        Obstacles few(Solid{});
        for (const Face& face : faces_)
            if (most.y > face.least.y && least.y < face.most.y && most.x > face.least.x &&
                least.x < face.most.x && most.z > face.least.z && least.z < face.most.z)
                few.faces_.push_back(face);
        return few;
    }

    bool touch(Vec3 centre, double radius) const {
        return std::ranges::any_of(faces_, [&](const Face& face) {
            return face.isNear(centre, radius) && distanceToTriangle(face.corners, centre) < radius;
        });
    }

    bool block(Vec3 from, Vec3 to, double radius) const {
        for (int step = 0; step <= 20; ++step)
            if (touch(mix(from, to, step / 20.0), radius))
                return true;
        return false;
    }

private:
    struct Face {
        Corners corners;
        Vec3 least;
        Vec3 most;

        bool isNear(Vec3 at, double reach) const {
            return at.x > least.x - reach && at.x < most.x + reach && at.y > least.y - reach &&
                   at.y < most.y + reach && at.z > least.z - reach && at.z < most.z + reach;
        }
    };

    std::vector<Face> faces_;
};

/// Rolls a ball through the assembled toy, as low as it will go. It cannot jump.
class BallInToy {
public:
    BallInToy(const Level& level, const Pieces& pieces)
        : level_(level), pieces_(pieces), toy_(assemble(pieces)) {}

    /// Of a ball that rests on the cell's sheet, whatever bridge is there.
    Vec3 centreOver(CellId cell, Vec2 point) const {
        const CellGraph& graph = level_.graph();
        if (graph.form() == BoardForm::cube)
            return inSpace(graph, cell, {point, restingMm / toyCellMm}) * toyCellMm;
        const int floor = floorAt(graph, point);
        return {(point - sheetOrigin(graph, floor)) * toyCellMm,
                pieces_[floor].place.position.z - pieces_[0].place.position.z + restingMm};
    }

    testing::AssertionResult follows(const Way& way) {
        std::optional<Vec3> last;
        for (const LineRun& run : runsOf(way)) {
            const Vec3 first = centreOver(run.cell, run.points.front());
            if (last && distance(*last, first) > 1e-3 && !crosses(*last, first, run))
                return testing::AssertionFailure() << "cannot enter cell " << index(run.cell);
            for (std::size_t at = 1; at < run.points.size(); ++at)
                if (!rolls(centreOver(run.cell, run.points[at - 1]), centreOver(run.cell, run.points[at]),
                           run.cell))
                    return testing::AssertionFailure() << "stuck in cell " << index(run.cell);
            last = centreOver(run.cell, run.points.back());
        }
        return testing::AssertionSuccess();
    }

    const Obstacles& toy() const { return toy_; }

    static constexpr double radiusMm = toyBallMm / 2 + toyGapMm;
    static constexpr double restingMm = toyBallMm / 2 + 0.25;

private:
    /// Round the edge of a cube, or through a hole to another floor.
    bool crosses(Vec3 from, Vec3 to, const LineRun& run) const {
        const Obstacles near = toy_.near(to, 3 * toyCellMm);
        if (level_.graph().form() != BoardForm::cube)
            return !near.block(from, to, radiusMm);
        const Vec3 edge = inSpace(level_.graph(), run.cell, {run.points.front(), 0}) * toyCellMm;
        for (int step = 0; step <= 10; ++step)
            if (near.touch(edge + normalize(mix(from, to, step / 10.0) - edge) * restingMm, radiusMm))
                return false;
        return true;
    }

    bool rolls(Vec3 from, Vec3 to, CellId cell) {
        constexpr double strideMm = 0.5;
        const Obstacles near =
            toy_.near((from + to) / 2.0 + Vec3(0, 0, riseMm_), distance(from, to) + 2 * radiusMm);
        const int steps = 1 + static_cast<int>(distance(from, to) / strideMm);
        const double mostMm = level_.graph().form() == BoardForm::weave ? strideMm : 0;
        for (int step = 1; step <= steps; ++step) {
            const double highest = riseMm_ + mostMm;
            for (riseMm_ = std::max(0.0, riseMm_ - mostMm);
                 near.touch(mix(from, to, 1.0 * step / steps) + Vec3(0, 0, riseMm_), radiusMm);
                 riseMm_ += 0.02)
                if (riseMm_ >= highest)
                    return false;
        }
        return !isUnderBridge(level_.graph(), cell) || riseMm_ < 1;
    }

    const Level& level_;
    const Pieces& pieces_;
    Obstacles toy_;
    double riseMm_ = 0;
};

/// Of the faces that look down more steeply than 45 degrees, and are higher than a shallow engraving.
inline double unsupportedAreaMm(const Solid& solid) {
    double area = 0;
    for (const Solid::Triangle& triangle : solid.triangles) {
        const Vec3 normal = solid.areaNormal(triangle);
        const bool isHigh =
            std::ranges::any_of(triangle, [&](std::uint32_t at) { return solid.vertices[at].z > 0.41; });
        area += isHigh && normalize(normal).z < -0.72 ? length(normal) / 2 : 0;
    }
    return area;
}

inline std::uint64_t toySeeds(std::uint64_t usual) {
    const char* const sweep = std::getenv("ROULIS_SWEEP");
    return sweep != nullptr ? std::strtoull(sweep, nullptr, 10) : usual;
}

/// A puzzle box needs an end on a rim.
inline Level toyLevel(std::string_view form, std::uint64_t seed) {
    Level level = scenes::sheetLevel(form, seed);
    if (form == "cylinder")
        level.goals = {CellId{0}};
    return level;
}

inline Level bareSheetLevel(std::string_view form, std::uint64_t seed) {
    Level level = toyLevel(form, seed);
    level.items.clear();
    return level;
}

} // namespace roulis::toys
