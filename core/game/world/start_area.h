// The floor that a marble can roll over near the start, as a net of places. The marble's own physics finds
// them, so none is in a wall, whatever the board. Races depend on them: a change needs a new Rulebook.
#pragma once

#include "core/game/world/course.h"

#include <map>

namespace roulis {

class StartArea {
public:
    /// It ends at whatever a racer must not be set down beyond, such as a gate, a ramp or a goal.
    explicit StartArea(const Course& course);

    /// The first is the start.
    const std::vector<Ball>& places() const { return places_; }
    /// How far the marble must roll from this place to each.
    std::vector<double> distancesFrom(std::size_t place) const;
    /// The place at this point of the cell's sheet, or else one right beside it.
    std::optional<std::size_t> placeNear(CellId cell, Vec2 point) const;
    /// From one place to the next.
    double pitch() const { return pitch_; }

private:
    struct Link {
        std::size_t to;
        double length;
    };
    using Square = std::array<std::int64_t, 3>;

    Square squareOf(CellId cell, Vec2 point) const;
    std::size_t add(const Ball& place);
    void spreadFrom(std::size_t place);

    const Course& course_;
    double pitch_;
    std::vector<Ball> places_;
    std::vector<std::vector<Link>> links_;
    std::map<Square, std::size_t> bySquare_;
};

} // namespace roulis
