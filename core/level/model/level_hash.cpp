#include "core/level/model/level_hash.h"

#include "core/base/text.h"
#include "core/level/items/item_table.h"
#include "core/level/model/mesh.h"
#include "core/math/hash.h"

#include "core/level/model/free_board.h"
#include <charconv>

namespace roulis {
namespace {

void addProp(Hash& hash, const Prop& prop) {
    hash.add(prop.position, prop.rotationDegrees, prop.scale);
    for (const MeshPart& part : prop.mesh->parts)
        for (const auto& [a, b, c] : part.triangles)
            hash.add(part.positions[a], part.positions[b], part.positions[c]);
}

void addFreeBoard(Hash& hash, const FreeBoard& board) {
    hash.add(board.sketch.start);
    for (const Vec2 goal : board.sketch.goals)
        hash.add(goal);
    for (const WallCurve& wall : board.curves)
        hash.add(wall.curve.from, wall.curve.to, wall.curve.bulge, wall.extra);
}

} // namespace

// Records are kept under this number, so a field that is added later must leave it alone at its default.
std::uint64_t levelHash(const Level& level) {
    const Parameters& p = level.parameters;
    Hash hash;
    hash.add(hashMaze(level.maze), level.start, level.goals.size());
    for (const CellId goal : level.goals)
        hash.add(goal);
    hash.add(p.ballRadius, p.ballMass, p.wallThickness, p.gravity, p.friction, p.restitution, p.bounce,
             p.maxTiltDegrees, p.maxSpeed, level.times.limit.has_value(),
             level.times.limit.value_or(p.timePace));
    for (const Item& item : level.items) {
        hash.add(item.kind, item.position, item.radius, item.amount, item.seconds, item.speed,
                 item.patrol.size());
        for (const Vec2 offset : item.patrol)
            hash.add(offset);
        if (traitsOf(item).throws)
            hash.add(item.headingDegrees);
        if (item.onBridge)
            hash.add(item.onBridge);
        if (traitsOf(item).isMechanism || traitsOf(item).bendsFloor || item.mode != 0)
            hash.add(item.headingDegrees, item.length, item.wire, item.mode, item.inverted);
        for (const Knot& knot : item.shape)
            hash.add(knot.at, knot.bulge);
    }
    if (level.drawn)
        addFreeBoard(hash, *level.drawn);
    if (isAtSea(level))
        hash.add(p.scene, p.windMetresPerSecond, p.seaSeed, p.metresPerUnit);
    for (const Vec2 middle : level.openEdges.middles())
        hash.add(middle);
    if (hasFlight(level)) {
        hash.add(p.wallHeight);
        for (const Prop& prop : level.props)
            addProp(hash, prop);
    }
    return hash.value();
}

std::string hashText(std::uint64_t hash) {
    return fmt::format("{:016x}", hash);
}

Result<std::uint64_t> parseHash(std::string_view text) {
    std::uint64_t hash = 0;
    const char* const end = text.data() + text.size();
    if (text.size() != 16 || std::from_chars(text.data(), end, hash, 16).ptr != end)
        return fail("hash.form"_id, "{} is not 16 hexadecimal digits", inQuotes(text));
    return hash;
}

} // namespace roulis
