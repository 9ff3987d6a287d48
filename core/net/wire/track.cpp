#include "core/net/wire/track.h"

#include "core/level/files/level_json.h"
#include "core/level/model/mesh.h"
#include "core/level/reach/checks.h"
#include "core/level/reach/fit.h"
#include "core/level/reach/leaps.h"

#include <algorithm>
#include <utility>

namespace roulis {
namespace {

constexpr std::string_view rulebookKey = "simulation_version";

tl::unexpected<Error> tooMany(const Phrase& what, std::size_t count, std::size_t most) {
    return fail("track.too-many"_id, "the level has {} {}, and a race allows {}", count, what, most);
}

/// A few bytes can ask for millions of cells, so they are counted before anything is built.
std::int64_t cellsAskedFor(Json board) {
    if (const std::optional<Json> cells = board.find("cells"))
        return static_cast<std::int64_t>(cells->size());
    const std::optional<Json> mask = board.find("mask");
    if (!mask)
        return board["width"].integer(1, maxCells) * board["height"].integer(1, maxCells);
    std::int64_t cells = 0;
    for (const Json row : mask->elements())
        cells += std::ranges::count(row.text(), '.');
    return cells;
}

std::size_t knotsAskedFor(Json sketch) {
    std::size_t knots = 0;
    for (const std::string_view member : {"outlines", "walls"})
        if (const std::optional<Json> chains = sketch.find(member))
            for (const Json chain : chains->elements())
                knots += (chain.isObject() ? chain["points"] : chain).size();
    return knots;
}

Result<void> checkSizes(Json json) {
    for (const std::string_view unsent : {"recipe", "proof"})
        if (json.find(unsent))
            return fail("track.unsent"_id, "a level for a race has no {}", unsent);
    const std::optional<Json> sketch = json.find("sketch");
    if (const std::size_t knots = sketch ? knotsAskedFor(*sketch) : 0; knots > maxRacedKnots)
        return tooMany(say("track.knots"_id, "points on its free walls"), knots, maxRacedKnots);
    if (const std::int64_t cells = sketch && !json.find("board") ? 0 : cellsAskedFor(json["board"]);
        cells > maxRacedCells)
        return tooMany(say("track.cells"_id, "cells"), cells, maxRacedCells);
    if (const std::optional<Json> items = json.find("items"); items && items->size() > maxRacedItems)
        return tooMany(say("track.items"_id, "items"), items->size(), maxRacedItems);
    return {};
}

Result<void> checkCrowding(const Course& course, const std::function<bool()>& mayGoOn) {
    std::size_t triangles = 0;
    for (const Prop& prop : course.level.props)
        triangles += prop.mesh->triangleCount();
    if (triangles > maxRacedTriangles)
        return tooMany(say("track.triangles"_id, "triangles in its props"), triangles, maxRacedTriangles);

    // This also builds each cell's lists, so that no tick has to.
    for (const CellId cell : course.level.graph().cells()) {
        const Surroundings& near = course.walls.around(cell);
        const std::size_t things = near.walls.size() + near.curves.size() + near.goals.size() +
                                   near.painted.size() + near.doors.size() + near.zones.size() +
                                   near.bumpers.size();
        if (things > maxThingsNearCell)
            return tooMany(say("track.crowd"_id, "walls, doors and items near {}",
                               cellPhrase(course.level.graph(), cell)),
                           things, maxThingsNearCell);
        if (mayGoOn && !mayGoOn())
            return fail("track.slow"_id, "the level takes too long to prepare");
    }
    return {};
}

} // namespace

std::string trackText(Level level) {
    level.recipe.reset();
    level.proof.clear();
    return levelJson(level);
}

std::string trackTextUnder(Rulebook rulebook, std::string_view text) {
    return fmt::format("{},{}:{}}}", text.substr(0, text.rfind('}')), jsonText(rulebookKey),
                       rulebook.version);
}

Result<std::shared_ptr<const Course>> readTrack(std::string_view text, const std::function<bool()>& mayGoOn) {
    if (text.size() > maxLevelBytes)
        return tooMany(say("track.bytes"_id, "bytes"), text.size(), maxLevelBytes);
    Rulebook rulebook;
    Result<Level> level = readJson(text, [&](Json json) {
        if (const std::optional<Json> version = json.find(rulebookKey))
            rulebook = readRulebook(*version);
        if (const Result<void> sizes = checkSizes(json); !sizes)
            json.refuse(sizes.error());
        return readLevel(json);
    });
    if (!level)
        return level.failure();
    if (const Vec2 size = level->graph().bounds().size();
        level->drawn && (size.x * size.y > maxRacedCells || level->graph().cellCount() > 4 * maxRacedCells))
        return fail("track.large-drawing"_id,
                    "a drawn board for a race covers at most {} square units, in at most {} pieces",
                    maxRacedCells, 4 * maxRacedCells);
    if (doorRoute(*level).empty() && !canLeaveFloor(*level))
        return fail("track.no-route"_id, "the level has no route from its start to a goal");
    auto course = std::make_shared<const Course>(*level, rulebook);
    if (const Result<void> crowding = checkCrowding(*course, mayGoOn); !crowding)
        return crowding.failure();
    const Level& raced = course->level;
    if (!marbleMayStart(raced))
        return fail("track.tight-start"_id, "the marble does not fit in the start, {}",
                    cellPhrase(raced.graph(), raced.start));
    return course;
}

LevelPart partOf(std::string_view text, std::size_t offset) {
    const std::string_view bytes = text.substr(offset, levelPartBytes);
    return {static_cast<std::uint32_t>(text.size()),
            static_cast<std::uint32_t>(offset),
            {bytes.begin(), bytes.end()}};
}

Result<std::optional<std::string>> LevelAssembler::add(const LevelPart& part) {
    if (part.totalBytes > maxLevelBytes)
        return tooMany(say("track.bytes"_id, "bytes"), part.totalBytes, maxLevelBytes);
    if (part.offset == 0)
        text_.clear();
    if (part.offset != text_.size() || text_.size() + part.bytes.size() > part.totalBytes)
        return fail("track.stray-part"_id, "a part of the level is out of place");
    text_.append(part.bytes.begin(), part.bytes.end());
    if (text_.size() < part.totalBytes)
        return std::nullopt;
    return std::exchange(text_, {});
}

} // namespace roulis
