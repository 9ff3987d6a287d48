#include "core/level/making/scrap.h"

#include "core/level/files/item_json.h"
#include "core/level/files/sketch_json.h"
#include "core/level/making/lattice_edits.h"
#include "core/level/model/sketched_level.h"

#include <algorithm>
#include <cmath>

namespace roulis {
namespace {

constexpr std::string_view scrapFormat = "roulis-selection";

template <class Thing>
void erasePositions(std::vector<Thing>& things, const std::vector<std::size_t>& doomed) {
    std::vector<Thing> kept;
    for (std::size_t at = 0; at < things.size(); ++at)
        if (!std::ranges::binary_search(doomed, at))
            kept.push_back(std::move(things[at]));
    things = std::move(kept);
}

template <class Thing>
void appendNoting(std::vector<Thing>& things, const Thing& thing, std::vector<std::size_t>& positions) {
    positions.push_back(things.size());
    things.push_back(thing);
}

double extraOfEdge(const Sketch& sketch, EdgeId edge) {
    return sketch.extras.empty() ? 0 : sketch.extras[index(edge)];
}

std::optional<EdgeId> edgeUnderWall(const Sketch& sketch, const CellLocator& locator, const FreeWall& wall) {
    if (wall.chain.size() != 2)
        return std::nullopt;
    const Curve curve{wall.chain[0].at, wall.chain[1].at, wall.chain[0].bulge};
    const std::optional<EdgeId> edge = edgeAlong(locator, curve.chord());
    const bool alike = edge && distance(sketch.curveOf(*edge).middle(), curve.middle()) < curveTolerance &&
                       extraOfEdge(sketch, *edge) == wall.extra;
    return alike ? edge : std::nullopt;
}

} // namespace

Scrap scrapOf(const Level& level, const Selection& selection) {
    Scrap scrap;
    const Sketch sketch = sketchOf(level);
    for (const EdgeId edge : selection.edges) {
        const Curve curve = sketch.curveOf(edge);
        scrap.walls.push_back({{{curve.from, curve.bulge}, {curve.to}}, extraOfEdge(sketch, edge)});
    }
    for (const std::size_t wall : selection.walls)
        scrap.walls.push_back(sketch.walls[wall]);
    for (const std::size_t mark : selection.marks)
        scrap.marks.push_back(level.marks[mark]);
    Level holder{.maze = level.maze, .drawn = level.drawn};
    for (const std::size_t item : selection.items)
        holder.items.push_back(level.items[item]);
    shapeSurfaces(holder);
    scrap.items = std::move(holder.items);
    return scrap;
}

void removeSelection(Draft& draft, const Selection& selection) {
    for (const EdgeId edge : selection.edges)
        draft.sketch.lattice->setOpen(edge, true);
    erasePositions(draft.sketch.walls, selection.walls);
    erasePositions(draft.level.items, selection.items);
    erasePositions(draft.level.marks, selection.marks);
    if (!selection.items.empty())
        draft.level.scatter.reset();
}

Selection addScrap(Draft& draft, const Scrap& scrap) {
    Sketch& sketch = draft.sketch;
    Selection added;
    std::optional<CellLocator> locator;
    if (sketch.lattice && !scrap.walls.empty())
        locator.emplace(sketch.lattice->sharedGraph());
    for (const FreeWall& wall : scrap.walls) {
        const std::optional<EdgeId> edge = locator ? edgeUnderWall(sketch, *locator, wall) : std::nullopt;
        if (!edge) {
            appendNoting(sketch.walls, wall, added.walls);
        } else if (!locator->graph().edge(*edge).onOutline()) {
            sketch.lattice->setOpen(*edge, false);
            added.edges.push_back(*edge);
        }
    }
    std::ranges::sort(added.edges);
    added.edges.erase(std::unique(added.edges.begin(), added.edges.end()), added.edges.end());
    for (const Item& item : scrap.items)
        appendNoting(draft.level.items, item, added.items);
    for (const FloorMark& mark : scrap.marks)
        appendNoting(draft.level.marks, mark, added.marks);
    if (!scrap.items.empty())
        draft.level.scatter.reset();
    return added;
}

Scrap changedScrap(Scrap scrap, const Similarity& change) {
    for (FreeWall& wall : scrap.walls)
        wall.chain = change(std::move(wall.chain));
    for (Item& item : scrap.items)
        item = change(std::move(item));
    for (FloorMark& mark : scrap.marks)
        for (Chain& chain : mark.chains)
            chain = change(std::move(chain));
    return scrap;
}

Box boundsOf(const Scrap& scrap) {
    Box box;
    const auto include = [&](const Box& part, Vec2 offset = Vec2(0)) {
        box = {glm::min(box.min, part.min + offset), glm::max(box.max, part.max + offset)};
    };
    for (const FreeWall& wall : scrap.walls)
        include(boundsOf(wall.chain, Closure::open));
    for (const Item& item : scrap.items) {
        include({Vec2(-item.radius), Vec2(item.radius)}, item.position);
        include(boundsOf(item.shape, Closure::closed), item.position);
    }
    for (const FloorMark& mark : scrap.marks)
        for (const Chain& chain : mark.chains)
            include(boundsOf(chain, mark.closure()));
    return box;
}

std::string scrapJson(const Scrap& scrap) {
    return jsonObject({{"format", jsonText(scrapFormat)},
                       {"version", "1"},
                       {"walls", freeWallsJson(scrap.walls)},
                       {"items", itemsJson(scrap.items)},
                       {"marks", marksJson(scrap.marks)}},
                      JsonLayout::indented);
}

Result<Scrap> parseScrap(std::string_view text) {
    return readJson(text, [](Json json) {
        json.formatVersion(scrapFormat, 1);
        return Scrap{readFreeWalls(json["walls"]), readItems(json["items"]), readFloorMarks(json["marks"])};
    });
}

} // namespace roulis
