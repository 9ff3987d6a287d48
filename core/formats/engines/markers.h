// The start, the goals and the items, as every engine's format names and describes them.
#pragma once

#include "core/level/model/level.h"
#include "core/math/pose.h"

#include <string>
#include <vector>

namespace roulis {

/// One of an item's members in the level's file, and in that file's units.
struct MarkerField {
    enum class Type { number, truth, text, list };

    std::string key;
    std::string json;
    Type type;
    std::string text; ///< The same as `json`, except that a text has no quotes or escapes.
};

struct Marker {
    std::string name; ///< start, goal_0, hole_0, hole_1, ...
    std::string_view kind;
    Vec2 at;
    double radius = 0;
    std::vector<Vec2> outline = {}; ///< On the board, if it covers a shape or a cell.
    bool isSolid = false;
    std::vector<MarkerField> fields = {};
    Pose pose = {}; ///< Of the floor there, in space.
};

constexpr std::string_view startKind = "start";
constexpr std::string_view goalKind = "goal";

/// The start comes first, then the goals, the items in their order, and the top of each drop and lift.
std::vector<Marker> markersOf(const Level& level);

/// A JSON object of its kind and its fields.
std::string markerJson(const Marker& marker);

} // namespace roulis
