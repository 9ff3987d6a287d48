#include "core/game/pilot/proof.h"

#include "core/game/pilot/autopilot.h"
#include "core/game/pilot/detours.h"
#include "core/game/pilot/steering.h"
#include "core/game/world/shown_time.h"
#include "core/level/reach/item_checks.h"
#include "core/level/reach/leaps.h"
#include "core/level/reach/way.h"
#include "core/math/portable.h"
#include "core/maze/routes.h"

#include "core/game/pilot/race_driver.h"
#include "core/level/reach/goals.h"
#include "core/level/reach/mechanism_checks.h"
#include <algorithm>
#include <numbers>

namespace roulis {
namespace {

/// On a larger board the autopilot first looks only beside the shortest route.
constexpr std::uint32_t cellsSearchedWhole = 1000;
constexpr std::size_t mostDetours = 12;
constexpr int heldBearings = 8;
constexpr std::int64_t longestHoldTicks = 30 * ticksPerSecond;
/// Each patrol adds to the cost of a tick, so with many a tilt is held for less long.
constexpr std::int64_t mostPatrolTicks = 2'000'000;

Proof proofOf(Verdict verdict, Phrase phrase, std::optional<Vec2> place = std::nullopt,
              std::vector<Input> inputs = {}, bool byDesigner = false) {
    return {verdict, phrase.english(), place, std::move(inputs), byDesigner, std::move(phrase)};
}

Proof impossible(const Problem& problem) {
    return proofOf(Verdict::impossible, problem.phrase, problem.place);
}

/// No marble on this level goes faster, whatever it picks up.
double topSpeed(const Level& level) {
    const Parameters& parameters = level.parameters;
    bool kicked = parameters.restitution > 1 || isAtSea(level);
    MarbleFeel quickest{1, 1, 0};
    double surface = 1;
    for (const Item& item : level.items) {
        MarbleFeel feel{1, 1, 0};
        if (const auto change = itemType(item.kind).changeFeel)
            change(item, feel);
        quickest = {std::max(quickest.mass, feel.mass), std::min(quickest.friction, feel.friction)};
        kicked = kicked || traitsOf(item).isSolid || traitsOf(item).isMechanism ||
                 traitsOf(item).bendsFloor || feel.restitution > 1;
        surface = std::min(surface, traitsOf(item).coversCell ? item.amount : 1);
    }
    const double drag =
        parameters.friction * quickest.friction * surface / (parameters.ballMass * quickest.mass);
    const Tilt steepest = quantiseTilt({parameters.maxTiltDegrees + 0.02, 0}, infinity);
    if (kicked || drag == 0)
        return parameters.maxSpeed;
    return std::min(parameters.maxSpeed, length(slopeAcceleration(steepest, parameters.gravity)) / drag);
}

class Prover {
public:
    Prover(const Level& level, Progress* progress)
        : level_(level), progress_(progress), route_(doorRoute(level)), limit_(timeLimitSeconds(level)),
          pitch_(suitablePitch(level)), timed_(std::make_shared<Course>(level, limit_)),
          untimed_(std::make_shared<Course>(level, 1e9)) {}

    Proof run() const {
        if (startsOnGoal(level_) && std::ranges::none_of(level_.items, opensGoal))
            return finished({Input{}});
        const Proof searched = hasErrands(level_) ? runErrands({}) : playForGoal();
        return searched.verdict == Verdict::unknown ? holdEachTilt().value_or(searched) : searched;
    }

    Proof runErrands(const std::vector<std::uint32_t>& pearls) const {
        const ErrandPlan plan(timed_->items, {.pearls = pearls, .maxSquares = 30'000'000}, progress_);
        if (!plan.leadsFromStart()) {
            if (const std::optional<Problem> problem =
                    findLockout(timed_->items, pearls, 30'000'000, progress_))
                return impossible(*problem);
            return pearls.empty() ? playForGoal() : stuck(startPoint(level_));
        }
        std::optional<double> best;
        Vec2 nearest = startPoint(level_);
        for (const Autopilot::Style style : {Autopilot::Style::tidy, Autopilot::Style::hurried}) {
            Autopilot pilot(untimed_, style, progress_);
            if (!pilot.fly(plan, longSearch() / 4))
                nearest = pilot.stuckAt();
            else if (isInTime(pilot))
                return finished(pilot.inputs());
            else
                best = std::min(best.value_or(infinity), pilot.world().seconds());
            if (std::optional<Proof> driven = !best && pearls.empty() && style == Autopilot::Style::tidy
                                                  ? letBotsDrive()
                                                  : std::nullopt)
                return std::move(*driven);
        }
        // The plan knows nothing of hops, nor of time bonuses.
        if (pearls.empty() && (best || anyItem(level_.items, &ItemTraits::letsHop)))
            if (Proof direct = playForGoal(); direct.verdict != Verdict::unknown)
                return direct;
        return best ? tooSlow(*best) : stuck(nearest);
    }

private:
    /// A bot holds back and waits where the search, which always presses on, may lose every marble that it
    /// has.
    std::optional<Proof> letBotsDrive() const {
        constexpr std::uint64_t bots = 4;
        constexpr std::int64_t longestDriveTicks = std::int64_t{300} * ticksPerSecond;
        const auto guide = std::make_shared<const RouteGuide>(timed_);
        for (std::uint64_t bot = 0; bot < bots; ++bot) {
            Race race(timed_, RaceKind::ghosts, 1);
            RaceDriver driver(guide, bot);
            std::vector<Input> inputs;
            while (!race.isOver(0) && race.tick() < longestDriveTicks && keepGoing(progress_, 1))
                race.step(std::array{inputs.emplace_back(driver.steer(race, 0))});
            if (const World end = playThrough(timed_, inputs); end.phase == Phase::won)
                return finished({inputs.begin(), inputs.begin() + end.tick});
        }
        return std::nullopt;
    }

    Proof playForGoal() const { return canLeaveFloor(level_) ? playWithLeaps() : playRolling(); }

    /// The field that guides best may shut a way that is open, so only one that gives every doubt can
    /// condemn.
    Proof playDrawn() const {
        const DistanceField guide = field({.pitch = pitch_, .maxSquares = 30'000'000});
        if (guide.read(level_.start, startPoint(level_)).distance < infinity)
            return playDown(guide);
        const DistanceField whole =
            field({.pitch = pitch_, .maxSquares = 30'000'000, .givesEveryDoubt = true});
        if (const std::optional<Problem> problem = findBlockage(timed_->items, whole))
            return whole.isComplete() ? impossible(*problem) : stuck(*problem->place);
        if (const std::optional<Problem> problem = findNarrowBlockage())
            return impossible(*problem);
        return playDown(whole);
    }

    Proof playRolling() const {
        if (level_.drawn)
            return playDrawn();
        if (level_.graph().cellCount() > cellsSearchedWhole) {
            const CellSet beside = cellsBesideRoute();
            const DistanceField narrow =
                field({.pitch = pitch_, .region = &beside, .maxSquares = 30'000'000});
            if (!narrow.isComplete())
                return proofOf(Verdict::unknown,
                               say("proof.long-route"_id, "The route is too long for the autopilot"));
            if (!findBlockage(timed_->items, narrow))
                return playDown(narrow);
        }
        const DistanceField whole = field({.pitch = pitch_});
        if (const std::optional<Problem> problem = findBlockage(timed_->items, whole))
            return whole.isComplete() ? impossible(*problem) : stuck(*problem->place);
        return playDown(whole);
    }

    DistanceField field(const FieldOptions& options) const { return {timed_->items, options, progress_}; }

    CellSet cellsBesideRoute() const {
        CellSet beside(level_.graph().cellCount());
        for (const CellId cell : route_) {
            beside.insert(cell);
            for (const Border border : level_.graph().borders(cell))
                if (level_.maze.isOpen(border.edge))
                    beside.insert(border.across);
        }
        return beside;
    }

    /// Several times what a level with no hard place takes.
    std::int64_t briefSearch() const { return 20'000 + 1'000 * std::ssize(route_); }
    std::int64_t longSearch() const { return 1'000'000 + 3 * briefSearch(); }

    /// The look for a narrow blockage comes after a brief search, and before a long one.
    Proof playDown(const DistanceField& toGoal) const {
        if (const std::optional<Problem> problem = findTimeTooShort())
            return impossible(*problem);
        Autopilot tidy(untimed_, Autopilot::Style::tidy, progress_);
        const bool arrived = tidy.fly(toGoal, briefSearch());
        if (arrived && isInTime(tidy))
            return finished(tidy.inputs());
        if (const std::optional<Problem> problem = arrived ? std::nullopt : findNarrowBlockage())
            return impossible(*problem);
        if (!tidy.fly(toGoal, longSearch()))
            return stuck(tidy.stuckAt());
        return isInTime(tidy) ? finished(tidy.inputs()) : hurry(toGoal, tidy.world().seconds());
    }

    Proof hurry(const DistanceField& toGoal, double best) const {
        const std::vector<std::uint32_t> bonuses =
            bonusesWorthADetour(timed_->items, best / static_cast<double>(route_.size()), mostDetours);
        for (const bool withDetours : {false, true}) {
            if (best > 2 * longestRunSeconds(level_) || (withDetours && bonuses.empty()))
                break;
            Autopilot hurried(untimed_, Autopilot::Style::hurried, progress_);
            for (const std::uint32_t bonus : std::span(bonuses).first(withDetours ? bonuses.size() : 0))
                hurried.fly(field({.pitch = pitch_, .item = bonus}), longSearch() / 4, bonus);
            if (!hurried.fly(toGoal, longSearch()))
                continue;
            if (isInTime(hurried))
                return finished(hurried.inputs());
            best = std::min(best, hurried.world().seconds());
        }
        return tooSlow(best);
    }

    /// No search shows that a leap cannot be made, so this never answers `impossible`.
    Proof playWithLeaps() const {
        const Proof straight = playWithLeaps(field({.pitch = pitch_, .ramps = true}));
        if (straight.isFinished() || !anyItem(level_.items, &ItemTraits::throws))
            return straight;
        const Proof steered = playWithLeaps(field({.pitch = pitch_, .ramps = true, .steeredLeaps = true}));
        return steered.isFinished() ? steered : straight;
    }

    /// The search follows a field, and so misses a way that the field does not know of, such as a ride on a
    /// patrol.
    std::optional<Proof> holdEachTilt() const {
        for (int bearing = 0; bearing < heldBearings; ++bearing) {
            const Tilt held =
                quantiseTilt(portable::direction(2 * std::numbers::pi * bearing / heldBearings) * 90.0,
                             level_.parameters.maxTiltDegrees);
            World world(timed_);
            const std::int64_t ticks = std::min(
                longestHoldTicks,
                mostPatrolTicks / (1 + std::ssize(world.entitiesWith<Patrol>()) +
                                   (timed_->machinery ? std::ssize(timed_->machinery->atStart.parts) : 0)));
            std::vector<Input> inputs;
            while (!world.isOver() && world.tick < ticks && keepGoing(progress_, 1))
                step(world, inputs.emplace_back(turnTowards(world, held)));
            if (world.phase == Phase::won)
                return finished(inputs);
        }
        return std::nullopt;
    }

    Proof playWithLeaps(const DistanceField& rolling) const {
        std::optional<double> best;
        Vec2 nearest = startPoint(level_);
        for (const Autopilot::Style style : {Autopilot::Style::tidy, Autopilot::Style::hurried}) {
            for (const bool eager : {true, false}) {
                Autopilot pilot(untimed_, style, progress_);
                if (!takeHops(pilot, rolling, eager) && eager)
                    continue;
                if (!pilot.fly(rolling, longSearch() / 4))
                    nearest = pilot.stuckAt();
                else if (isInTime(pilot))
                    return finished(pilot.inputs());
                else
                    best = std::min(best.value_or(infinity), pilot.world().seconds());
            }
        }
        return best ? tooSlow(*best) : stuck(nearest);
    }

    /// Fetches hop bonuses and hops towards the goal, for as long as the marble cannot roll there; or if
    /// `eager`, for as long as that looks shorter. Returns whether it fetched any.
    bool takeHops(Autopilot& pilot, const DistanceField& rolling, bool eager) const {
        if (!anyItem(level_.items, &ItemTraits::letsHop))
            return false;
        const DistanceField hopping = field({.pitch = pitch_, .ramps = true, .hops = true});
        std::vector<std::uint32_t> used;
        while (used.size() < mostDetours && !pilot.world().isOver()) {
            const Ball ball = pilot.world().ball();
            const double byRolling = rolling.read(ball.cell, ball.position).distance;
            const auto bonus =
                eager || byRolling == infinity ? bestHop(ball, hopping, byRolling, used) : std::nullopt;
            if (!bonus)
                break;
            used.push_back(*bonus);
            if (pilot.fly(field({.pitch = pitch_, .item = bonus, .ramps = true}), longSearch() / 4, bonus))
                pilot.fly(hopping, 3 * briefSearch());
        }
        return !used.empty();
    }

    /// The unused hop bonus by which the goal is nearest, if that is nearer than `toBeat`.
    std::optional<std::uint32_t> bestHop(const Ball& ball, const DistanceField& hopping, double toBeat,
                                         std::span<const std::uint32_t> used) const {
        std::vector<std::pair<double, std::uint32_t>> onwards;
        for (std::uint32_t item = 0; item < level_.items.size(); ++item)
            if (const CellId cell = timed_->items.cellOf(item); traitsOf(level_.items[item]).letsHop &&
                                                                cell != outside &&
                                                                std::ranges::count(used, item) == 0)
                onwards.emplace_back(hopping.read(cell, level_.graph().anchor(cell)).distance, item);
        const auto nearMarble = [&](const std::pair<double, std::uint32_t>& entry) {
            return std::pair(distance(level_.items[entry.second].position, ball.position), entry.second);
        };
        std::ranges::sort(onwards, {}, nearMarble);
        onwards.resize(std::min(onwards.size(), mostDetours));

        std::optional<std::uint32_t> best;
        for (const auto& [onward, item] : onwards) {
            const DistanceField toBonus = field({.pitch = pitch_, .item = item, .ramps = true});
            if (const double way = toBonus.read(ball.cell, ball.position).distance + onward; way < toBeat) {
                toBeat = way;
                best = item;
            }
        }
        return best;
    }

    std::optional<Problem> findTimeTooShort() const {
        const double longestRun =
            longestRunSeconds(level_) + tickSeconds * static_cast<double>(level_.items.size() + 1);
        if (!level_.drawn && routeLength(level_.graph(), route_) / topSpeed(level_) <= longestRun)
            return std::nullopt; // The bound would seldom say more, and it takes a search to find.
        if (level_.drawn && !level_.times.limit && level_.parameters.timePace * topSpeed(level_) >= 1)
            return std::nullopt; // The limit allows for the whole way at the top speed.
        const DistanceField bound = field({.pitch = pitch_, .lowerBound = true, .givesEveryDoubt = true});
        const double way = bound.read(level_.start, startPoint(level_)).distance;
        // A marble that falls is carried to a checkpoint that it may only have touched.
        double carried = 0;
        for (const Item& item : level_.items)
            carried += traitsOf(item).marksReturn ? meetingDistance(item, level_.parameters.ballRadius) : 0;
        const double least = (way - pitch_ - carried) / topSpeed(level_);
        if (way == infinity || least <= longestRun)
            return std::nullopt;
        return problemOf(Severity::error,
                         say("proof.short-limit"_id,
                             "The time limit of {:.2f} s is too short: even at its top speed the marble "
                             "needs {:.2f} s to reach the goal, {}",
                             limit_, least, goalPhrase(level_, route_.back())),
                         nearestGoal(level_, level_.graph().anchor(route_.back())));
    }

    /// A gap that is only just shut looks open on the usual lattice.
    std::optional<Problem> findNarrowBlockage() const {
        const DistanceField fine = field({.pitch = pitch_ / 4, .givesEveryDoubt = true});
        return fine.isComplete() ? findBlockage(timed_->items, fine) : std::nullopt;
    }

    bool isInTime(const Autopilot& pilot) const {
        return pilot.world().phase == Phase::won && pilot.ticksNeeded() <= timed_->timeLimitTicks;
    }

    Proof finished(const std::vector<Input>& inputs) const {
        return proofOf(Verdict::finished,
                       say("proof.finished"_id,
                           "The autopilot finishes in {:.2f} s; the time limit is {:.2f} s",
                           shownSeconds(std::ssize(inputs)), limit_),
                       std::nullopt, inputs);
    }

    Proof tooSlow(double seconds) const {
        return proofOf(Verdict::unknown,
                       say("proof.too-slow"_id,
                           "The autopilot needs {:.2f} s, but the time limit is {:.2f} s", seconds, limit_));
    }

    static Proof stuck(Vec2 place) {
        return proofOf(Verdict::unknown,
                       say("proof.stuck"_id, "The autopilot found no way on from {}", placePhrase(place)),
                       place);
    }

    const Level& level_;
    Progress* progress_;
    std::vector<CellId> route_;
    double limit_;
    double pitch_;
    std::shared_ptr<const Course> timed_;
    std::shared_ptr<const Course>
        untimed_; ///< To learn how long the autopilot needs, even if that is too long.
};

Proof proveByAutopilot(const Level& level, const std::vector<std::uint32_t>& pearls, Progress* progress) {
    if (const std::vector<Problem> problems = checkLevel(level);
        !problems.empty() && problems.front().severity == Severity::error)
        return impossible(problems.front());
    const Prover prover(level, progress);
    return pearls.empty() ? prover.run() : prover.runErrands(pearls);
}

} // namespace

Proof prove(const Level& level, Progress* progress) {
    return proveWithPearls(level, {}, progress);
}

std::vector<std::uint32_t> pearlsOf(const Level& level) {
    std::vector<std::uint32_t> pearls;
    for (std::uint32_t item = 0; item < level.items.size(); ++item)
        if (traitsOf(level.items[item]).isCounted)
            pearls.push_back(item);
    return pearls;
}

Proof proveWithPearls(const Level& level, const std::vector<std::uint32_t>& pearls, Progress* progress) {
    Proof proof = proveByAutopilot(level, pearls, progress);
    if (progress != nullptr && progress->isCancelled())
        return proofOf(Verdict::unknown, say("proof.cancelled"_id, "The proof was cancelled"));
    if (proof.isFinished() || level.proof.empty())
        return proof;
    const World end = playThrough(std::make_shared<Course>(level), level.proof);
    if (end.phase != Phase::won)
        return proofOf(
            proof.verdict,
            say("proof.stale-run"_id, "{}, and the designer's run no longer finishes", proof.phrase),
            proof.place);
    if (!std::ranges::all_of(pearls, [&](std::uint32_t pearl) { return SeatView(end).hasTaken(pearl); }))
        return proof;
    return proofOf(
        Verdict::finished,
        say("proof.by-designer"_id, "The designer's run finishes in {:.2f} s", shownSeconds(end.tick)),
        std::nullopt, std::vector(level.proof.begin(), level.proof.begin() + end.tick), true);
}

double longestRunSeconds(const Level& level) {
    double seconds = timeLimitSeconds(level);
    for (const Item& item : level.items)
        seconds += traitsOf(item).addsTime ? item.amount : 0;
    return seconds;
}

Result<void> attachProof(Level& level, std::span<const Input> inputs) {
    const World end = playThrough(std::make_shared<Course>(level), inputs);
    if (end.phase != Phase::won || end.tick > maxRunTicks)
        return fail("proof.losing-run"_id, "the run does not reach this level's goal in time");
    level.proof = std::vector(inputs.begin(), inputs.begin() + end.tick);
    return {};
}

} // namespace roulis
