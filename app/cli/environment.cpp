#include "app/cli/environment.h"

#include "core/base/text.h"
#include "core/formats/formats.h"
#include "core/game/world/observation.h"
#include "core/game/world/step.h"
#include "core/level/files/item_json.h"
#include "core/level/making/reseed.h"
#include "core/level/model/level_hash.h"
#include "core/level/reach/way.h"

#include <algorithm>

namespace roulis::cli {
namespace {

std::string pairJson(Vec2 pair) {
    return jsonArrayOf(std::array{pair.x, pair.y}, jsonNumber);
}

std::string eventJson(const Event& event, std::int64_t tick) {
    return jsonObject({{"kind", jsonText(eventName(event.kind))},
                       {"tick", std::to_string(tick)},
                       {"position", pairJson(event.position)},
                       {"speed", jsonNumber(event.speed)},
                       {"item", event.item == noItem ? "null" : std::to_string(event.item)}});
}

std::string itemStateJson(const ItemState& item) {
    return jsonObject({{"position", pairJson(item.position)}, {"present", item.present ? "true" : "false"}});
}

/// A misspelt member would otherwise leave the board level without a word.
void allowOnly(Json request, const std::vector<std::string_view>& members) {
    for (const std::string& key : request.keys())
        if (std::ranges::find(members, key) == members.end())
            request.refuse(unknownName("member", key, members).value());
}

} // namespace

Environment::Environment(const Level& level, Rules rules)
    : fileCourse_(std::make_shared<const Course>(level)), world_(fileCourse_, rules) {}

std::string Environment::answer(std::string_view line) {
    struct Operation {
        std::string_view name;
        std::string (Environment::*run)(Json);
    };
    static constexpr std::array<Operation, 6> operations{{{"reset", &Environment::reset},
                                                          {"step", &Environment::advance},
                                                          {"save", &Environment::save},
                                                          {"restore", &Environment::restore},
                                                          {"forget", &Environment::forget},
                                                          {"describe", &Environment::describe}}};
    Result<std::string> reply = readJson(line, [this](Json request) {
        const Json name = request["op"];
        return (this->*name.require(findNamed<Operation>(operations, name.text(), "op"))->run)(request);
    });
    if (reply) // Parts of it are laid out as in a file. Within a JSON text, a line end is escaped.
        std::erase(*reply, '\n');
    return reply ? *reply : jsonObject({{"error", jsonText(reply.error().message)}});
}

std::string Environment::stateJson(std::span<const std::string> events) {
    if (!cells_ || numberedCourse_ != world_.course) {
        numberedCourse_ = world_.course;
        cells_.emplace(world_.level());
    }
    const Observation seen = observe(world_);
    return jsonObject({{"tick", std::to_string(seen.tick)},
                       {"seconds", jsonNumber(world_.seconds())},
                       {"seconds_left", jsonNumber(seen.secondsLeft)},
                       {"position", pairJson(seen.ball.position)},
                       {"height", jsonNumber(seen.height)},
                       {"velocity", pairJson(seen.ball.velocity)},
                       {"cell", std::to_string(index(cells_->cellOf(seen.ball.cell, seen.ball.position)))},
                       {"slope", pairJson(seen.slopeDegrees)},
                       {"items", jsonArrayOf(seen.items, itemStateJson)},
                       {"events", jsonArray(events)},
                       {"outcome", jsonText(outcomeName(seen.phase))},
                       {"hash", jsonText(hashText(seen.hash))}});
}

std::string Environment::reset(Json request) {
    allowOnly(request, {"op", "seed"});
    const std::optional<Json> seed = request.find("seed");
    world_ = seed ? World(seed->require(reseeded(fileCourse_->level, seed->unsigned64())), world_.rules)
                  : World(fileCourse_, world_.rules);
    return stateJson();
}

std::string Environment::advance(Json request) {
    allowOnly(request, {"op", "tilt", "hop", "ticks"});
    Input input{.hop = request.find("hop") && request["hop"].boolean()};
    if (const std::optional<Json> tilt = request.find("tilt")) {
        if (tilt->size() != 2)
            tilt->refuse("expected two numbers");
        input.tilt = quantiseTilt({tilt->at(0).number(), tilt->at(1).number()},
                                  world_.level().parameters.maxTiltDegrees);
    }
    const std::optional<Json> ticks = request.find("ticks");
    std::vector<std::string> events;
    for (auto left = ticks ? ticks->integer(0, maxTicksPerStep) : 1; left > 0 && !world_.isOver(); --left) {
        step(world_, input);
        for (const Event& event : world_.events)
            events.push_back(eventJson(event, world_.tick));
    }
    return stateJson(events);
}

std::string Environment::save(Json request) {
    allowOnly(request, {"op"});
    if (saved_.size() == maxSavedStates)
        request.refuse(fmt::format("at most {} states can be saved: forget some", maxSavedStates));
    saved_.emplace(++savesMade_, world_);
    return jsonObject({{"id", std::to_string(savesMade_)}});
}

std::map<std::int64_t, World>::iterator Environment::savedState(Json request) {
    allowOnly(request, {"op", "id"});
    const auto found = saved_.find(request["id"].integer(1, INT32_MAX));
    if (found == saved_.end())
        request["id"].refuse("no state is saved under it");
    return found;
}

std::string Environment::restore(Json request) {
    world_ = savedState(request)->second;
    return stateJson();
}

std::string Environment::forget(Json request) {
    saved_.erase(savedState(request));
    return jsonObject({{"saved", std::to_string(saved_.size())}});
}

std::string Environment::describe(Json request) {
    allowOnly(request, {"op"});
    const Level& level = world_.level();
    const auto anchorJson = [&](CellId cell) { return pairJson(level.graph().anchor(cell)); };
    const Way way = findWay(level);
    return jsonObject(
        {{"graph", std::string(trim(request.require(graphFormat.write(level, {})).bytes))},
         {"route", level.drawn ? jsonArrayOf(way.line, pairJson) : jsonArrayOf(way.cells, anchorJson)},
         {"way", jsonArrayOf(way.line, pairJson)},
         {"items", itemsJson(level.items)},
         {"ball_radius", jsonNumber(level.parameters.ballRadius)},
         {"wall_thickness", jsonNumber(level.parameters.wallThickness)},
         {"max_tilt", jsonNumber(level.parameters.maxTiltDegrees)},
         {"level_hash", jsonText(hashText(levelHash(level)))}});
}

} // namespace roulis::cli
