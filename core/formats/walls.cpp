// The neutral form of a board that has no lattice: an outline, and chains of lines and arcs.
#include "core/base/text.h"
#include "core/formats/formats.h"
#include "core/formats/wall_cleaning.h"
#include "core/level/files/board_json.h"
#include "core/level/files/item_json.h"
#include "core/level/files/parameters_json.h"
#include "core/level/files/sketch_json.h"
#include "core/level/model/sketched_level.h"
#include "core/shape/ring.h"
#include "core/shape/wall_chains.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>
#include <utility>

namespace roulis {
namespace {

constexpr int wallsVersion = 1;
constexpr auto wallsMembers =
    std::to_array<std::string_view>({"format", "version", "outline", "more_outlines", "walls", "start",
                                     "goals", "items", "marks", "parameters"});

bool recognisesWalls(std::string_view bytes) {
    return bytes.find("\"roulis-walls\"") != std::string_view::npos;
}

Chain readOutline(Json json, std::size_t& knotsLeft) {
    Chain outline = withoutRepeatedKnots(readChain(json, knotsLeft, maxStretches));
    if (outline.size() > 1 && outline.front().at == outline.back().at)
        outline.pop_back(); // Many programs close a ring by repeating its first point.
    if (outline.size() < 2)
        json.refuse("sketch.empty"_id, "the outline encloses nothing");
    return outline;
}

Sketch sketchFromWalls(Json json) {
    std::size_t knotsLeft = maxStretches;
    Sketch sketch{.outlines = {readOutline(json["outline"], knotsLeft)}, .start = readPoint(json["start"])};
    if (const auto more = json.find("more_outlines"))
        for (const Json outline : more->elements())
            sketch.outlines.push_back(readOutline(outline, knotsLeft));
    if (const auto walls = json.find("walls"))
        sketch.walls = readFreeWalls(*walls);
    if (const auto goals = json.find("goals"))
        for (const Json goal : goals->elements())
            sketch.goals.push_back(readPoint(goal));
    return sketch;
}

Imported wallsFromJson(Json json) {
    json.formatVersion("roulis-walls", wallsVersion);
    Phrases notices;
    Imported imported{json.require(levelFromCleanedSketch(sketchFromWalls(json), notices))};
    imported.warnings = std::move(notices);
    for (const std::string& key : json.keys())
        if (std::ranges::count(wallsMembers, key) == 0)
            imported.warnings.push_back(say("walls.unknown-member"_id,
                                            "{} is no part of this format, and is ignored", inQuotes(key)));
    Level& level = imported.level;
    if (const auto parameters = json.find("parameters"))
        level.parameters = readParameters(*parameters);
    if (const auto items = json.find("items"))
        level.items = readItems(*items);
    shapeSurfaces(level);
    if (const auto marks = json.find("marks"))
        level.marks = readFloorMarks(*marks);
    return imported;
}

Result<Imported> readWalls(std::string_view bytes) {
    return readJson(bytes, wallsFromJson);
}

/// The largest first. An even number of a border's edges meet at each corner, so every chain comes back.
std::vector<Chain> closedChains(std::span<const WallCurve> border) {
    std::vector<Chain> outlines;
    for (FreeWall& ring : wallChains(border)) {
        ring.chain.pop_back();
        outlines.push_back(std::move(ring.chain));
    }
    const auto largest = std::ranges::max_element(outlines, {}, [](const Chain& outline) {
        return std::abs(signedArea(flattened(outline, Closure::closed)));
    });
    std::rotate(outlines.begin(), largest, largest + 1);
    return outlines;
}

/// The same board, with free walls and outlines in the place of its lattice.
Sketch withoutLattice(const Level& level, Phrases& warnings) {
    Sketch sketch = sketchOf(level);
    if (!sketch.lattice)
        return sketch;
    std::vector<WallCurve> border;
    std::vector<WallCurve> inner;
    bool thickBorder = false;
    const BoardFinder board(level);
    for (const EdgeId edge : sketch.lattice->graph().edges()) {
        if (sketch.lattice->isOpen(edge))
            continue;
        const WallCurve wall{sketch.curveOf(edge), sketch.extras.empty() ? 0 : sketch.extras[index(edge)]};
        if (sketch.outlines.empty() && sketch.lattice->graph().edge(edge).onOutline()) {
            border.push_back({wall.curve});
            thickBorder = thickBorder || wall.extra > 0;
        } else if (sketch.outlines.empty() || board.meets(wall.curve)) {
            inner.push_back(wall);
        }
    }
    if (thickBorder)
        warnings.push_back(say("walls.thick-outline"_id,
                               "this format gives the outline the usual thickness, so it becomes thinner"));
    if (!border.empty())
        sketch.outlines = closedChains(border);
    std::ranges::move(std::exchange(sketch.walls, wallChains(inner)), std::back_inserter(sketch.walls));
    return sketch;
}

bool isTooLargeToRead(const Sketch& sketch, const Box& bounds) {
    std::size_t stretches = 0;
    for (const Chain& outline : sketch.outlines)
        stretches += outline.size();
    for (const FreeWall& wall : sketch.walls)
        stretches += std::max<std::size_t>(wall.chain.size(), 2) - 1;
    return stretches > maxStretches || std::max(bounds.size().x, bounds.size().y) > widestSketch;
}

Result<Exported> writeWalls(const Level& level, const ExportOptions& /*options*/) {
    Exported exported;
    const Sketch sketch = withoutLattice(level, exported.warnings);
    std::vector<JsonMember> members{{"format", jsonText("roulis-walls")},
                                    {"version", jsonNumber(wallsVersion)},
                                    {"outline", chainJson(sketch.outlines.front())}};
    if (sketch.outlines.size() > 1)
        members.push_back({"more_outlines", jsonArrayOf(std::span(sketch.outlines).subspan(1), chainJson)});
    members.push_back({"walls", freeWallsJson(sketch.walls)});
    members.push_back({"start", pointJson(sketch.start)});
    members.push_back({"goals", jsonArrayOf(sketch.goals, pointJson)});
    Level shaped = level;
    shapeSurfaces(shaped);
    members.push_back({"items", itemsJson(shaped.items)});
    if (!level.marks.empty())
        members.push_back({"marks", marksJson(level.marks)});
    if (level.parameters != Parameters{})
        members.push_back({"parameters", parametersJson(level.parameters)});
    exported.bytes = jsonObject(members, JsonLayout::indented) + '\n';
    if (isTooLargeToRead(sketch, level.graph().bounds()))
        exported.warnings.push_back(say("walls.too-large"_id,
                                        "Roulis will not read this file back: a board with free walls has at "
                                        "most {} stretches, and is at most {} units across",
                                        maxStretches, widestSketch));
    return exported;
}

} // namespace

const Format wallsFormat{"walls", "Free walls", ".json", recognisesWalls, readWalls, writeWalls};

} // namespace roulis
