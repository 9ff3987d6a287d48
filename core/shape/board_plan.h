// A level as a real object, seen from above: its frame, walls, holes and screws, in millimetres.
#pragma once

#include "core/level/items/item_table.h"
#include "core/level/model/level.h"
#include "core/shape/channels.h"
#include "core/shape/fittings.h"
#include "core/shape/terraces.h"

namespace roulis {

/// Past this, files run to gigabytes.
constexpr std::uint32_t maxBoardCells = 250'000;

/// Holes and standing bumpers. One that patrols would stand for ever where the marble may have to pass.
inline bool canBeMade(const Item& item) {
    return traitsOf(item).swallows || (traitsOf(item).isSolid && item.patrol.empty());
}

/// Its cells. A drawn board's pieces may be of any size, so there it is the unit squares that it spans.
std::uint32_t roomCount(const Level& level);

struct BoardSize {
    double mmPerUnit;
    double ballMm;
    double clearanceMm;
    double wallMm;
    double wallHeightMm;
    double frameMm; ///< Beyond the outer wall.
    double floorMm;
    double screwMm;      ///< 0 for no screws.
    double grooveMm = 0; ///< The width that marks are cut into the floor with, or 0 to leave it bare.

    /// The narrowest opening that the marble passes freely.
    double passageMm() const { return ballMm + clearanceMm; }
    double rimMm() const { return wallMm / 2 + frameMm; }
};

/// Each region takes how far the material should grow beyond its true edge, which is how a laser's kerf is
/// made good. Since walls are round-ended lines, that is exact.
class BoardPlan {
public:
    /// Corners will be multiples of `finestStepMm`, or of its double, and so on if the board is very large.
    /// Curves stay within `toleranceMm`. The level must outlive the plan.
    static Result<BoardPlan> make(const Level& level, const BoardSize& size, double finestStepMm,
                                  double toleranceMm, Fittings fittings = {});

    /// The same, with its frame and its screws round these outlines.
    BoardPlan framing(Rings outlinesMm) const;

    const Level& level() const { return *level_; }
    const BoardSize& size() const { return size_; }
    const Fittings& fittings() const { return fittings_; }
    const Channels& channels() const { return channels_; }
    Vec2 startPlace() const { return startPoint(*level_) * size_.mmPerUnit; }
    std::vector<Vec2> goalPlaces() const { return inMillimetres({goalPoints(*level_)}).front(); }
    double stepMm() const { return stepMm_; }
    double toleranceMm() const { return toleranceMm_; }

    /// What the frame goes around.
    const Rings& silhouette() const { return silhouette_; }
    /// All that is inside the frame's outer edge.
    Rings body(double growthMm = 0) const;
    /// All that is inside the outer wall.
    Rings interior() const;
    /// Where the floor shows between the walls.
    Rings corridors(double growthMm = 0) const;
    /// The channels, as wide as the marble needs, and the open edges.
    Rings openings(double growthMm = 0) const;
    Rings bumpers(double growthMm = 0) const;
    /// Each has room, clear of the walls, for the marble to drop right through.
    Rings holes(double growthMm = 0) const;
    Rings screwHoles(double diameterMm, double growthMm = 0) const;
    /// In the lid, over the start: where a marble that has dropped through a hole goes back in.
    Rings lidOpening(double growthMm = 0) const;

    const std::vector<Vec2>& screws() const { return screws_; }
    std::size_t screwCount() const { return screws_.size(); }
    /// On the line this far inside the frame's outer edge: midway between where screws would go.
    std::vector<Vec2> sideMiddles(double insetMm) const;
    void addCircle(Rings& rings, Vec2 centre, double radiusMm) const;
    /// Anticlockwise round all that is near the line.
    Ring band(std::span<const Vec2> line, double halfWidthMm) const;

    /// The region less another, in rings that never cross or touch.
    Rings tidied(Rings region, Rings without = {}) const;
    Result<Terraces> lay(const std::vector<Rings>& regions, const Terraces::LevelRule& rule,
                         Progress* progress = nullptr) const;

private:
    BoardPlan(const Level& level, const BoardSize& size, double stepMm, double toleranceMm,
              Fittings fittings);

    Rings inMillimetres(Rings rings) const;
    std::vector<Rings> piecesAround(double distanceMm) const;
    void chooseSilhouette();
    void placeScrews();
    bool isNearChannel(Vec2 place, double distanceMm) const;
    Vec2 dropPlace(const Item& hole, CellId cell) const;

    const Level* level_;
    BoardSize size_;
    double stepMm_;
    double toleranceMm_;
    Fittings fittings_;
    Rings silhouette_;
    Channels channels_;
    std::vector<Vec2> screws_;
};

/// A screw slides through this, and cuts its own thread in that.
constexpr double looseScrewShare = 1.12;
constexpr double tightScrewShare = 0.88;

} // namespace roulis
