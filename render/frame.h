// Everything that one picture shows. The renderer keeps no other knowledge of the game or of the editor.
#pragma once

#include "core/level/items/item_type.h"
#include "core/level/model/level.h"
#include "core/math/pose.h"
#include "render/camera.h"

#include <memory>
#include <vector>

namespace roulis {

struct OpenSeaScene;
struct SeaScene;

/// sRGB, not premultiplied.
struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    bool operator==(const Colour&) const = default;
};

/// Each is a pattern in marble.frag.
enum class MarbleDesign { swirl, bands, spots, quarters, clouds, rivets, seam };

/// A marble's look, in place of the theme's.
struct MarbleSkin {
    MarbleDesign design;
    Colour body;
    Colour veins;
    double metallic = 0;

    bool operator==(const MarbleSkin&) const = default;
};

struct MarbleView {
    Pose pose; ///< In the level's plan, which on a flat board is the board's frame.
    /// Makes it a ghost: a see-through marble of this colour, which casts no shadow.
    std::optional<Colour> ghost;
    std::vector<ItemKind> effects; ///< The bonuses that act on it.
    double sunkShare = 0;          ///< From 0 on the floor to 1 out of sight in a hole.
    std::optional<Colour> paint;   ///< Replaces the theme's swirl, to tell a rival's solid marble apart.
    std::optional<MarbleSkin> skin = {};
    std::optional<MarbleFeel> feel = {}; ///< As its bonuses leave it. With none, it is the level's.
    CellId cell = outside;               ///< It says whether the marble is on a bridge or under it.
    std::uint8_t quarterTurns = 0;       ///< As in Ball.
    bool isRiding = false;               ///< From one floor to another.
};

/// A soft stroke that faces the eye: a piece of a trail or a track, or a spark.
struct Streak {
    struct End {
        Vec3 place; ///< As inBoardSpace() gives it.
        double width;
        Colour colour;
    };

    End from;
    End to;
};

/// Marks drawn on the board, such as the solution or what the pointer is over.
struct Overlay {
    /// Paint on the floor.
    struct CellTint {
        CellId cell;
        Colour colour;
    };
    /// A line on the floor, with round ends and corners.
    struct Ribbon {
        std::vector<Vec2> points;
        double width;
        Colour colour;
    };
    /// A see-through wall that sheathes the edge, whether or not a real wall stands there.
    struct EdgeMark {
        Segment segment;
        Colour colour;
    };
    /// A convex patch at floor level that need not be on the board.
    struct Patch {
        std::vector<Vec2> polygon;
        Colour colour;
    };

    std::vector<CellTint> cells;
    std::vector<Ribbon> ribbons;
    std::vector<EdgeMark> edges;
    std::vector<Patch> patches;
};

/// How to show a board that is not flat.
struct SheetView {
    /// Draws the plan itself: a cube's net, an unrolled drum, or floors side by side. Bridges still arch.
    bool unfolded = false;
    /// The floor in hand. Those above it are hidden, and the one below is ghosted. -1 follows the marble, or
    /// shows the stack.
    int floor = -1;
    Rotation turn{1, 0, 0, 0}; ///< Of a folded cube or drum about its middle, when no marble decides it.
};

/// What a marble in play decides.
struct SheetFocus {
    double floor = 0; ///< It is between two during a ride.
    Rotation turn{1, 0, 0, 0};
};

/// Levels and overlays are shared and never change, so the renderer knows from a pointer what is new.
struct Frame {
    std::shared_ptr<const Level> level;
    Camera camera;
    Pose board; ///< From the board's frame to the world's.
    std::vector<MarbleView> marbles;
    std::vector<std::shared_ptr<const Overlay>> overlays; ///< Later ones are drawn on top.
    double seconds = 0;                                   ///< For whatever moves by itself.
    /// One for each of the level's items. With none, they are drawn as in the editor.
    std::vector<ItemState> items;
    /// Confetti flies from the first marble for the first few of these.
    std::optional<double> secondsSinceWin;
    bool minimap = false; ///< Adds the whole board, from above, in the bottom left corner.
    /// Where a sea level is. With none, its raft lies at anchor, as in the editor.
    std::shared_ptr<const SeaScene> sea;
    /// Takes the place of the level, and of all else but the camera and the time.
    std::shared_ptr<const OpenSeaScene> openSea;
    std::vector<Streak> streaks = {};
    SheetView sheets = {};
    std::optional<SheetFocus> focus = {};
};

} // namespace roulis
