#include "core/physics/marble/contact.h"

#include <algorithm>
#include <array>

namespace roulis {
namespace {

/// For all the marbles. When these run out they stop where they are: no test is ever skipped.
constexpr int eventsPerSharedTick = 2048;
/// A slower impact is a push, and makes no sound.
constexpr double slowestRebound = 0.3;
/// Marbles part at least this fast, so that rounding cannot bring them together again at once.
constexpr double slowestParting = 1e-4;

class Scrum {
public:
    Scrum(std::span<RollingBall* const> marbles, double radius, MarblePairs& solid)
        : count_(marbles.size()), reach_(2 * radius), solid_(solid) {
        std::ranges::copy(marbles, rolling_.begin());
    }

    std::vector<MarbleImpact> run() {
        findSolidPairs();
        for (int event = 0; event < eventsPerSharedTick; ++event)
            if (!reachNextEvent())
                return std::move(impacts_);
        for (RollingBall* marble : rolling_)
            if (marble != nullptr)
                marble->halt();
        return std::move(impacts_);
    }

private:
    struct Meeting {
        double time = infinity;
        std::size_t first = 0;
        std::size_t second = 0;
    };

    bool bothRoll(std::size_t first, std::size_t second) const {
        return rolling_[first] != nullptr && rolling_[second] != nullptr;
    }
    Ball& ball(std::size_t marble) const { return rolling_[marble]->ball(); }

    void findSolidPairs() {
        for (std::size_t first = 0; first < count_; ++first) {
            for (std::size_t second = first + 1; second < count_; ++second) {
                if (!bothRoll(first, second))
                    solid_.set(first, second, false);
                else if (distance(ball(first).position, ball(second).position) >= reach_)
                    solid_.set(first, second, true);
            }
        }
    }

    Meeting findMeeting() const {
        Meeting next;
        for (std::size_t first = 0; first < count_; ++first) {
            for (std::size_t second = first + 1; second < count_; ++second) {
                if (!bothRoll(first, second) || !solid_.has(first, second))
                    continue;
                const double time =
                    sweepPointAgainstCircle(ball(first).position - ball(second).position,
                                            ball(first).velocity - ball(second).velocity, reach_);
                if (time < next.time)
                    next = {time, first, second};
            }
        }
        return next;
    }

    /// Returns false once no marble is rolling.
    bool reachNextEvent() {
        double ownTime = infinity;
        for (RollingBall* marble : rolling_)
            if (marble != nullptr)
                ownTime = std::min(ownTime, marble->secondsToEvent());
        if (ownTime == infinity)
            return false;
        const Meeting meeting = findMeeting();
        for (RollingBall*& marble : rolling_)
            if (marble != nullptr && !marble->advance(std::min(ownTime, meeting.time)))
                marble = nullptr;
        if (meeting.time < ownTime && bothRoll(meeting.first, meeting.second))
            collide(meeting.first, meeting.second);
        return true;
    }

    void collide(std::size_t first, std::size_t second) {
        const RollingConstants& one = rolling_[first]->constants();
        const RollingConstants& other = rolling_[second]->constants();
        const Vec2 normal = normalize(ball(first).position - ball(second).position);
        const double speed = dot(ball(second).velocity - ball(first).velocity, normal);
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
        ball(second).velocity = limitLength(ball(second).velocity - impulse / other.mass, other.maxSpeed);
        if (rebounds)
            impacts_.push_back({first, second, ball(second).position + normal * (reach_ / 2), speed});
    }

    std::array<RollingBall*, maxMarblesInContact> rolling_{};
    std::size_t count_;
    double reach_;
    MarblePairs& solid_;
    MarblePairs met_;
    std::vector<MarbleImpact> impacts_;
};

} // namespace

std::vector<MarbleImpact> rollTogether(std::span<RollingBall* const> marbles, double radius,
                                       MarblePairs& solid) {
    return Scrum(marbles, radius, solid).run();
}

} // namespace roulis
