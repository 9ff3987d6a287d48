// What each marble does in a tick, and its way along the floor. These are inline, since calls between
// them would be a twentieth of a lone marble's tick.
#pragma once

#include "core/game/world/systems.h"
#include "core/level/model/floor_relief.h"

namespace roulis {

/// Watches one marble within the tick, so that however fast it goes it passes over nothing unseen.
class Referee final : public RollListener {
public:
    explicit Referee(const MarbleInPlay& watched) : marble(watched) {}

    void bounced(const Ball& /*ball*/, const Impact& impact) override { noteImpact(marble, impact); }
    bool entered(const Ball& ball) override { return marble.level().drawn || !winIfOnGoal(marble, ball); }
    bool touched(const Ball& ball, std::uint32_t item) override {
        if (item < firstLinkZone)
            return meetItem(marble, ball, item);
        return item == goalZone ? !winIfOnGoal(marble, ball) : meetLink(marble, ball, item - firstLinkZone);
    }
    void carried(const PlanMove& move) override {
        marble.transform.local = carriedBy(move, marble.transform.local);
    }
    Cylinder bumper(std::uint32_t item) const override {
        return cylinderOfBumper(marble.world, marble.item(item));
    }
    void turnBack(std::uint32_t item, double seconds) override {
        turnPatrolBack(marble.world, marble.item(item), seconds);
    }
    std::span<const SweptSegment> bars() const override {
        return marble.course().machinery ? marble.works().bars : std::span<const SweptSegment>();
    }
    void rolledOff(const Ball& ball, Vec2 outwards) override { tipOverEdge(marble, ball, outwards); }

    const MarbleInPlay& marble;
};

[[gnu::always_inline]] inline Motion::Kind kindOfMotion(const MarbleInPlay& marble) {
    using enum Motion::Kind;
    const World& world = marble.world;
    if (world.has<Sinking>(marble.entity))
        return sinking;
    if (world.tick == 0 && winIfOnGoal(marble, marble.ball))
        return resting;
    if (world.tick < marble.player.releaseTick)
        return resting;
    if (marble.course().jamsAtStart && marble.ball.position == startPoint(marble.level()))
        return resting;
    if (!marble.course().airspace)
        return rolling;
    return world.has<Overboard>(marble.entity)  ? drifting
           : world.has<Airborne>(marble.entity) ? flying
                                                : rolling;
}

/// Turns the marble as if it had rolled to its new place without slipping. A marble that takes off carries
/// this pose into its flight, where it is hashed.
[[gnu::always_inline]] inline void followBall(Pose& pose, const Ball& ball, double radius) {
    const Vec2 half = leftOf(ball.position - Vec2(pose.position)) * (0.5 / radius);
    const Rotation& was = pose.rotation;
    // Rotation(1, half.x, half.y, 0) * was, without the products of that zero.
    const Rotation turned(was.w - half.x * was.x - half.y * was.y, was.x + half.x * was.w + half.y * was.z,
                          was.y + half.y * was.w - half.x * was.z, was.z + half.x * was.y - half.y * was.x);
    pose = {{ball.position, radius}, normalize(turned)};
}

[[gnu::always_inline]] inline void finishRoll(const MarbleInPlay& marble) {
    const double radius = marble.parameters().ballRadius;
    if (const Ball& before = marble.player.motion.before; marble.run.raft)
        recoil(marble, {before.position, radius}, {marble.ball.velocity - before.velocity, 0});
    followBall(marble.transform.local, marble.ball, radius);
    if (marble.player.spentLink != noItem) [[unlikely]]
        leaveLink(marble);
    if (marble.course().airspace && isRolling(marble.world, marble.entity) && !marble.run.outcome)
        hopOrStay(marble);
}

[[gnu::always_inline]] inline void rollAlone(const MarbleInPlay& marble, const RollDriver* driver) {
    const Player& player = marble.player;
    Referee referee(marble);
    rollBall(marble.ball, pullOn(player, marble.ball), player.motion.constants, marble.course().walls,
             referee, driver);
    finishRoll(marble);
}

/// Works out what the marble does in this tick, and with which constants.
[[gnu::always_inline]] inline void planMotion(const MarbleInPlay& marble) {
    Player& player = marble.player;
    if (marble.run.endedTick) {
        player.motion.kind = Motion::Kind::resting;
        return;
    }
    if (marble.level().items.empty()) {
        player.motion.constants = marble.course().constants;
    } else {
        player.motion.constants = constantsUnderEffects(marble.level(), player);
        wearOffEffects(marble, marble.ball.position);
    }
    player.motion.kind = kindOfMotion(marble);
    if (marble.run.raft && player.motion.kind == Motion::Kind::rolling)
        feelDeck(marble);
}

/// Adds the pull of the floor under each rolling marble, on a level that has relief.
inline void feelRelief(MarblesInPlay marbles) {
    for (const MarbleInPlay& marble : marbles) {
        if (!marble.run.raft && !marble.course().machinery) // Otherwise it has been set afresh in this tick.
            marble.player.sway = Vec2(0);
        if (marble.player.motion.kind == Motion::Kind::rolling)
            marble.player.sway -=
                marble.course().relief->at(marble.ball.position).gradient * marble.parameters().gravity;
    }
}

/// As it has been planned, unless the marble is to roll where marbles collide.
[[gnu::always_inline]] inline void moveAlone(const MarbleInPlay& marble, const RollDriver* driver) {
    using enum Motion::Kind;
    const Motion& motion = marble.player.motion;
    if (motion.kind == rolling && !marble.world.rules.marblesCollide)
        rollAlone(marble, driver);
    else if (motion.kind == sinking)
        isRiding(marble.world, marble.entity) ? rideLink(marble) : sinkMarble(marble);
    else if (motion.kind == drifting)
        driftMarble(marble, motion.constants.mass);
    else if (motion.kind == flying && flyMarble(marble, motion.constants))
        winIfOnGoal(marble, marble.ball);
}

/// For those that moveAlone() has left.
inline void rollIntoEachOther(World& world, MarblesInPlay marbles) {
    std::vector<Referee> referees;
    referees.reserve(marbles.size());
    std::vector<std::unique_ptr<RollingBall>> rolls;
    std::vector<RollingBall*> bySeat;
    for (const MarbleInPlay& marble : marbles) {
        const Player& player = marble.player;
        bySeat.push_back(nullptr);
        if (player.motion.kind != Motion::Kind::rolling)
            continue;
        rolls.push_back(startRolling(marble.ball, pullOn(player, marble.ball), player.motion.constants,
                                     marble.course().walls, referees.emplace_back(marble)));
        bySeat.back() = rolls.back().get();
    }
    for (const MarbleImpact& impact :
         rollTogether(bySeat, world.level().parameters.ballRadius, world.solidPairs))
        for (const std::size_t seat : {impact.first, impact.second})
            world.events.push_back({Event::Kind::bounced, impact.position, impact.speed, noItem, seat});
    for (const Referee& referee : referees)
        finishRoll(referee.marble);
}

} // namespace roulis
