#include "core/game/pilot/autopilot.h"

#include "core/game/pilot/excerpts.h"
#include "core/game/pilot/steering.h"
#include "core/level/reach/planned_way.h"
#include "core/maze/cut.h"

#include <algorithm>
#include <unordered_set>

namespace roulis {
namespace {

/// The way is searched in legs this long, so that one hard place widens the search only there.
constexpr double legLength = 40;
/// The end of a leg is searched again with the next, since it was chosen without a look at what follows.
constexpr std::size_t movesKeptOpen = 16;

/// The search is bounded by work done, since a bound in time would give each machine its own answer.
constexpr std::int64_t mostTicksOfWork = 600'000'000;

/// With more items than this, each leg is searched in an excerpt of the world.
constexpr std::size_t itemsSearchedWhole = 100;

struct Effort {
    std::size_t width; ///< Worlds kept for each range of speed. The slow ones survive what the fast ones hit.
    double spacing;    ///< Of those kept. Spread out, some are in the right place to wait for a bumper.
    int patience;      ///< Moves without headway before it gives up.
    bool bold;
};

constexpr std::size_t speedRanges = 4;
constexpr std::array<Effort, 4> tidyEfforts{
    {{3, 0.06, 30, false}, {10, 0.15, 70, true}, {40, 0.25, 120, true}, {120, 0.1, 200, true}}};
constexpr std::array<Effort, 2> hurriedEfforts{{{24, 0.04, 70, true}, {80, 0.2, 120, true}}};

struct Branch {
    World world;
    Advice way;
    double penalty = 0; ///< For all its impacts and turns so far.
    double cost = 0;
    std::uint32_t parent = 0; ///< In the trail.
    Input move;
};

struct Leg {
    enum class End { stuck, onTheWay, arrived };

    End end;
    std::vector<Input> moves;
    Vec2 nearest{0};
};

/// A bonus that an excerpt leaves out is far off, and so is yet to be taken.
bool hasTaken(const World& world, std::uint32_t bonus) {
    const Entity entity = (world.excerptItems ? *world.excerptItems : world.items)[bonus];
    return entity && world.get<Bonus>(entity).isTakenBy(0);
}

/// What stays the same through all the legs of one flight.
struct Flight {
    const DistanceField& field;
    std::optional<std::uint32_t> bonus;
    Steering steering;
    double impactPenalty;
    const Progress* progress;
    const ErrandPlan* plan;     ///< If there is one, it chooses the field.
    int movesOfWaiting;         ///< For the slowest mechanism. It adds to the search's patience.
    std::int64_t movesLeft = 0; ///< For this leg.

    bool hasArrived(const World& world) const {
        return world.phase == Phase::won || (bonus && hasTaken(world, *bonus)) ||
               (field.needsHops() && !world.player().hop().isActive());
    }
    /// The sooner; but when a hop wears off, the nearer.
    bool isBetterArrival(const Branch& a, const Branch& b) const {
        return field.needsHops() ? a.cost < b.cost : a.world.tick < b.world.tick;
    }
    bool mayGoOn() const { return movesLeft > 0 && (progress == nullptr || !progress->isCancelled()); }
    Advice read(const World& world) const {
        return plan != nullptr ? adviseOnErrands(*plan, world)
                               : Advice{&field, field.read(world.ball().cell, world.ball().position)};
    }
};

class LegSearch {
public:
    LegSearch(Flight& flight, const Effort& effort, const World& from)
        : flight_(flight), effort_(effort), beam_{{from, flight.read(from)}} {}

    Leg run() {
        const double startDistance = beam_[0].way.reading.distance;
        double nearestDistance = infinity;
        Vec2 nearest = beam_[0].world.ball().position;
        for (int idle = 0; idle < effort_.patience + flight_.movesOfWaiting && startDistance < infinity &&
                           flight_.mayGoOn();
             ++idle) {
            if (const Branch* arrived = branchOut())
                return {Leg::End::arrived, movesTo(*arrived)};
            if (childCount_ == 0)
                break;
            keepBest();
            const Branch& leader = beam_[0];
            if (leader.way.reading.distance < startDistance - legLength && ++depthPastEnd_ > movesKeptOpen)
                return {Leg::End::onTheWay, movesTo(leader)};
            if (leader.way.reading.distance < nearestDistance - 0.05) {
                nearestDistance = leader.way.reading.distance;
                nearest = leader.world.ball().position;
                idle = 0;
            }
        }
        return {Leg::End::stuck, {}, nearest};
    }

private:
    struct TrailStep {
        std::uint32_t parent;
        Input move;
    };

    /// Tries every move from every world. Returns the first to arrive, if any does.
    const Branch* branchOut() {
        childCount_ = 0;
        std::optional<std::size_t> arrived;
        for (std::size_t at = 0; at < beamCount_; ++at) {
            const Branch& parent = beam_[at];
            const auto trailStep = static_cast<std::uint32_t>(trail_.size());
            trail_.push_back({parent.parent, parent.move});
            flight_.steering.listMoves(parent.world, *parent.way.field, parent.way.reading, effort_.bold,
                                       moves_);
            for (const Input& move : moves_) {
                // Assigning to a world that was used before allocates nothing.
                Branch& child = childCount_ < children_.size() ? children_[childCount_] = parent
                                                               : children_.emplace_back(parent);
                child.parent = trailStep;
                child.move = move;
                if (!makeMove(child))
                    continue;
                if (flight_.hasArrived(child.world) &&
                    (!arrived || flight_.isBetterArrival(child, children_[*arrived])))
                    arrived = childCount_;
                ++childCount_;
            }
        }
        return arrived ? &children_[*arrived] : nullptr;
    }

    /// Returns false if it ends in a hole or off the field.
    bool makeMove(Branch& branch) {
        World& world = branch.world;
        const Vec2 tiltBefore = world.player().tilt.degrees();
        --flight_.movesLeft;
        const std::int64_t usualEnd = world.tick + flight_.steering.ticksPerMove();
        const auto judge = [&](const Input& /*input*/) {
            for (const Event& event : world.events) {
                if (event.kind == Event::Kind::fell)
                    return false;
                if (event.kind == Event::Kind::bounced || event.kind == Event::Kind::bumped)
                    branch.penalty += flight_.impactPenalty * event.speed;
            }
            return true;
        };
        if (!flight_.steering.play(world, branch.move, judge))
            return false;
        if (world.phase == Phase::won && flight_.plan != nullptr && !hasFetchedAll(*flight_.plan, world))
            return false;
        branch.way = flight_.read(world);
        if (branch.way.reading.distance == infinity)
            return world.phase == Phase::won;

        const double speed = flight_.steering.cornerSpeed();
        const Vec2 way = branch.way.field->ahead(branch.way.reading, 0.5) - world.ball().position;
        const double headway = dot(world.ball().velocity, way) / (std::max(length(way), 1e-9) * speed);
        const double secondsWon = static_cast<double>(world.player().extraTicks) * tickSeconds;
        branch.penalty += flight_.impactPenalty * 0.01 * distance(world.player().tilt.degrees(), tiltBefore);
        // A flight makes a move last longer, which must not count as getting further.
        if (world.tick > usualEnd)
            branch.penalty += 0.5 * speed * static_cast<double>(world.tick - usualEnd) * tickSeconds;
        branch.cost = branch.way.reading.distance + branch.penalty - 0.5 * headway - speed * secondsWon;
        return true;
    }

    /// The cheapest first, but none that is much like one already kept.
    void keepBest() {
        order_.clear();
        for (std::size_t at = 0; at < childCount_; ++at)
            order_.emplace_back(children_[at].cost, at);
        std::ranges::sort(order_);

        const double speed = flight_.steering.cornerSpeed();
        std::array<std::vector<Ball>, speedRanges> kept;
        beamCount_ = 0;
        for (const auto& [cost, at] : order_) {
            const Ball ball = children_[at].world.ball();
            std::vector<Ball>& peers = kept[static_cast<std::size_t>(
                std::min(length(ball.velocity) / (0.4 * speed), speedRanges - 1.0))];
            const auto isAlike = [&](const Ball& peer) {
                return lengthSquared(peer.position - ball.position) +
                           lengthSquared((peer.velocity - ball.velocity) * (0.5 / speed)) <
                       effort_.spacing * effort_.spacing;
            };
            if (peers.size() == effort_.width || std::ranges::any_of(peers, isAlike))
                continue;
            peers.push_back(ball);
            if (beamCount_ == beam_.size())
                beam_.push_back(children_[at]);
            else
                std::swap(beam_[beamCount_], children_[at]);
            ++beamCount_;
        }
    }

    std::vector<Input> movesTo(const Branch& branch) const {
        std::vector<Input> moves{branch.move};
        for (std::uint32_t at = branch.parent; at != 0; at = trail_[at].parent)
            moves.push_back(trail_[at].move);
        std::ranges::reverse(moves);
        return moves;
    }

    Flight& flight_;
    const Effort& effort_;
    std::vector<Branch> beam_;
    std::size_t beamCount_ = 1;
    std::vector<Branch> children_;
    std::size_t childCount_ = 0;
    std::size_t depthPastEnd_ = 0;
    std::vector<TrailStep> trail_;
    std::vector<Input> moves_;
    std::vector<std::pair<double, std::size_t>> order_;
};

Leg searchLeg(Flight& flight, std::span<const Effort> efforts, const World& from) {
    Leg leg = LegSearch(flight, efforts.front(), from).run();
    for (const Effort& effort : efforts.subspan(1))
        if (leg.end == Leg::End::stuck && flight.mayGoOn())
            leg = LegSearch(flight, effort, from).run();
    if (leg.end == Leg::End::onTheWay)
        leg.moves.resize(leg.moves.size() - movesKeptOpen);
    return leg;
}

/// The cells that a leg from here is likely to visit, with `margin` to spare along the way.
std::vector<CellId> cellsOfLeg(const Flight& flight, const World& world, double margin) {
    const Maze& maze = world.level().maze;
    const double here = flight.read(world).reading.distance;
    std::vector<CellId> cells{world.ball().cell};
    std::unordered_set<CellId> seen{cells[0]};
    for (std::size_t next = 0; next < cells.size(); ++next) {
        // The field may end beside the route, and a marble may stray a little beyond it before its move does.
        const double left = flight.field.leastDistance(cells[next]);
        if (next > 0 && (left < here - legLength - 2 * margin || left > here + margin))
            continue;
        maze.forEachPassage(cells[next], [&](CellId beyond, bool /*leadsThere*/, bool /*leadsHere*/) {
            if (seen.insert(beyond).second)
                cells.push_back(beyond);
        });
    }
    return cells;
}

/// A move takes longer to try with a slow marble, on a crowded board, or at sea.
std::int64_t workOfMove(const Steering& steering, const World& world) {
    const Works* works = SeatView(world).works();
    return steering.ticksPerMove() *
               ((world.raft ? 80 : 4) + (works != nullptr ? std::ssize(works->parts) : 0) +
                std::ssize(world.entitiesWith<Patrol>())) /
               4 +
           std::ssize(world.items) / 16;
}

int movesOfWaiting(const Steering& steering, const Level& level) {
    constexpr double longestWaitSeconds = 120;
    double seconds = 0;
    for (const Item& item : level.items)
        seconds = std::max(seconds, 2 * secondsOfWaiting(item));
    return static_cast<int>(std::min(seconds, longestWaitSeconds) * ticksPerSecond) / steering.ticksPerMove();
}

/// What one flight may still spend.
struct Budget {
    std::int64_t moves;
    std::int64_t work = mostTicksOfWork;
};

Leg searchLeg(Flight& flight, std::span<const Effort> efforts, const World& from, Budget& budget) {
    const std::int64_t work = workOfMove(flight.steering, from);
    const std::int64_t allowed = flight.movesLeft = std::min(budget.moves, budget.work / work);
    Leg leg = searchLeg(flight, efforts, from);
    budget.moves -= allowed - flight.movesLeft;
    budget.work -= (allowed - flight.movesLeft) * work;
    return leg;
}

/// Leaves in `world` the excerpt that was wide enough for the search.
Leg searchLeg(Flight& flight, std::span<const Effort> efforts, Excerpts& excerpts, World& world,
              Budget& budget) {
    for (const double margin : {8.0, 32.0, 128.0, infinity}) {
        world = excerpts.take(margin < infinity ? cellsOfLeg(flight, world, margin)
                                                : allCells(world.level().graph()).members());
        try {
            return searchLeg(flight, efforts, world, budget);
        } catch (const BeyondExcerpt&) {
            continue;
        }
    }
    return {Leg::End::stuck, {}, world.ball().position};
}

} // namespace

Autopilot::Autopilot(std::shared_ptr<const Course> course, Style style, Progress* progress)
    : world_(std::move(course)), style_(style), progress_(progress) {}

bool Autopilot::fly(const DistanceField& field, std::int64_t movesAllowed,
                    std::optional<std::uint32_t> bonus) {
    return follow(field, nullptr, movesAllowed, bonus);
}

bool Autopilot::fly(const ErrandPlan& plan, std::int64_t movesAllowed) {
    const DistanceField* first = adviseOnErrands(plan, world_).field;
    return first != nullptr && follow(*first, &plan, movesAllowed, std::nullopt);
}

bool Autopilot::follow(const DistanceField& field, const ErrandPlan* plan, std::int64_t movesAllowed,
                       std::optional<std::uint32_t> bonus) {
    const bool tidy = style_ == Style::tidy;
    const Steering steering(world_.level().parameters);
    Flight flight{
        field, bonus, steering, tidy ? 0.3 : 0, progress_, plan, movesOfWaiting(steering, world_.level())};
    const std::span<const Effort> efforts = tidy ? std::span<const Effort>(tidyEfforts) : hurriedEfforts;
    Budget budget{movesAllowed};
    std::optional<Excerpts> excerpts;
    if (world_.items.size() > itemsSearchedWhole && plan == nullptr && !world_.course->airspace &&
        !world_.level().drawn)
        excerpts.emplace(world_);

    const double wholeWay = flight.read(world_).reading.distance;
    bool goingOn = true;
    while (goingOn && !flight.hasArrived(world_) && world_.tick <= maxRunTicks / 2) {
        const Leg leg = excerpts ? searchLeg(flight, efforts, *excerpts, world_, budget)
                                 : searchLeg(flight, efforts, world_, budget);
        for (const Input& move : leg.moves)
            play(flight.steering, move);
        if (excerpts)
            excerpts->giveBack(world_);
        stuckAt_ = leg.end == Leg::End::stuck ? leg.nearest : world_.ball().position;
        goingOn = leg.end == Leg::End::onTheWay &&
                  keepGoing(progress_, 1 - flight.read(world_).reading.distance / wholeWay);
    }
    if (excerpts)
        world_ = std::move(*excerpts).whole();
    return flight.hasArrived(world_);
}

void Autopilot::play(const Steering& steering, const Input& move) {
    steering.play(world_, move, [&](const Input& input) {
        inputs_.push_back(input);
        if (!world_.isOver())
            ticksNeeded_ = std::max(ticksNeeded_, world_.tick + 1 - world_.player().extraTicks);
        return true;
    });
}

} // namespace roulis
