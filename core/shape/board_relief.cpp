#include "core/shape/board_relief.h"

#include "core/level/model/floor_relief.h"
#include "core/level/model/walls.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace roulis {
namespace {

constexpr double finestReliefStep = 0.1;
constexpr double mostReliefSquares = 200'000;

double stepOverRelief(const FloorRelief& relief) {
    double area = 0;
    for (const FloorRelief::Patch& patch : relief.patches())
        area += patch.box.size().x * patch.box.size().y;
    return std::max(finestReliefStep, std::sqrt(area / mostReliefSquares));
}

} // namespace

ReliefRoom roomForRelief(const Level& level, double mmPerUnit) {
    const FloorRelief relief(level);
    const double step = stepOverRelief(relief);
    ReliefRoom room;
    const auto include = [&](Vec2 point) {
        const double liftMm = relief.at(point).height * mmPerUnit;
        room = {std::max(room.belowMm, -liftMm), std::max(room.aboveMm, liftMm)};
    };
    for (const FloorRelief::Patch& patch : relief.patches()) {
        include(patch.item.position);
        const glm::ivec2 last = glm::ceil(patch.box.size() / step);
        for (int y = 0; y <= last.y; ++y)
            for (int x = 0; x <= last.x; ++x)
                include(patch.box.min + Vec2(x, y) * step);
    }
    return room;
}

BoardSize withRoomForRelief(const Level& level, BoardSize size) {
    const ReliefRoom room = roomForRelief(level, size.mmPerUnit);
    size.floorMm += room.belowMm;
    size.wallHeightMm += room.aboveMm;
    return size;
}

Rings reliefMesh(const FloorRelief& relief, const Box& within, double mmPerUnit,
                 std::span<const Dent> dents) {
    constexpr double roundDent = 0.33;
    const double step = stepOverRelief(relief);
    std::set<std::pair<int, int>> squares;
    for (const FloorRelief::Patch& patch : relief.patches()) {
        if (!patch.box.overlaps(within))
            continue;
        const glm::ivec2 first = glm::floor(patch.box.min / step) - 1.0;
        const glm::ivec2 last = glm::ceil(patch.box.max / step);
        for (int y = first.y; y <= last.y; ++y)
            for (int x = first.x + ((first.x + y) & 1); x <= last.x;
                 x += 2) // Half of them have all the sides.
                squares.emplace(x, y);
    }
    Rings rings;
    for (const auto& [x, y] : squares) {
        const Box square{Vec2(x, y) * (step * mmPerUnit), Vec2(x + 1, y + 1) * (step * mmPerUnit)};
        if (std::ranges::none_of(dents, [&](const Dent& dent) {
                return distance(glm::clamp(dent.at, square.min, square.max), dent.at) < roundDent * mmPerUnit;
            }))
            rings.push_back(boxRing(square));
    }
    return rings;
}

ReliefRoom bendFloors(const BoardPlan& plan, std::span<Solid* const> solids, double floorTopMm,
                      double unitsPerMm) {
    if (!hasRelief(plan.level()))
        return {};
    const FloorRelief relief(plan.level());
    const double scale = plan.size().mmPerUnit;
    const auto isFloor = [&](glm::vec3 vertex) { return vertex.z < (floorTopMm + 1e-3) * unitsPerMm; };
    const auto liftMm = [&](glm::vec3 vertex) {
        return relief.at(Vec2(vertex) / (scale * unitsPerMm)).height * scale;
    };
    ReliefRoom room;
    for (const Solid* solid : solids)
        for (const glm::vec3 vertex : solid->vertices)
            if (const double lift = isFloor(vertex) ? liftMm(vertex) : 0; lift != 0)
                room = {std::max(room.belowMm, -lift), std::max(room.aboveMm, lift)};
    for (Solid* solid : solids)
        for (glm::vec3& vertex : solid->vertices)
            if (vertex.z > 0)
                vertex.z = static_cast<float>(
                    vertex.z +
                    (room.belowMm + (isFloor(vertex) ? liftMm(vertex) : room.aboveMm)) * unitsPerMm);
    return room;
}

Rings brinkOpenings(const BoardPlan& plan, std::span<const EdgeId> brinks, double growthMm) {
    if (brinks.empty())
        return {};
    const Walls walls(plan.level());
    const BoardSize& size = plan.size();
    const double reachMm = 1.05 * size.rimMm() + growthMm;
    Rings cut;
    std::vector<Box> boxes;
    std::set<VertexId> ends;
    for (const EdgeId brink : brinks) {
        const Segment line = walls.graph().segment(brink);
        const Vec2 from = line.from * size.mmPerUnit;
        const Vec2 to = line.to * size.mmPerUnit;
        const Vec2 side = leftOf(normalize(to - from));
        // It runs a little on, so that the pieces of a straight edge leave no hair of frame between them.
        const Vec2 on = normalize(to - from) * (size.wallMm / 8);
        cut.push_back({from - on - side * reachMm, to + on - side * reachMm, to + on + side * size.wallMm,
                       from - on + side * size.wallMm});
        boxes.push_back(
            Box{glm::min(line.from, line.to), glm::max(line.from, line.to)}.grown(reachMm / size.mmPerUnit));
        for (const VertexId end : {walls.graph().edge(brink).from, walls.graph().edge(brink).to})
            if (!ends.insert(end).second)
                plan.addCircle(cut, walls.graph().vertex(end) * size.mmPerUnit, reachMm);
    }
    const BoxTree near(boxes);
    Rings standing;
    for (const Stretch& wall : walls.all()) {
        const double halfMm = size.wallMm / 2 + wall.extra * size.mmPerUnit + growthMm;
        const Box box{glm::min(wall.line.from, wall.line.to), glm::max(wall.line.from, wall.line.to)};
        if (!near.touching(box.grown(halfMm / size.mmPerUnit)).empty())
            standing.push_back(plan.band(
                std::array{wall.line.from * size.mmPerUnit, wall.line.to * size.mmPerUnit}, halfMm));
    }
    return plan.tidied(std::move(cut), std::move(standing));
}

} // namespace roulis
