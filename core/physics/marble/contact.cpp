#include "core/physics/marble/contact.h"

#include "core/physics/contacts/event_loop.h"

#include <algorithm>

namespace roulis {
namespace {

/// For all the marbles.
constexpr int eventsPerSharedTick = 2048;
/// A slower impact is a push, and makes no sound.
constexpr double slowestRebound = 0.3;
/// Marbles part at least this fast, so that rounding cannot bring them together again at once.
constexpr double slowestParting = 1e-4;

class Scrum {
public:
    using Where = std::pair<std::size_t, std::size_t>;
    struct OwnContact;
    struct MarbleContact;
    using Loop = EventLoop<Scrum, OwnContact, MarbleContact>;

    double secondsLeft = infinity; ///< Each marble keeps its own clock, whose end is one of its events.
    std::vector<MarbleImpact> impacts;

    Scrum(std::span<RollingBall* const> marbles, double radius, MarblePairs& solid)
        : rolling_(marbles.begin(), marbles.end()), reach_(2 * radius), solid_(solid) {
        findSolidPairs();
    }

    bool move(double seconds) {
        for (RollingBall*& marble : rolling_)
            if (marble != nullptr && !marble->advance(seconds))
                marble = nullptr;
        return true;
    }

    void halt() const {
        for (RollingBall* marble : rolling_)
            if (marble != nullptr)
                marble->halt();
    }

private:
    bool bothRoll(std::size_t first, std::size_t second) const {
        return rolling_[first] != nullptr && rolling_[second] != nullptr;
    }
    Ball& ball(std::size_t marble) const { return rolling_[marble]->ball(); }

    std::optional<PlanMove> unfold(std::size_t first, std::size_t second) const {
        return rolling_[first]->unfold(ball(second).cell);
    }

    void findSolidPairs() {
        for (std::size_t first = 0; first < rolling_.size(); ++first) {
            for (std::size_t second = first + 1; second < rolling_.size(); ++second) {
                if (!bothRoll(first, second))
                    solid_.set(first, second, false);
                else if (const auto move = unfold(first, second);
                         !move || distance(ball(first).position, (*move)(ball(second).position)) >= reach_)
                    solid_.set(first, second, true);
            }
        }
    }

    void collide(std::size_t first, std::size_t second) {
        const RollingConstants& one = rolling_[first]->constants();
        const RollingConstants& other = rolling_[second]->constants();
        const std::optional<PlanMove> move = unfold(first, second);
        if (!move)
            return;
        const Ball met = carriedBy(*move, ball(second));
        const Vec2 normal = normalize(ball(first).position - met.position);
        const double speed = dot(met.velocity - ball(first).velocity, normal);
        const bool rebounds = speed >= slowestRebound;
        double restitution = rebounds ? std::min((one.restitution + other.restitution) / 2, 1.0) : 0;
        // In a queue against a wall, dull impacts would halve each other's speed without end. So a pair's
        // second impact in a tick is elastic, which passes what is left straight on to the wall.
        if (met_.has(first, second))
            restitution = 1;
        met_.set(first, second, true);

        const double change = speed + std::max(restitution * speed, slowestParting);
        const Vec2 impulse = normal * (change * one.mass * other.mass / (one.mass + other.mass));
        ball(first).velocity = limitLength(ball(first).velocity + impulse / one.mass, one.maxSpeed);
        ball(second).velocity =
            move->inverse().turn(limitLength(met.velocity - impulse / other.mass, other.maxSpeed));
        if (rebounds)
            impacts.push_back({first, second, met.position + normal * (reach_ / 2), speed});
    }

    std::vector<RollingBall*> rolling_;
    double reach_;
    MarblePairs& solid_;
    MarblePairs met_;
};

/// With a wall, a bumper or a door. A marble resolves it as it gets there.
struct Scrum::OwnContact {
    static void find(const Scrum& scrum, Loop::Next& next) {
        for (RollingBall* marble : scrum.rolling_)
            if (const double time = marble != nullptr ? marble->secondsToEvent() : infinity; time < next.time)
                next.take(time, {});
    }
    static bool resolve(Scrum& /*scrum*/, Where /*unused*/) { return true; }
};

struct Scrum::MarbleContact {
    static void find(const Scrum& scrum, Loop::Next& next) {
        for (std::size_t first = 0; first < scrum.rolling_.size(); ++first) {
            for (std::size_t second = first + 1; second < scrum.rolling_.size(); ++second) {
                if (!scrum.bothRoll(first, second) || !scrum.solid_.has(first, second))
                    continue;
                const std::optional<PlanMove> move = scrum.unfold(first, second);
                if (!move)
                    continue;
                const Ball& one = scrum.ball(first);
                const Ball other = carriedBy(*move, scrum.ball(second));
                if (const double time = sweepPointAgainstCircle(one.position - other.position,
                                                                one.velocity - other.velocity, scrum.reach_);
                    time < next.time)
                    next.take(time, {first, second});
            }
        }
    }
    static bool resolve(Scrum& scrum, Where pair) {
        if (scrum.bothRoll(pair.first, pair.second))
            scrum.collide(pair.first, pair.second);
        return true;
    }
};

} // namespace

std::vector<MarbleImpact> rollTogether(std::span<RollingBall* const> marbles, double radius,
                                       MarblePairs& solid) {
    Scrum scrum(marbles, radius, solid);
    Scrum::Loop::run(scrum, eventsPerSharedTick);
    return std::move(scrum.impacts);
}

} // namespace roulis
