#include "app/play/feel/flourishes.h"

#include "app/play/feel/sights.h"
#include "core/level/items/item_table.h"
#include "core/math/portable.h"
#include "render/folding.h"
#include "render/items/item_look.h"

#include <cmath>

namespace roulis {
namespace {

constexpr double trailSeconds = 0.38;
constexpr double sparkSeconds = 0.42;
constexpr std::size_t mostSparks = 80;
constexpr std::size_t mostTracks = 400;
constexpr double trackStep = 0.12;
/// Farther than this in one step, the marble did not roll there.
constexpr double longestStride = 1.5;
constexpr double gentlestSparkingSpeed = 1.6;

Colour faded(Colour colour, double share) {
    colour.alpha = static_cast<std::uint8_t>(255 * std::clamp(share, 0.0, 1.0));
    return colour;
}

Colour colourOfItem(const Item& item) {
    const std::uint32_t rgb = lookOf(item.kind).gaugeColour;
    return {static_cast<std::uint8_t>(rgb >> 16), static_cast<std::uint8_t>(rgb >> 8),
            static_cast<std::uint8_t>(rgb)};
}

} // namespace

void Flourishes::follow(const World& world) {
    if (world.course.get() != course_ || world.tick < tick_)
        *this = {};
    course_ = world.course.get();
    tick_ = world.tick;
}

void Flourishes::react(const World& world) {
    follow(world);
    clock_ += tickSeconds;
    idleSeconds_ = 0;
    const Level& level = world.level();
    const Vec2 kick = world.ball().velocity - std::exchange(velocity_, world.ball().velocity);
    for (const Event& event : world.events) {
        const bool isImpact = event.kind == Event::Kind::bounced || event.kind == Event::Kind::bumped;
        if (isImpact && event.speed > gentlestSparkingSpeed && length(kick) > 0)
            throwSparks(world, event.position - normalize(kick) * level.parameters.ballRadius,
                        normalize(kick), static_cast<int>(std::min(3 + 2 * event.speed, 16.0)),
                        {255, 196, 70});
        else if (event.kind == Event::Kind::collected || event.kind == Event::Kind::checkpoint)
            throwSparks(world, event.position, Vec2(0), 16, colourOfItem(level.items[event.item]));
        else if (event.kind == Event::Kind::landed)
            throwSparks(world, event.position, Vec2(0), 8, {240, 228, 200});
    }
    leaveFootprints(world);
    feelRims(world);
}

void Flourishes::leaveFootprints(const World& world) {
    const Ball& ball = world.ball();
    const bool isRolling = roulis::isRolling(world, world.marble);
    if (world.tick % 2 == 0 && (isRolling || world.has<Airborne>(world.marble))) {
        const Vec3 place = marbleInSpace(world);
        trail_.push_back({place, clock_, glm::smoothstep(1.2, 4.5, length(ball.velocity)),
                          !trail_.empty() && distance(trail_.back().place, place) < longestStride});
    }
    const bool wasInSand = std::exchange(
        isInSand_, isRolling && world.course->walls.around(ball.cell).frictionFactorAt(ball.position) > 1);
    if (!isInSand_)
        return;
    const Vec3 place =
        inBoardSpace(world.level(), ball.position, world.level().parameters.ballRadius * 0.22, ball.cell);
    const double stride = wasInSand ? distance(tracks_.back().place, place) : infinity;
    if (stride > trackStep)
        tracks_.push_back({place, clock_, 1, stride < longestStride});
    if (tracks_.size() > mostTracks)
        tracks_.pop_front();
}

/// With no `way`, they fly all round.
void Flourishes::throwSparks(const World& world, Vec2 from, Vec2 way, int count, Colour colour) {
    const Level& level = world.level();
    const CellId cell = world.ball().cell;
    constexpr double instant = 1e-4;
    const double height = level.parameters.ballRadius;
    const Vec3 origin = inBoardSpace(level, from, height, cell);
    const Vec3 up = inBoardSpace(level, from, height + 1, cell) - origin;
    for (; count > 0; --count) {
        Vec2 flight = portable::direction(2 * pi * random_.unit());
        flight +=
            way * (0.3 * std::abs(dot(flight, way)) - dot(flight, way)); // Along the wall, and never into it.
        const Vec3 along = (inBoardSpace(level, from + flight * instant, height, cell) - origin) / instant;
        sparks_.push_back({origin, along * (2 + 2.5 * random_.unit()) + up * (1 + 2.5 * random_.unit()),
                           up * -9.0, clock_, colour});
    }
    while (sparks_.size() > mostSparks)
        sparks_.pop_front();
}

void Flourishes::feelRims(const World& world) {
    teeter_ *= 0.965;
    if (!isRolling(world, world.marble)) {
        teeter_ = 0;
        return;
    }
    const Level& level = world.level();
    for (const Zone& zone : world.course->walls.around(world.ball().cell).zones) {
        const Vec2 offset = zone.centre - world.ball().position;
        const double overhang = 1 - (length(offset) - zone.reach) / (0.7 * level.parameters.ballRadius);
        if (traitsOf(level.items[zone.item]).swallows && overhang > teeter_ && length(offset) > 0) {
            teeter_ = std::min(overhang, 1.0);
            towardsHole_ = normalize(offset);
        }
    }
}

void Flourishes::addTrail(Frame& frame, double now) const {
    const MarbleView& marble = frame.marbles.front();
    const Colour colour = marble.paint.value_or(marble.skin ? marble.skin->veins : Colour{240, 96, 56});
    const auto end = [&](const Footprint& print) {
        const double left = 1 - (now - print.time) / trailSeconds;
        return Streak::End{print.place, frame.level->parameters.ballRadius * (0.3 + 1.1 * left),
                           faded(colour, 0.5 * left * print.strength)};
    };
    for (std::size_t at = 1; at < trail_.size(); ++at)
        if (trail_[at].isJoined && trail_[at].strength > 0)
            frame.streaks.push_back({end(trail_[at - 1]), end(trail_[at])});
}

bool Flourishes::addTo(Frame& frame, const World& world, double seconds) {
    follow(world);
    const double now = clock_ + idleSeconds_;
    idleSeconds_ += seconds;
    std::erase_if(trail_, [&](const Footprint& print) { return now - print.time > trailSeconds; });
    std::erase_if(sparks_, [&](const Spark& spark) { return now - spark.time > sparkSeconds; });

    const Level& level = world.level();
    const double radius = level.parameters.ballRadius;
    for (std::size_t at = 1; at < tracks_.size(); ++at) {
        const Colour furrow =
            faded({104, 70, 30}, 0.55 * static_cast<double>(at + mostTracks - tracks_.size()) / mostTracks);
        if (tracks_[at].isJoined)
            frame.streaks.push_back(
                {{tracks_[at - 1].place, radius * 0.6, furrow}, {tracks_[at].place, radius * 0.6, furrow}});
    }
    addTrail(frame, now);
    for (const Spark& spark : sparks_) {
        const double age = now - spark.time;
        const auto at = [&](double time) {
            return spark.origin + (spark.velocity + spark.pull * (time / 2)) * time;
        };
        const Colour colour = faded(spark.colour, 1.6 * (1 - age / sparkSeconds));
        frame.streaks.push_back(
            {{at(std::max(age - 0.06, 0.0)), 0.02, faded(colour, 0)}, {at(age), 0.075, colour}});
    }

    if (teeter_ > 0.01) {
        const double sway = teeter_ * radius * (0.14 + 0.2 * std::sin(clock_ * 42));
        frame.marbles.front().pose.position += Vec3(towardsHole_ * sway, -0.5 * std::abs(sway));
    }
    return !trail_.empty() || !sparks_.empty();
}

} // namespace roulis
