#include "core/maze/clipping/narrows.h"

#include "core/maze/clipping/faces.h"
#include "core/maze/convex.h"

#include <algorithm>
#include <map>

namespace roulis {
namespace {

/// A wall that stands nearer than this to the outline makes a slot.
constexpr double widestSlot = 0.5;
/// Any longer slot is a sliver.
constexpr double longestSlot = 0.75;
constexpr double slotSamplesPerUnit = 20;
/// Enough for the marble, even after the outline's arcs have become chords.
constexpr double narrowestNeck = 2 * (passageRadius + outlineSag);

struct Slot {
    double length = 0;
    double width = 0;

    /// So is a shorter one that is half as long again as it is wide.
    bool isSliver() const {
        return length > longestSlot || (length > longestSlot / 3 && length > 1.5 * width);
    }
};

double gapToOutline(std::span<const RoomSide> sides, Vec2 point, Vec2 way) {
    double gap = infinity;
    for (const auto& [line, onOutline, neighbour] : sides) {
        if (!onOutline || cross(way, line.from - point) > 0 || cross(way, line.to - point) <= 0)
            continue;
        if (const double away =
                cross(line.from - point, line.to - line.from) / cross(way, line.to - line.from);
            away >= 0)
            gap = std::min(gap, away);
    }
    return gap;
}

std::map<std::uint32_t, Slot> slotsByNeighbour(std::span<const RoomSide> sides) {
    std::map<std::uint32_t, Slot> slots;
    for (const auto& [line, onOutline, neighbour] : sides) {
        if (onOutline)
            continue;
        const Vec2 along = line.to - line.from;
        const int samples = 1 + static_cast<int>(slotSamplesPerUnit * line.length());
        for (int at = 0; at < samples; ++at) {
            const double gap =
                gapToOutline(sides, line.from + along * ((at + 0.5) / samples), leftOf(normalize(along)));
            if (gap < widestSlot) {
                slots[neighbour].length += line.length() / samples;
                slots[neighbour].width = std::max(slots[neighbour].width, gap);
            }
        }
    }
    return slots;
}

/// Whether the corner between two sides juts into the room towards the point, and is their nearest to it.
bool jutsTowards(const Segment& in, const Segment& out, Vec2 point) {
    const Vec2 way = point - out.from;
    const Vec2 before = in.to - in.from;
    const Vec2 after = out.to - out.from;
    return dot(way, before) >= 0 && dot(way, after) <= 0 && (cross(before, way) > 0 || cross(after, way) > 0);
}

/// The room widens on both sides of a neck, as it does not in a wedge.
bool makesNeck(std::span<const RoomSide> sides, std::size_t corner, std::size_t facing) {
    const auto lineAt = [&](std::size_t at) { return sides[at % sides.size()].line; };
    const Vec2 tip = lineAt(corner).from;
    const Segment side = lineAt(facing);
    const Vec2 nearest = nearestPoint(side, tip);
    if (distance(tip, nearest) >= narrowestNeck || cross(side.to - side.from, tip - side.from) <= 0 ||
        !jutsTowards(lineAt(corner + sides.size() - 1), lineAt(corner), nearest))
        return false;
    if (nearest == side.from)
        return jutsTowards(lineAt(facing + sides.size() - 1), side, tip);
    return nearest != side.to || jutsTowards(side, lineAt(facing + 1), tip);
}

} // namespace

std::vector<std::uint32_t> crowdingNeighbours(std::span<const RoomSide> sides) {
    std::vector<std::uint32_t> crowding;
    for (const auto& [neighbour, slot] : slotsByNeighbour(sides))
        if (slot.isSliver())
            crowding.push_back(neighbour);
    for (std::size_t corner = 0; corner < sides.size(); ++corner)
        for (std::size_t facing = 0; facing < sides.size(); ++facing)
            if (const RoomSide& wall = sides[sides[corner].onOutline ? facing : corner];
                !wall.onOutline && makesNeck(sides, corner, facing))
                crowding.push_back(wall.neighbour);
    return crowding;
}

} // namespace roulis
