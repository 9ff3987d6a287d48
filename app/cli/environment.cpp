#include "app/cli/environment.h"

#include "core/base/text.h"
#include "core/formats/formats.h"
#include "core/game/world/step.h"
#include "core/level/files/item_json.h"
#include "core/level/making/generate.h"
#include "core/level/making/scatter.h"
#include "core/level/model/level_hash.h"
#include "core/level/reach/way.h"

#include <glm/trigonometric.hpp>

#include <algorithm>

namespace roulis::cli {
namespace {

std::string pairJson(Vec2 pair) {
    return jsonArrayOf(std::array{pair.x, pair.y}, jsonNumber);
}

std::string_view outcomeName(Phase phase) {
    return phase == Phase::won ? "won" : phase == Phase::outOfTime ? "out_of_time" : "playing";
}

std::string_view eventName(Event::Kind kind) {
    using enum Event::Kind;
    switch (kind) {
    case started:
        return "started";
    case bounced:
        return "bounced";
    case bumped:
        return "bumped";
    case collected:
        return "collected";
    case checkpoint:
        return "checkpoint";
    case fell:
        return "fell";
    case returned:
        return "returned";
    case hopped:
        return "hopped";
    case launched:
        return "launched";
    case landed:
        return "landed";
    case splashed:
        return "splashed";
    case effectEnded:
        return "effect_ended";
    case won:
        return "won";
    case outOfTime:
        return "out_of_time";
    }
    return {};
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

/// As a tilt would give it. At sea, the raft's roll and pitch are in it.
Vec2 deckSlopeDegrees(const World& world) {
    const Vec3 down = conjugate(worldPose(world, world.board).rotation) * Vec3(0, 0, -1);
    const double sine = length(Vec2(down));
    return sine == 0 ? Vec2(0) : Vec2(down) * (glm::degrees(std::atan2(sine, -down.z)) / sine);
}

std::string stateJson(const World& world, std::span<const std::string> events = {}) {
    return jsonObject({{"tick", std::to_string(world.tick)},
                       {"seconds", jsonNumber(world.seconds())},
                       {"seconds_left", jsonNumber(world.secondsLeft())},
                       {"position", pairJson(world.ball().position)},
                       {"height", jsonNumber(world.get<Transform>(world.marble).local.position.z)},
                       {"velocity", pairJson(world.ball().velocity)},
                       {"cell", std::to_string(index(world.ball().cell))},
                       {"slope", pairJson(deckSlopeDegrees(world))},
                       {"items", jsonArrayOf(itemStates(world), itemStateJson)},
                       {"events", jsonArray(events)},
                       {"outcome", jsonText(outcomeName(world.phase))},
                       {"hash", jsonText(hashText(hashWorld(world)))}});
}

/// A misspelt member would otherwise leave the board level without a word.
void allowOnly(Json request, const std::vector<std::string_view>& members) {
    for (const std::string& key : request.keys())
        if (std::ranges::find(members, key) == members.end())
            request.refuse(unknownName("member", key, members).value().message);
}

/// A maze that was drawn or imported, or that has items or props placed by hand, keeps its walls.
Result<Level> reseeded(Level level, std::uint64_t seed) {
    level.parameters.seaSeed = seed;
    if (!level.recipe || level.edited || !level.props.empty() || (!level.items.empty() && !level.scatter))
        return level;
    level.recipe->seed = seed;
    Result<Level> fresh = generateLevel(*level.recipe, level.parameters);
    if (fresh)
        fresh->times = level.times;
    if (fresh && level.scatter) {
        level.scatter->seed = seed;
        scatterItems(*fresh, *level.scatter);
    }
    return fresh;
}

} // namespace

Environment::Environment(Level level, Rules rules)
    : fileCourse_(std::make_shared<const Course>(std::move(level))), world_(fileCourse_, rules) {}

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

std::string Environment::reset(Json request) {
    allowOnly(request, {"op", "seed"});
    const std::optional<Json> seed = request.find("seed");
    world_ = seed ? World(seed->require(reseeded(fileCourse_->level, seed->unsigned64())), world_.rules)
                  : World(fileCourse_, world_.rules);
    return stateJson(world_);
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
    return stateJson(world_, events);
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
    return stateJson(world_);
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
    return jsonObject({{"graph", std::string(trim(request.require(graphFormat.write(level, {})).bytes))},
                       {"route", jsonArrayOf(way.cells, anchorJson)},
                       {"way", jsonArrayOf(way.line, pairJson)},
                       {"items", itemsJson(level.items)},
                       {"ball_radius", jsonNumber(level.parameters.ballRadius)},
                       {"wall_thickness", jsonNumber(level.parameters.wallThickness)},
                       {"max_tilt", jsonNumber(level.parameters.maxTiltDegrees)},
                       {"level_hash", jsonText(hashText(levelHash(level)))}});
}

} // namespace roulis::cli
