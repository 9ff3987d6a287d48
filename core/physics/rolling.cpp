#include "core/physics/rolling.h"

namespace roulis {
namespace {

/// When these run out the marble stops: no test is ever skipped.
constexpr int eventsPerTick = 1024;

/// A contact that the marble has moved less than this from still holds.
constexpr double touching = 1e-9;

/// The earliest impact or door crossing. With neither, `time` is the time that was left.
struct NextEvent {
    double time;
    const SweptSegment* wall = nullptr;
    bool crossing = false;
};

NextEvent findNextEvent(const Ball& ball, const Surroundings& near, double radius, double timeLeft) {
    NextEvent next{timeLeft};
    for (const SweptSegment& wall : near.walls)
        if (const double time = sweepDiscAgainstWall(ball.position, ball.velocity, radius, wall, next.time);
            time < next.time)
            next = {time, &wall};
    for (const Door& door : near.doors) {
        const double inside = std::max(cross(door.line.along, ball.position - door.line.from), 0.0);
        const double outward = -cross(door.line.along, ball.velocity);
        if (inside < outward * next.time)
            next = {inside / outward, nullptr, true};
    }
    return next;
}

/// Several doors can share one line, so the time of crossing does not tell which was used.
CellId cellBeyond(const Ball& ball, const Surroundings& near) {
    CellId beyond = ball.cell;
    double nearest = infinity;
    for (const Door& door : near.doors) {
        const double away = lengthSquared(door.line.offsetTo(ball.position));
        if (cross(door.line.along, ball.velocity) < 0 && away < nearest) {
            nearest = away;
            beyond = door.beyond;
        }
    }
    return beyond;
}

/// Below this speed into a wall, the marble slides instead of bouncing. A marble pressed against a wall gains
/// `a dt` each tick, and bouncing would keep up to `a dt / (1 - e)` of that going for ever.
double slowestBounce(Vec2 acceleration, Vec2 velocity, double restitution) {
    const double jitter = 1.1 * length(acceleration) * tickSeconds / (1 - std::min(restitution, 0.95));
    const double graze = 1e-5 * length(velocity);
    return std::max({jitter, graze, 1e-6});
}

Vec2 rebound(Vec2 velocity, Vec2 normal, double speedIn, const RollingConstants& constants) {
    // A kick lifts the speed off the wall to half the top speed at most. Were only the total capped, kicks
    // would use all of it across a corridor, and leave none to move along it.
    const double factor = std::min(constants.restitution, std::max(1.0, constants.maxSpeed / 2 / speedIn));
    const Vec2 out = constants.bounce == Bounce::slide ? velocity + normal * ((1 + factor) * speedIn)
                                                       : (velocity + normal * (2 * speedIn)) * factor;
    return limitLength(out, constants.maxSpeed);
}

} // namespace

RollingConstants rollingConstants(const Parameters& parameters) {
    return {parameters.ballMass, parameters.friction, parameters.restitution, parameters.bounce,
            parameters.maxSpeed};
}

void rollBall(Ball& ball, Vec2 acceleration, const RollingConstants& constants, const WallIndex& walls,
              RollListener& listener) {
    // Implicit drag tends to the terminal speed without ever overshooting it.
    const double kept = 1 / (1 + constants.friction * tickSeconds / constants.mass);
    ball.velocity = limitLength((ball.velocity + acceleration * tickSeconds) * kept, constants.maxSpeed);

    double timeLeft = tickSeconds;
    Vec2 lastNormal{0};
    Vec2 lastContact{infinity};
    for (int event = 0; event < eventsPerTick; ++event) {
        const Surroundings& near = walls.around(ball.cell);
        const NextEvent next = findNextEvent(ball, near, walls.contactDistance(), timeLeft);
        ball.position += ball.velocity * next.time;
        timeLeft = std::max(timeLeft - next.time, 0.0);

        if (next.crossing) {
            ball.cell = cellBeyond(ball, near);
            if (!listener.entered(ball))
                return;
            continue;
        }
        if (next.wall == nullptr)
            return;

        const Vec2 offset = next.wall->offsetTo(ball.position);
        if (lengthSquared(offset) == 0)
            break; // Only a ball that was placed inside a wall gets here.
        const Vec2 normal = normalize(offset);
        const double speedIn = -dot(ball.velocity, normal);
        if (speedIn >= slowestBounce(acceleration, ball.velocity, constants.restitution)) {
            ball.velocity = rebound(ball.velocity, normal, speedIn, constants);
            listener.bounced(ball, {ball.position, normal, speedIn});
        } else {
            ball.velocity += normal * speedIn;
            // Two contacts at once: if sliding along this wall leads into the last one, both hold it still.
            if (dot(ball.velocity, lastNormal) < -slowestImpact &&
                lengthSquared(ball.position - lastContact) < touching * touching)
                break;
        }
        lastNormal = normal;
        lastContact = ball.position;
    }
    ball.velocity = Vec2(0);
}

} // namespace roulis
