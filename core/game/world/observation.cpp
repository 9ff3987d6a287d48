#include "core/game/world/observation.h"

#include <glm/trigonometric.hpp>

namespace roulis {
namespace {

/// Nothing in a run depends on it, so it may use the standard arc tangent.
Vec2 deckSlopeDegrees(SeatView seat) {
    const Vec3 down = conjugate(worldPose(seat.world(), seat.board()).rotation) * Vec3(0, 0, -1);
    const double sine = length(Vec2(down));
    return sine == 0 ? Vec2(0) : Vec2(down) * (glm::degrees(std::atan2(sine, -down.z)) / sine);
}

} // namespace

Observation observe(SeatView seat) {
    return {seat.tick(),
            seat.secondsLeft(),
            seat.ball(),
            seat.world().get<Transform>(seat.marble()).local.position.z,
            deckSlopeDegrees(seat),
            itemStates(seat),
            seat.phase(),
            hashBoard(seat)};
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
    case grounded:
        return "grounded";
    case rammed:
        return "rammed";
    case arrived:
        return "arrived";
    case effectEnded:
        return "effect_ended";
    case won:
        return "won";
    case outOfTime:
        return "out_of_time";
    case raftLaunched:
        return "raft_launched";
    case boarded:
        return "boarded";
    case tookHelm:
        return "helm";
    case overboard:
        return "overboard";
    case ashore:
        return "ashore";
    case enteredMaze:
        return "maze";
    case lit:
        return "lit";
    case rescued:
        return "rescued";
    case joined:
        return "joined";
    case left:
        return "left";
    case dropped:
        return "dropped";
    case lifted:
        return "lifted";
    case switched:
        return "switched";
    case ticked:
        return "ticked";
    case gateOpened:
        return "gate_opened";
    case gateShut:
        return "gate_shut";
    case flapped:
        return "flapped";
    case blown:
        return "blown";
    case attracted:
        return "attracted";
    case whirled:
        return "whirled";
    case slid:
        return "slid";
    case cracked:
        return "cracked";
    case crumbled:
        return "crumbled";
    case teleported:
        return "teleported";
    case loaded:
        return "loaded";
    case fired:
        return "fired";
    case goalOpened:
        return "goal_opened";
    }
    return {};
}

} // namespace roulis
