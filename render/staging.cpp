#include "render/staging.h"

#include "core/game/world/afloat.h"
#include "core/game/world/crossing.h"
#include "core/game/world/systems.h"
#include "core/math/portable.h"
#include "render/folding.h"
#include "render/passes/models.h"
#include "render/sea_scene.h"
#include "render/tells.h"

#include <cmath>

namespace roulis {
namespace {

constexpr double seaFieldOfViewDegrees = 44;
/// Enough for the horizon to sway. The rest shows on the board, where the player needs to see it.
constexpr double usualRollShare = 0.35;

/// A marble that moves further than this in a tick has been put back at a checkpoint.
double longestRoll(const Parameters& parameters) {
    return parameters.maxSpeed * tickSeconds * 2 + parameters.ballRadius;
}

/// Where a marble that was in this cell is for one that is at `to`, if that is just over a seam.
Pose besideSeams(const CellGraph& graph, CellId cell, const Pose& from, Vec3 to) {
    Pose nearest = from;
    if (!graph.hasSeams() || cell == outside)
        return nearest;
    for (const Border border : graph.borders(cell))
        if (const Pose carried = carriedBy(graph.carry(cell, border.edge), from);
            distance(carried.position, to) < distance(nearest.position, to))
            nearest = carried;
    return nearest;
}

RaftView raftView(const Raft& previous, const Raft& current, double share) {
    const double yard = std::remainder(current.boomRadians - pi / 2, pi);
    return {.pose = blend(previous.body.pose, current.body.pose, share),
            .velocity = current.body.velocity,
            .turnRadiansPerSecond = current.body.angularVelocity().z,
            // The yard swings square again as the wind comes ahead, instead of sweeping over the board.
            .yardRadians = yard * (1 - glm::smoothstep(0.9, pi / 2, std::abs(yard))),
            .canvas = current.canvas,
            .rudder = current.rudder};
}

/// Puts the frame's world on the first raft, with these shares of its roll and of its heave. The board stays
/// where it is at sea.
void ride(Frame& frame, SeaScene scene, double rollShare, double heaveShare) {
    const Level& level = *frame.level;
    const Pose& raft = scene.rafts.front().pose;
    const Vec3 bow = raft.rotation * Vec3(0, 1, 0);
    const Pose upright{.rotation = turnAbout({0, 0, 1}, std::atan2(-bow.x, bow.y))};
    const Rotation rotation = blend(upright, raft, rollShare).rotation;
    const Vec3 middle(level.graph().bounds().centre() * level.parameters.metresPerUnit, 0);
    const Vec3 pivot = deckOf(level, raft).apply(middle) - Vec3(0, 0, raft.position.z * (1 - heaveShare));
    const Pose before = std::exchange(scene.origin, {pivot - rotation * middle, rotation});
    frame.board = inWorld(scene, level, before) * frame.board;
    frame.sea = std::make_shared<SeaScene>(std::move(scene));
}

void showAfloat(Frame& frame, SeatView previous, SeatView current, double share) {
    const Raft& now = *raftOf(current);
    const Raft& before = raftOf(previous) != nullptr ? *raftOf(previous) : now;
    SeaScene scene{.seconds = glm::mix(before.seconds(), now.seconds(), share),
                   .rafts = {raftView(before, now, share)}};
    scene.origin = deckOf(current.level(), scene.rafts.front().pose);
    if (current.world().has<Overboard>(current.marble())) {
        const auto& overboard = current.world().get<Overboard>(current.marble());
        if (const double age = (overboard.ticksInWater + share) * tickSeconds; age < Splash::lastsSeconds)
            scene.splashes.push_back({overboard.splashAt, age});
    }
    ride(frame, std::move(scene), usualRollShare, 1);
}

Camera fittedToBall(Camera camera, Vec2 middle, double radius, double aspect) {
    const double spread = camera.halfHeight() / camera.distance * std::min(aspect, 1.0);
    camera.target = {middle, 0};
    camera.distance = radius / std::sin(std::atan(spread));
    return camera;
}

} // namespace

MarbleView placeOfMarble(SeatView seat) {
    return {.pose = seat.world().get<Transform>(seat.marble()).local,
            .cell = seat.ball().cell,
            .quarterTurns = seat.ball().quarterTurns,
            .isRiding = isRiding(seat.world(), seat.marble())};
}

MarbleView marbleBetween(const Level& level, const MarbleView& before, MarbleView now, double share) {
    const Pose from = besideSeams(level.graph(), before.cell, before.pose, now.pose.position);
    if (distance(from.position, now.pose.position) <= longestRoll(level.parameters))
        now.pose = blend(from, now.pose, share);
    return now;
}

MarbleView marbleView(SeatView previous, SeatView current, double share) {
    MarbleView view = marbleBetween(current.level(), placeOfMarble(previous), placeOfMarble(current),
                                    sunkShare(current) < sunkShare(previous) ? 1 : share);
    view.sunkShare = sunkShare(current);
    for (const Effect& effect : current.player().effects)
        if (effect.isActive())
            view.effects.push_back(effect.kind);
    showRules(view, current);
    return view;
}

void showWorld(Frame& frame, SeatView previous, SeatView current, double share) {
    frame.level = {current.world().course, &current.level()};
    frame.board = blend(previous.world().get<Transform>(previous.board()).local,
                        current.world().get<Transform>(current.board()).local, share);
    frame.marbles = {marbleView(previous, current, share)};
    frame.focus = focusOn(current.level(), frame.marbles.front());
    frame.items = itemStates(current);
    const std::vector<ItemState> before = itemStates(previous);
    if (before.size() == frame.items.size())
        for (std::size_t item = 0; item < before.size(); ++item) {
            ItemState& state = frame.items[item];
            state.position = glm::mix(before[item].position, state.position, share);
            // A phase that has wrapped round, or started again, is not blended.
            if (std::abs(state.phase - before[item].phase) < (state.phase == 0 ? 0.1 : 4))
                state.phase = glm::mix(before[item].phase, state.phase, share);
        }
    frame.sea.reset();
    if (raftOf(current) != nullptr)
        showAfloat(frame, previous, current, share);
}

void steadyHorizon(Frame& frame) {
    if (frame.sea)
        ride(frame, *frame.sea, 0, 1);
}

void showVoyage(Frame& frame, const World& previous, const World& current, double share, std::size_t seat,
                std::span<const Colour> stripes) {
    const Level& level = current.crossing->level;
    showLevel(frame, {current.crossing, &level});
    SeaScene scene{glm::mix(RaftUnderSail(previous, seat).raft.seconds(),
                            RaftUnderSail(current, seat).raft.seconds(), share)};
    for (std::size_t at = 0; at < current.seats(); ++at) {
        RaftView& raft = scene.rafts.emplace_back(
            raftView(RaftUnderSail(previous, at).raft, RaftUnderSail(current, at).raft, share));
        if (at < stripes.size())
            raft.stripes = stripes[at];
    }
    std::swap(scene.rafts.front(), scene.rafts[seat]);
    scene.origin = deckOf(level, scene.rafts.front().pose);
    frame.seconds = scene.seconds;

    // It looks over the yard, and lags a little in a turn.
    const Vec3 half = current.crossing->anchorage.hull.halfSize / level.parameters.metresPerUnit;
    const double size = std::max(half.x, half.y);
    frame.camera = {.target = {level.graph().bounds().centre(), size * 0.55},
                    .distance = size * 4.6,
                    .yawDegrees = -20 * scene.rafts.front().turnRadiansPerSecond,
                    .pitchDegrees = 11,
                    .fieldOfViewDegrees = 48};
    ride(frame, std::move(scene), 0, 0.4);
}

Vec3 seaPointInWorld(const Frame& frame, Vec3 metres) {
    return inWorld(seaSceneOf(frame), *frame.level, metres);
}

void showLevel(Frame& frame, std::shared_ptr<const Level> level) {
    frame.board = {};
    frame.marbles = {{.pose = {{startPoint(*level), level->parameters.ballRadius}}, .cell = level->start}};
    frame.focus.reset();
    frame.items.clear();
    frame.sea.reset();
    frame.level = std::move(level);
}

Camera framing(Camera camera, const Level& level, double aspect, const SheetView& view) {
    const Bulk bulk = bulkOf(level, view);
    const Box& bounds = bulk.footprint;
    const double extent = std::max(bounds.size().x, bounds.size().y);
    const bool showsHorizon = isAtSea(level) && !camera.orthographic;
    camera.fieldOfViewDegrees = showsHorizon ? seaFieldOfViewDegrees : Camera{}.fieldOfViewDegrees;
    Box box = bounds.grown(0.7 + extent * 0.035);
    if (bulk.sweep > 0)
        return fittedToBall(camera, bounds.centre(), bulk.sweep + 2 * level.parameters.wallHeight, aspect);
    if (bulk.bottom < 0) { // The floors below show beyond the near side.
        const Vec2 drop = Vec2(camera.forward()) * (bulk.bottom / std::max(-camera.forward().z, 0.3));
        box = {glm::min(box.min, box.min + drop), glm::max(box.max, box.max + drop)};
    }
    if (showsHorizon) {
        const Vec2 ahead = leftOf(Vec2(camera.right()));
        const Vec2 half = box.size() / 2.0;
        const double room = 0.7 * dot(glm::abs(ahead), half) + 2;
        const Vec2 far = box.centre() + ahead * (dot(glm::abs(ahead), half) + room);
        box.include(far);
    }
    return fitted(camera, box, aspect);
}

} // namespace roulis
