#include "core/level/files/sketch_json.h"

#include "core/base/text.h"
#include "core/level/files/board_json.h"
#include "core/level/model/mesh.h"
#include "core/maze/polygon_checks.h"
#include <array>

namespace roulis {

namespace {

struct MarkKindName {
    std::string_view name;
    FloorMark::Kind kind;
};

constexpr std::array<MarkKindName, 3> markKindNames{{{"line", FloorMark::Kind::line},
                                                     {"text", FloorMark::Kind::text},
                                                     {"picture", FloorMark::Kind::picture}}};

Knot readKnot(Json json) {
    if (json.size() != 2 && json.size() != 3)
        json.refuse("chain.knot"_id, "expected [x, y] or [x, y, bulge], found a list of {}", json.size());
    return {{readNumber(json.at(0), -maxCoordinate, maxCoordinate),
             readNumber(json.at(1), -maxCoordinate, maxCoordinate)},
            json.size() == 3 ? readNumber(json.at(2), -mostBulge, mostBulge) : 0};
}

std::vector<Chain> readChains(Json json, std::size_t& knotsLeft, std::size_t limit) {
    std::vector<Chain> chains;
    for (std::size_t at = 0; at < json.size(); ++at)
        chains.push_back(readChain(json.at(at), knotsLeft, limit));
    return chains;
}

std::vector<double> readEdgeNumbers(Json json, const std::optional<Maze>& lattice, double least,
                                    double most) {
    const std::size_t edges = lattice ? lattice->graph().edgeCount() : 0;
    if (json.size() != edges)
        json.refuse("sketch.edge-count"_id, "the board has {} edges, but there are {} numbers", edges,
                    json.size());
    std::vector<double> numbers;
    for (const Json number : json.elements())
        numbers.push_back(readNumber(number, least, most));
    return numbers;
}

} // namespace

std::string chainJson(const Chain& chain) {
    return jsonArrayOf(chain, [](const Knot& knot) {
        return knot.bulge == 0 ? pointJson(knot.at)
                               : jsonArrayOf(std::array{knot.at.x, knot.at.y, knot.bulge}, jsonNumber);
    });
}

Chain readChain(Json json, std::size_t& knotsLeft, std::size_t limit) {
    if (std::max<std::size_t>(json.size(), 1) > knotsLeft)
        json.refuse("chain.too-long"_id, "this is past the limit of {} stretches", limit);
    knotsLeft -= std::max<std::size_t>(json.size(), 1);
    Chain chain;
    for (const Json knot : json.elements())
        chain.push_back(readKnot(knot));
    return chain;
}

std::string freeWallsJson(std::span<const FreeWall> walls) {
    std::vector<std::string> rows;
    for (const FreeWall& wall : walls)
        rows.push_back(wall.extra == 0 ? chainJson(wall.chain)
                                       : jsonObject({{"points", chainJson(wall.chain)},
                                                     {"extra", jsonNumber(wall.extra)}}));
    return jsonArray(rows, JsonLayout::indented);
}

std::vector<FreeWall> readFreeWalls(Json json) {
    if (json.size() > maxStretches)
        json.refuse("chain.too-long"_id, "this is past the limit of {} stretches", maxStretches);
    // A wall has one more knot than it has stretches.
    std::size_t knotsLeft = maxStretches + json.size();
    std::vector<FreeWall> walls;
    for (const Json wall : json.elements()) {
        const std::optional<Json> extra = wall.isObject() ? wall.find("extra") : std::nullopt;
        walls.push_back({readChain(wall.isObject() ? wall["points"] : wall, knotsLeft, maxStretches),
                         extra ? readNumber(*extra, 0, mostExtraWidth) : 0});
    }
    return walls;
}

std::string sketchJson(const Sketch& sketch) {
    std::vector<JsonMember> members{{"start", pointJson(sketch.start)},
                                    {"goals", jsonArrayOf(sketch.goals, pointJson)}};
    if (!sketch.outlines.empty())
        members.push_back({"outlines", jsonArrayOf(sketch.outlines, chainJson)});
    if (!sketch.bulges.empty())
        members.push_back({"bulges", jsonArrayOf(sketch.bulges, jsonNumber)});
    if (!sketch.extras.empty())
        members.push_back({"extras", jsonArrayOf(sketch.extras, jsonNumber)});
    if (!sketch.walls.empty())
        members.push_back({"walls", freeWallsJson(sketch.walls)});
    return jsonObject(members, JsonLayout::indented);
}

Sketch readSketch(Json json, std::optional<Maze> lattice) {
    Sketch sketch{.lattice = std::move(lattice), .start = readPoint(json["start"])};
    for (const Json goal : json["goals"].elements())
        sketch.goals.push_back(readPoint(goal));
    std::size_t knotsLeft = maxStretches;
    if (const auto outlines = json.find("outlines"))
        sketch.outlines = readChains(*outlines, knotsLeft, maxStretches);
    if (const auto bulges = json.find("bulges"))
        sketch.bulges = readEdgeNumbers(*bulges, sketch.lattice, -mostBulge, mostBulge);
    if (const auto extras = json.find("extras"))
        sketch.extras = readEdgeNumbers(*extras, sketch.lattice, 0, mostExtraWidth);
    if (const auto walls = json.find("walls"))
        sketch.walls = readFreeWalls(*walls);
    return sketch;
}

std::string marksJson(std::span<const FloorMark> marks) {
    std::vector<std::string> rows;
    for (const FloorMark& mark : marks) {
        std::vector<JsonMember> members{
            {"kind", jsonText(markKindNames.at(static_cast<std::size_t>(mark.kind)).name)}};
        if (mark.width != 0)
            members.push_back({"width", jsonNumber(mark.width)});
        if (!mark.text.empty())
            members.push_back({"text", jsonText(mark.text)});
        members.push_back({"chains", jsonArrayOf(mark.chains, chainJson)});
        rows.push_back(jsonObject(members));
    }
    return jsonArray(rows, JsonLayout::indented);
}

std::vector<FloorMark> readFloorMarks(Json json) {
    constexpr double widestLine = 10;
    std::size_t knotsLeft = maxMarkKnots;
    std::vector<FloorMark> marks;
    for (const Json element : json.elements()) {
        FloorMark& mark = marks.emplace_back();
        mark.kind = element["kind"]
                        .require(findNamed<MarkKindName>(markKindNames, element["kind"].text(), "kind"))
                        ->kind;
        mark.chains = readChains(element["chains"], knotsLeft, maxMarkKnots);
        if (const auto width = element.find("width"))
            mark.width = readNumber(*width, 0, widestLine);
        if (const auto text = element.find("text")) {
            mark.text = text->text();
            if (mark.text.size() > maxMarkTextBytes)
                text->refuse("mark.long-text"_id, "a mark's text has at most {} bytes", maxMarkTextBytes);
        }
    }
    return marks;
}

} // namespace roulis
