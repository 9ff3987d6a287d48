// A cube as six plates that print flat. Every edge is mitred at 45 degrees, from the plate's underside
// through its walls to the outside of its cover, so the walls of two faces meet round the edge and the covers
// close over it.
#include "core/maze/sheets.h"
#include "core/shape/sheets/floor_details.h"
#include "core/shape/sheets/sheet_solids.h"

#include <algorithm>
#include <cmath>
#include <iterator>

namespace roulis {
namespace {

/// The face beyond a point on this one's edge.
int faceBeyond(int face, Vec2 onEdge) {
    const Vec3 point = facePose(face, 1).apply({onEdge, 0});
    int other = 0;
    while (other == face || std::abs(facePose(other, 1).inverse().apply(point).z) > 1e-6)
        ++other;
    return other;
}

/// Moves the vertices on the edge of a square outwards, by as much as they are above `level`.
void mitre(Solid& solid, const Box& square, double level) {
    for (glm::vec3& vertex : solid.vertices) {
        const Vec2 at(vertex);
        const Vec2 outwards =
            Vec2(glm::greaterThanEqual(at, square.max)) - Vec2(glm::lessThanEqual(at, square.min));
        vertex += glm::vec3(outwards * std::max(0.0, vertex.z - level), 0);
    }
}

class CubePlates {
public:
    CubePlates(const Level& level, const SheetOrder& order)
        : level_(level), size_(order.size), order_(order), standing_(standingRings(level, size_)),
          stepMm_(latticeStepMm(size_, 12 * level.graph().sheets().pitch * size_.mmPerUnit)),
          sideMm_(onLattice(level.graph().sheets().pitch * size_.mmPerUnit)) {}

    double sideMm() const { return sideMm_; }

    Result<FlooredSolid> plate(int face) const {
        enum Region { square, standing, numbers, creases };
        enum Kind { nothing, floorOverNumber, onFloor, wallOverNumber, inWall };
        enum Surface { underside, engraving, ground, top };
        const Vec2 origin = sheetOrigin(level_.graph(), face) * size_.mmPerUnit;
        const Dimples dimples(level_, size_, origin,
                              [&](CellId cell) { return sheetOf(level_.graph(), cell) == face; });
        const Box box{Vec2(0), Vec2(sideMm_)};
        Rings near = shiftedRings(standing_, -origin);
        std::erase_if(near, [&](const Ring& ring) { return !boundsOf({ring}).overlaps(box); });
        std::vector<Rings> regions{
            {boxRing(box)}, std::move(near), order_.isToy ? numbersUnder(face) : Rings(), dimples.corners()};
        regions[creases].push_back(hemOf(box));
        const auto kindOf = [](const Terraces::Inside& inside) -> int {
            if (!inside[square])
                return nothing;
            if (inside[numbers])
                return inside[standing] ? wallOverNumber : floorOverNumber;
            return inside[standing] ? inWall : onFloor;
        };
        const Result<Terraces> terraces = Terraces::lay(regions, kindOf, stepMm_, order_.progress);
        if (!terraces)
            return terraces.failure();
        const auto heightOf = [&](int surface, Vec2 at) {
            return surface == ground ? size_.floorMm - dimples.depthAt(at)
                                     : std::array{0.0, std::min(0.4, size_.floorMm / 4), 0.0,
                                                  size_.floorMm + size_.wallHeightMm}[surface];
        };
        FlooredSolid solid =
            raiseStrata(*terraces, {{0, slabsBetween(engraving, ground), slabsBetween(underside, ground),
                                     slabsBetween(engraving, top), slabsBetween(underside, top)},
                                    heightOf,
                                    {ground},
                                    1U << ground});
        solid.weld();
        mitre(solid, box, static_cast<float>(size_.floorMm));
        // Below the floor the whole plate shrinks, since the mitre there passes under walls.
        for (glm::vec3& vertex : solid.vertices)
            if (vertex.z < std::min(0.41, size_.floorMm / 3))
                vertex = Vec3(glm::mix(Vec2(vertex), box.centre(), 2 * (size_.floorMm - vertex.z) / sideMm_),
                              vertex.z);
        return solid;
    }

    Solid cover() const {
        enum Region { square, windows, creases };
        const Box box = Box{Vec2(0), Vec2(sideMm_)}.grown(onLattice(size_.wallHeightMm));
        const Box open = box.grown(-size_.floorMm);
        Rings hexagons = coverWindows(box, size_);
        std::erase_if(hexagons, [&](const Ring& ring) {
            return std::ranges::any_of(ring, [&](Vec2 corner) { return !open.overlaps({corner, corner}); });
        });
        if (!hexagons.empty())
            hexagons = shiftedRings(hexagons, box.centre() - boundsOf(hexagons).centre());
        const auto kindOf = [](const Terraces::Inside& inside) {
            return inside[square] && !inside[windows] ? 1 : 0;
        };
        Solid solid = raiseSolid(*Terraces::lay({{boxRing(box)}, hexagons, {hemOf(box)}}, kindOf, stepMm_),
                                 {0, size_.floorMm}, {}, 1);
        mitre(solid, box, 0);
        return solid;
    }

private:
    double onLattice(double length) const { return std::round(length / stepMm_) * stepMm_; }

    /// Only the triangles outside this are stretched by the mitre, so none is turned over.
    Ring hemOf(const Box& box) const { return boxRing(box.grown(-4 * stepMm_)); }

    /// The face's own in the middle, and by each edge that of the face which is glued there.
    Rings numbersUnder(int face) const {
        const double heightMm = std::min(8.0, sideMm_ / 8);
        Rings rings = numberRings(face + 1, Vec2(sideMm_ / 2), 1.5 * heightMm, true);
        for (const Vec2 way : {Vec2(1, 0), Vec2(0, 1), Vec2(-1, 0), Vec2(0, -1)})
            std::ranges::move(numberRings(faceBeyond(face, (way + 1.0) / 2.0) + 1,
                                          sideMm_ / 2 + way * (sideMm_ / 2 - heightMm), heightMm, true),
                              std::back_inserter(rings));
        return rings;
    }

    const Level& level_;
    BoardSize size_;
    SheetOrder order_;
    Rings standing_;
    double stepMm_;
    double sideMm_;
};

} // namespace

Result<Pieces> buildCube(const Level& level, const SheetOrder& order) {
    const CubePlates cube(level, order);
    if (cube.sideMm() < 4 * order.size.floorMm)
        return fail("solid.small-cube"_id,
                    "a cube of {:.4g} mm is too small for plates that are {:.4g} mm thick: use larger cells",
                    cube.sideMm(), order.size.floorMm);
    const auto placeOf = [&](int face, double heightMm) {
        return facePose(face, cube.sideMm()) * Pose{{0, 0, heightMm}};
    };
    Pieces pieces;
    for (int face = 0; face < cubeFaces; ++face) {
        Result<FlooredSolid> plate = cube.plate(face);
        if (!plate)
            return plate.failure();
        pieces.push_back(
            {fmt::format("face-{}", face + 1), std::move(*plate), placeOf(face, -order.size.floorMm)});
    }
    if (!order.isToy)
        return pieces;
    const Solid cover = cube.cover();
    for (int face = 0; face < cubeFaces; ++face)
        pieces.push_back(
            {fmt::format("cover-{}", face + 1), {cover}, placeOf(face, order.size.wallHeightMm)});
    return pieces;
}

} // namespace roulis
