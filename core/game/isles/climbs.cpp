#include "core/game/isles/climbs.h"
#include "core/math/portable.h"

namespace roulis {

namespace {

constexpr double stepRise = 0.55;
constexpr double chasmDepth = 3.5;

/// Lays a trail from the bottom up.
class Trailmaker {
public:
    ClimbPlan plan{{Pace{}}, {}};

    std::size_t here() const { return plan.paces.size() - 1; }
    double height() const { return plan.paces.back().height; }
    Pace& last(std::size_t pacesBack = 0) { return plan.paces[here() - pacesBack]; }

    /// Adds this many metres like `pace`, and returns them.
    std::span<Pace> lay(double metres, double grade, Pace pace = {}) {
        const std::size_t first = plan.paces.size();
        for (int left = static_cast<int>(metres / paceMetres); left > 0; --left) {
            pace.height = height() + grade * paceMetres;
            plan.paces.push_back(pace);
        }
        return std::span(plan.paces).subspan(first);
    }

    void build(Fixture::Kind kind, std::size_t from, double halfWidth) {
        plan.works.push_back({kind, from, here(), halfWidth, height()});
    }

    /// A ramp, and at its head a level place with a flag.
    void rampToLanding(double metres, double grade, bool spur = false) {
        lay(metres, grade, {.bank = 0.08});
        lay(4, 0, {.speed = 3.5});
        last(3).haven = true;
        last(4).spur = spur;
    }

    /// Calls `span` to lay what crosses it, between two slabs that give it a sharp edge.
    template <class Span>
    void crossChasm(double speed, Span span) {
        const Pace brink{.speed = speed};
        const Pace over{.bank = -0.6, .chasm = chasmDepth, .speed = speed};
        std::size_t from = here();
        lay(2, 0, brink);
        lay(1, 0, over);
        build(Fixture::Kind::slab, from, 1.8);
        span(over);
        from = here();
        lay(1, 0, over);
        lay(2, 0, brink);
        build(Fixture::Kind::slab, from, 1.8);
        lay(2, 0);
    }
};

/// A wave that starts and ends gently at 0. `at` counts paces.
double swing(std::size_t at, std::size_t count, double wavelength) {
    const auto fromEnd = static_cast<double>(std::min(at, count - at));
    return portable::sin(2 * pi * static_cast<double>(at) * paceMetres / wavelength) *
           glm::smoothstep(0.0, 8.0, fromEnd);
}

void layWinding(Trailmaker& trail, Random& random) {
    trail.lay(8, 0.12);
    for (int part = 0; part < 3; ++part) {
        const double wavelength = random.between(18, 26);
        const std::span<Pace> paces = trail.lay(32, 0.15, {.halfWidth = 2.6, .bank = 0.16, .speed = 4.5});
        for (std::size_t at = 0; at < paces.size(); ++at)
            paces[at].sway = 1.2 * swing(at, paces.size(), wavelength);
        trail.rampToLanding(0, 0, part == 1);
    }
}

void layStairs(Trailmaker& trail, Random& random) {
    for (int flight = 0; flight < 3; ++flight) {
        trail.rampToLanding(13, 0.14, flight == 1);
        for (std::uint32_t steps = 3 + flight + random.below(2); steps > 0; --steps) {
            const std::size_t from = trail.here();
            trail.last().hop = trail.last(1).hop = trail.last(2).hop = true;
            const double below = trail.height();
            const std::span<Pace> tread = trail.lay(3, 0, {.speed = 2.8});
            // The ground under a step is a ramp, which comes up to it at its far end.
            for (std::size_t at = 0; at < tread.size(); ++at) {
                tread[at].height = below + stepRise;
                tread[at].chasm =
                    stepRise * (1 - static_cast<double>(at + 1) / static_cast<double>(tread.size()));
            }
            trail.plan.works.push_back({Fixture::Kind::slab, from, trail.here() + 1, 3, trail.height()});
        }
        trail.lay(2, 0);
    }
}

void layBoulders(Trailmaker& trail, Random& random) {
    constexpr std::size_t pacesApart = 12;
    trail.rampToLanding(10, 0.15);
    for (int part = 0; part < 3; ++part) {
        const std::size_t first = trail.here() + 1;
        const std::span<Pace> paces =
            trail.lay(24, 0.21, {.halfWidth = 3.2, .bank = -0.05 * (part + 1), .speed = 3.2});
        const double hand = random.below(2) == 0 ? 1 : -1;
        for (std::size_t at = 0; at < paces.size(); ++at) {
            const double side = hand * swing(at, paces.size(), 2 * pacesApart * paceMetres);
            paces[at].weave = 1.15 * side;
            if (at % pacesApart == pacesApart / 2)
                trail.plan.works.push_back({Fixture::Kind::boulder, first + at, first + at,
                                            random.between(1.05, 1.25), paces[at].height,
                                            side < 0 ? 0.9 : -0.9});
        }
        trail.rampToLanding(2, 0.1, part == 0);
    }
}

void layPlanks(Trailmaker& trail, Random& random) {
    for (int bridge = 0; bridge < 3; ++bridge) {
        trail.rampToLanding(16, 0.25, bridge == 2);
        trail.crossChasm(2.4, [&](Pace over) {
            const int planks = 3 + bridge;
            double sway = 0;
            for (int plank = 1; plank <= planks; ++plank) {
                const std::size_t from = trail.here();
                const double next =
                    plank == planks ? 0 : random.between(0.1, 0.3) * bridge * (plank % 2 * 2 - 1);
                for (int pace = 1; pace <= 4; ++pace) {
                    over.sway = glm::mix(sway, next, pace / 4.0);
                    trail.lay(paceMetres, 0, over);
                }
                sway = next;
                trail.build(Fixture::Kind::plank, from, 0.62 - 0.09 * bridge);
            }
        });
    }
}

void layPillars(Trailmaker& trail, Random& random) {
    for (std::uint32_t chasm = 0; chasm < 3; ++chasm) {
        trail.rampToLanding(16, 0.26, chasm == 1);
        trail.crossChasm(3.3, [&](const Pace& over) {
            const auto leap = [&] {
                trail.last().hop = trail.last(1).hop = true;
                trail.lay(1.5, 0, over);
            };
            for (std::uint32_t pillars = 1 + (chasm + random.below(2)) / 2 + chasm / 2; pillars > 0;
                 --pillars) {
                leap();
                trail.lay(1.5, 0, over);
                trail.build(Fixture::Kind::pillar, trail.here(), 1.5);
                trail.lay(1.5, 0, over);
            }
            leap();
        });
    }
}

} // namespace

ClimbPlan planClimb(Climb climb, Random& random) {
    constexpr std::array layers{layWinding, layStairs, layBoulders, layPlanks, layPillars};
    Trailmaker trail;
    layers.at(static_cast<std::size_t>(climb) - 1)(trail, random);
    trail.lay(5, 0.15);
    trail.lay(4, 0, {.speed = 3.5});
    return std::move(trail.plan);
}

} // namespace roulis
