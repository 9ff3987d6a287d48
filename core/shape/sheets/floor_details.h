// The small things that the pieces of every form have: dimples, bumpers, numbers and windows.
#pragma once

#include "core/level/model/floor_relief.h"
#include "core/shape/board_plan.h"

namespace roulis {

/// Shallow cones at the start and the goals, on the sheet whose cells `isHere` accepts. They are
/// pressed into the relief, so that is here too.
class Dimples {
public:
    /// `originMm` is where the piece's own origin lies in the plan.
    Dimples(const Level& level, const BoardSize& size, Vec2 originMm,
            const std::function<bool(CellId)>& isHere);

    /// Their rims and tips, which the terraces must have among their corners.
    const Rings& corners() const { return corners_; }
    double depthAt(Vec2 point) const;
    /// How far the relief alone raises the floor.
    double liftAt(Vec2 point) const;

private:
    struct Cone {
        Vec2 tip;
        double radius;
        double depth;
    };

    std::vector<Cone> cones_;
    Rings corners_;
    FloorRelief relief_;
    Vec2 originMm_;
    double mmPerUnit_;
};

/// How far a curve of a piece may be from its chords, and what its corners are multiples of.
double curveToleranceMm(const BoardSize& size);
double latticeStepMm(const BoardSize& size, double reachMm);

Rings shiftedRings(Rings rings, Vec2 shift);

/// The walls and the standing bumpers of a cube or a cylinder, in the plan. A cylinder's seam has its walls
/// at one end only, since they wrap round to the other.
Rings standingRings(const Level& level, const BoardSize& size);

/// The strokes of the number. On an underside it is mirrored, to be read from below.
Rings numberRings(int number, Vec2 centre, double heightMm, bool isUnderneath);

/// A grille that is fine enough for the marble to roll on when the toy is upside down.
Rings coverWindows(const Box& area, const BoardSize& size);

} // namespace roulis
