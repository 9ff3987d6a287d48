#include "core/physics/contacts/contact_set.h"
#include "core/physics/contacts/event_loop.h"

#include <cmath>
#include <optional>

namespace roulis {

namespace {

/// A contact lasts if the gap is less than this, and closes more slowly than the softest blow.
constexpr double restingGap = 0.005;
constexpr double softestBlow = 0.8;
constexpr double bindingPerSecond = 14;
constexpr int mostSolverRounds = 40;
constexpr double settledSpeed = 1e-5;

/// One direction in which a touch can push.
class Thrust {
public:
    Thrust(const Touch& touch, Vec3 direction)
        : direction_(direction), first_(endOn(touch.first, touch.point)),
          second_(endOn(touch.second, touch.point)),
          kilograms_(1 / (mobilityOf(first_) + mobilityOf(second_))) {}

    /// At which the two part.
    double speed() const { return speedOf(first_) - speedOf(second_); }
    /// The impulse that adds one metre a second to that.
    double kilograms() const { return kilograms_; }

    void push(double impulse) const {
        pushOn(first_, impulse);
        pushOn(second_, -impulse);
    }

    /// Pushes towards this speed, within bounds on all that it has pushed. Returns the change in speed.
    double seek(double wanted, double least, double most) {
        const double before = total;
        total = std::clamp(total + (wanted - speed()) * kilograms_, least, most);
        push(total - before);
        return std::abs(total - before) / kilograms_;
    }

    double total = 0;

private:
    struct End {
        RigidBody* body;
        Vec3 lever{0};
        Vec3 spin{0}; ///< That a unit impulse gives.
    };

    End endOn(RigidBody* body, Vec3 point) const {
        if (!body)
            return {body};
        const Vec3 lever = cross(point - body->pose.position, direction_);
        return {body, lever, body->spinFrom(lever)};
    }
    static double mobilityOf(const End& end) {
        return end.body ? end.body->inverseMass + dot(end.lever, end.spin) : 0;
    }
    double speedOf(const End& end) const {
        return end.body ? dot(end.body->velocity, direction_) + dot(end.body->angularMomentum, end.spin) : 0;
    }
    void pushOn(const End& end, double impulse) const {
        if (!end.body)
            return;
        end.body->velocity += direction_ * (impulse * end.body->inverseMass);
        end.body->angularMomentum += end.lever * impulse;
    }

    Vec3 direction_;
    End first_;
    End second_;
    double kilograms_;
};

struct LiveTouch {
    explicit LiveTouch(const Touch& given) : touch(&given), apart(given, given.normal), gap(given.gap) {
        lasts = given.binds || (gap < restingGap && apart.speed() > -softestBlow);
        if (given.friction == 0)
            return;
        Vec3 slip = given.first->velocityAt(given.point);
        if (given.second)
            slip -= given.second->velocityAt(given.point);
        slip -= given.normal * dot(slip, given.normal);
        if (length(slip) > settledSpeed)
            along.emplace(given, normalize(slip));
    }

    double hold(double tick) {
        if (touch->binds)
            return apart.seek(-gap * bindingPerSecond, -infinity, infinity);
        const double change = apart.seek(-std::max(gap, 0.0) / tick, 0, infinity);
        const double grip = touch->friction * apart.total;
        return along ? std::max(change, along->seek(0, -grip, grip)) : change;
    }

    const Touch* touch;
    Thrust apart;
    std::optional<Thrust> along;
    double gap;
    bool lasts;
};

struct Huddle {
    using Where = std::size_t;

    std::span<RigidBody* const> bodies;
    std::vector<LiveTouch> touches;
    double wholeSeconds;
    double secondsLeft = wholeSeconds;
    std::vector<Blow> blows = {};

    /// Each impulse disturbs the other contacts, so they are gone over until none changes.
    void holdLastingContacts() {
        for (LiveTouch& touch : touches) {
            touch.apart.total = 0;
            if (touch.along)
                touch.along->total = 0;
        }
        double change = infinity;
        for (int round = 0; round < mostSolverRounds && change > settledSpeed; ++round) {
            change = 0;
            for (LiveTouch& touch : touches)
                if (touch.lasts)
                    change = std::max(change, touch.hold(wholeSeconds));
        }
    }

    bool move(double seconds) {
        for (LiveTouch& touch : touches)
            touch.gap += touch.apart.speed() * seconds;
        for (RigidBody* body : bodies)
            coast(*body, seconds);
        return true;
    }

    /// A touch lasts once it has struck, so the events cannot run out.
    void halt() const {}
};

struct FirstStrike {
    static void find(const Huddle& huddle, NextContact<std::size_t>& next) {
        for (std::size_t at = 0; at < huddle.touches.size(); ++at) {
            const LiveTouch& touch = huddle.touches[at];
            const double closing = touch.lasts ? 0 : -touch.apart.speed();
            if (const double gap = std::max(touch.gap, 0.0); gap < closing * next.time)
                next.take(gap / closing, at);
        }
    }

    static bool resolve(Huddle& huddle, std::size_t at) {
        LiveTouch& touch = huddle.touches[at];
        touch.lasts = true;
        if (const double closing = -touch.apart.speed(); closing > softestBlow) {
            const double impulse = (1 + touch.touch->restitution) * closing * touch.apart.kilograms();
            touch.apart.push(impulse);
            if (touch.along)
                touch.along->seek(0, -touch.touch->friction * impulse, touch.touch->friction * impulse);
            huddle.blows.push_back({at, closing});
        }
        huddle.holdLastingContacts();
        return true;
    }
};

double spanOf(const Touch& touch) {
    return dot(touch.normal,
               touch.first->pose.position - (touch.second ? touch.second->pose.position : Vec3(0)));
}

} // namespace

void separate(std::span<Touch> touches) {
    constexpr int mostRounds = 16;
    // For now each gap holds what is left of it without the bodies' positions, so it follows them as they
    // move.
    for (Touch& touch : touches)
        touch.gap -= spanOf(touch);
    double deepest = infinity;
    for (int round = 0; round < mostRounds && deepest > 1e-4; ++round) {
        deepest = 0;
        for (const Touch& touch : touches) {
            const double overlap = -(touch.gap + spanOf(touch));
            if (overlap <= 0 || touch.binds)
                continue;
            deepest = std::max(deepest, overlap);
            const double mobility = touch.first->inverseMass + (touch.second ? touch.second->inverseMass : 0);
            touch.first->pose.position += touch.normal * (overlap * touch.first->inverseMass / mobility);
            if (touch.second)
                touch.second->pose.position -=
                    touch.normal * (overlap * touch.second->inverseMass / mobility);
        }
    }
    for (Touch& touch : touches)
        touch.gap += spanOf(touch);
}

std::vector<Blow> moveTogether(std::span<RigidBody* const> bodies, std::span<const Touch> touches,
                               double seconds) {
    Huddle huddle{bodies, {touches.begin(), touches.end()}, seconds};
    huddle.holdLastingContacts();
    EventLoop<Huddle, FirstStrike>::run(huddle, static_cast<int>(touches.size()) + 1);
    return std::move(huddle.blows);
}

} // namespace roulis
