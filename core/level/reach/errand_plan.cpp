#include "core/level/reach/errand_plan.h"

#include "core/level/reach/goals.h"
#include "core/math/portable.h"
#include "core/maze/cell_locator.h"

#include <algorithm>
#include <cmath>
#include <queue>

namespace roulis {
namespace {

constexpr std::size_t mostErrands = 160;
constexpr std::size_t mostNodes = 400'000;
/// With more wires and pearls than this, the pearls are fetched in a fixed order.
constexpr std::size_t mostFreeBits = 10;
/// A way counts this much longer while a timed switch runs, so that other errands are not done on its time.
constexpr double costOfHaste = 1.5;

} // namespace

ErrandPlan::ErrandPlan(const ItemMap& items, PlanOptions options, const Progress* progress)
    : level_(items.level()), pearls_(std::move(options.pearls)) {
    const auto isListed = [](const Item& item) { return traitsOf(item).isMechanism || opensGoal(item); };
    if (static_cast<std::size_t>(std::ranges::count_if(level_.items, isListed)) > 4 * mostErrands)
        return;
    for (std::uint32_t number = 0; number < level_.items.size(); ++number) {
        const Item& item = level_.items[number];
        if (opensGoal(item) && std::ranges::count(pearls_, number) == 0)
            pearls_.push_back(number);
        if (!traitsOf(item).powersWire)
            continue;
        if (std::ranges::count(wires_, wireOf(item)) == 0)
            wires_.push_back(wireOf(item));
        if (switchModeOf(item) == SwitchMode::timed || switchModeOf(item) == SwitchMode::hold)
            lapsing_ |= packed(wireOf(item));
    }
    inOrder_ = wires_.size() + pearls_.size() > mostFreeBits;
    errands_ = listErrands(items, pearls_, suitablePitch(level_));
    if (errands_.all.size() > mostErrands || nodeOf(errands_.all.size(), {}) > mostNodes ||
        !spreadFields(items, options.maxSquares, progress))
        return;
    measureGaps();
    if (inOrder_)
        orderPearls();
    search();
}

bool ErrandPlan::spreadFields(const ItemMap& items, std::size_t maxSquares, const Progress* progress) {
    fields_.reserve(errands_.all.size());
    for (const Errand& errand : errands_.all) {
        FieldOptions options{.pitch = suitablePitch(level_),
                             .maxSquares = maxSquares,
                             .ramps = hasLaunchers(level_),
                             .fences = errands_.fences};
        if (errand.kind == Errand::Kind::finish)
            options.fences = options.fences.first(options.fences.size() - errands_.goalFences);
        else
            options.target = errand.zone;
        if (!fields_.emplace_back(items, options, progress).isComplete())
            return false;
        maxSquares -= std::min(maxSquares, fields_.back().squareCount());
    }
    return true;
}

/// A cannon may be aimed a little too near a wall, so the exit is the nearest point that leads anywhere.
void ErrandPlan::measureGaps() {
    constexpr int tries = 25;
    const CellLocator locator(level_.maze.sharedGraph());
    for (const Errand& from : errands_.all) {
        std::vector<double>& gaps = gaps_.emplace_back(fields_.size(), infinity);
        auto& [cell, point] = exits_.emplace_back(outside, from.exit);
        for (int attempt = 0; attempt < tries && std::ranges::min(gaps) == infinity; ++attempt) {
            const int ring = (attempt + 7) / 8;
            point = from.exit + portable::direction(attempt * pi / 4) * (0.15 * ring);
            cell = locator.cellAt(point);
            for (std::size_t to = 0; to < gaps.size() && cell != outside; ++to) {
                const Errand& next = errands_.all[to];
                const bool standsOnIt =
                    &next == &from || (next.kind == Errand::Kind::ride && next.zone.middle() == from.exit);
                gaps[to] = standsOnIt ? infinity : fields_[to].read(cell, point).distance;
            }
        }
    }
}

/// As a walk that always takes the nearest errand that is new would come to them.
void ErrandPlan::orderPearls() {
    std::vector<std::uint32_t> ordered;
    std::vector<bool> seen(fields_.size());
    std::vector<double> fromStart;
    for (const DistanceField& field : fields_)
        fromStart.push_back(field.read(level_.start, startPoint(level_)).distance);
    for (std::vector<const std::vector<double>*> walk{&fromStart}; !walk.empty();) {
        std::optional<std::size_t> nearest;
        for (std::size_t next = 0; next + 1 < fields_.size(); ++next)
            if (!seen[next] && (*walk.back())[next] < (nearest ? (*walk.back())[*nearest] : infinity))
                nearest = next;
        if (!nearest) {
            walk.pop_back();
            continue;
        }
        seen[*nearest] = true;
        walk.push_back(&gaps_[*nearest]);
        if (errands_.all[*nearest].kind == Errand::Kind::fetch)
            ordered.push_back(errands_.all[*nearest].item);
    }
    if (ordered.size() == pearls_.size())
        pearls_ = std::move(ordered);
}

/// Dijkstra's algorithm, back from the goal.
void ErrandPlan::search() {
    left_.assign(nodeOf(fields_.size(), {}), std::numeric_limits<float>::infinity());
    using Entry = std::tuple<float, std::size_t, std::uint32_t, std::uint32_t>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    const auto offer = [&](std::size_t errand, State state, double way) {
        if (float& left = left_[nodeOf(errand, state)]; static_cast<float>(way) < left) {
            left = static_cast<float>(way);
            queue.emplace(left, errand, state.wires, state.pearls);
        }
    };
    for (std::uint32_t wires = 0; wires < 1U << wires_.size(); ++wires)
        offer(fields_.size() - 1, {wires, allPearls()}, 0);
    while (!queue.empty()) {
        const auto [way, errand, wires, pearls] = queue.top();
        queue.pop();
        const State after{wires, pearls};
        if (way != left_[nodeOf(errand, after)])
            continue;
        for (std::uint32_t bit = 1; bit <= lapsing_; bit <<= 1)
            offer(errand, {wires | (bit & lapsing_), pearls}, way);
        // An errand changes one wire or one pearl at most.
        const Errand& done = errands_.all[errand];
        State other = after;
        if (done.kind == Errand::Kind::press)
            other.wires ^= packed(wireOf(level_.items[done.item]));
        else if (done.kind == Errand::Kind::fetch && pearls > 0)
            other.pearls = inOrder_
                               ? pearls - 1
                               : pearls ^ (1U << (std::ranges::find(pearls_, done.item) - pearls_.begin()));
        for (const State before : {after, other})
            if (const Step step = perform(errand, before); step.after == after)
                for (std::size_t from = 0; from + 1 < fields_.size(); ++from)
                    offer(from, before, way + step.cost + gaps_[from][errand] * haste(before));
    }
}

std::uint32_t ErrandPlan::packed(WireSet wires) const {
    std::uint32_t bits = 0;
    for (std::size_t at = 0; at < wires_.size(); ++at)
        bits |= (wires & wires_[at]) != 0 ? 1U << at : 0;
    return bits;
}

std::uint32_t ErrandPlan::allPearls() const {
    return inOrder_ ? static_cast<std::uint32_t>(pearls_.size()) : (1U << pearls_.size()) - 1;
}

std::size_t ErrandPlan::nodeOf(std::size_t errand, State state) const {
    return ((errand * (allPearls() + 1) + state.pearls) << wires_.size()) + state.wires;
}

double ErrandPlan::haste(State state) const {
    return (state.wires & lapsing_) != 0 ? costOfHaste : 1;
}

/// The cost includes the way from the zone's rim to its middle, so that the way left never grows as the
/// marble comes in.
ErrandPlan::Step ErrandPlan::perform(std::size_t errand, State before) const {
    const Errand& done = errands_.all[errand];
    Step step{before, 2 * (done.zone.reach + distance(done.zone.from, done.zone.middle()))};
    if (done.kind == Errand::Kind::press) {
        const Item& plate = level_.items[done.item];
        const std::uint32_t bit = packed(wireOf(plate));
        step.after.wires =
            switchModeOf(plate) == SwitchMode::toggle ? before.wires ^ bit : before.wires | bit;
    } else if (done.kind == Errand::Kind::pass) {
        const Item& gate = level_.items[done.item];
        const bool isOn = (before.wires & packed(wireOf(gate))) != 0;
        step.cost += hasPower(gate, isOn ? wireOf(gate) : 0) == done.needsPower ? 0 : done.costIfShut;
    } else if (done.kind == Errand::Kind::fetch) {
        const auto place =
            static_cast<std::uint32_t>(std::ranges::find(pearls_, done.item) - pearls_.begin());
        step.after.pearls =
            inOrder_ ? before.pearls + (place == before.pearls ? 1 : 0) : before.pearls | 1U << place;
        if (step.after == before)
            step.cost = infinity;
    }
    return step;
}

ErrandPlan::Choice ErrandPlan::choose(CellId cell, Vec2 point, State state,
                                      const std::function<bool(std::size_t)>& isDone) const {
    Choice best;
    for (std::size_t errand = 0; errand < fields_.size() && !left_.empty(); ++errand) {
        const DistanceField::Reading reading = fields_[errand].read(cell, point);
        if (reading.distance == infinity)
            continue;
        // A marble that is at the rim of a plate, and has yet to work it, is taken to be going in.
        const std::uint32_t fence = fields_[errand].fenceAt(reading);
        const bool isAtRim = fence < fields_.size() && errands_.all[fence].isFenced() &&
                             errands_.all[fence].kind != Errand::Kind::pass && !isDone(fence);
        const bool isPassing = fence == errand && errands_.all[errand].kind == Errand::Kind::pass;
        if (isPassing || (isAtRim && fence != errand) || isDone(errand))
            continue;
        for (const State before : {state, State{state.wires & ~lapsing_, state.pearls}}) {
            const Step step = perform(errand, before);
            const double way =
                reading.distance * haste(before) + step.cost + left_[nodeOf(errand, step.after)];
            if (way < best.advice.reading.distance)
                best = {errand, step.after, {&fields_[errand], {way, reading.square}}};
        }
    }
    return best;
}

Advice ErrandPlan::advise(const Situation& situation) const {
    if (left_.empty())
        return {};
    State state{packed(situation.wires)};
    for (std::uint32_t place = 0; place < pearls_.size(); ++place)
        if (situation.hasMet(pearls_[place]))
            state.pearls =
                inOrder_ ? state.pearls + (place == state.pearls ? 1 : 0) : state.pearls | 1U << place;
    return choose(situation.cell, situation.position, state,
                  [&](std::size_t number) {
                      const Errand& errand = errands_.all[number];
                      if (errand.kind == Errand::Kind::leave)
                          return !situation.hasMet(errand.item);
                      return errand.isFenced() && errand.kind != Errand::Kind::pass &&
                             situation.hasMet(errand.item);
                  })
        .advice;
}

std::vector<std::vector<Vec2>> ErrandPlan::way() const {
    std::vector<std::vector<Vec2>> runs{{startPoint(level_)}};
    Choice next = choose(level_.start, startPoint(level_), {}, [](std::size_t /*errand*/) { return false; });
    for (std::size_t count = 0; next.advice.field != nullptr && count < left_.size(); ++count) {
        const std::size_t done = next.errand;
        const std::vector<Vec2> trail = next.advice.field->trail(next.advice.reading);
        for (std::size_t at = 0; at < trail.size(); ++at) {
            if (at > 0 && !level_.graph().isFlat() &&
                distance(trail[at - 1], trail[at]) > 3 * suitablePitch(level_))
                runs.emplace_back();
            runs.back().push_back(trail[at]);
        }
        runs.back().push_back(errands_.all[done].kind == Errand::Kind::finish
                                  ? nearestGoal(level_, trail.back())
                                  : errands_.all[done].zone.middle());
        if (errands_.all[done].kind == Errand::Kind::finish)
            return runs;
        const auto [cell, point] = exits_[done];
        if (errands_.all[done].kind == Errand::Kind::ride)
            runs.push_back({point});
        next = choose(cell, point, next.after,
                      [&](std::size_t errand) { return errand == done || gaps_[done][errand] == infinity; });
    }
    return {};
}

std::optional<std::uint32_t> ErrandPlan::findTrap() const {
    if (!leadsFromStart())
        return std::nullopt;
    std::vector<bool> seen(left_.size());
    std::vector<std::pair<std::size_t, State>> open;
    const auto visit = [&](std::size_t errand, State before) {
        const Step step = perform(errand, before);
        if (step.cost < infinity && errand + 1 < fields_.size() && !seen[nodeOf(errand, step.after)]) {
            seen[nodeOf(errand, step.after)] = true;
            open.emplace_back(errand, step.after);
        }
    };
    for (std::size_t errand = 0; errand < fields_.size(); ++errand)
        if (fields_[errand].read(level_.start, startPoint(level_)).distance < infinity)
            visit(errand, {});
    for (std::size_t next = 0; next < open.size();) { // It grows on the way.
        const auto [errand, state] = open[next++];
        if (std::isinf(left_[nodeOf(errand, state)]))
            return errands_.all[errand].item;
        for (std::size_t onward = 0; onward < fields_.size(); ++onward)
            if (gaps_[errand][onward] < infinity)
                visit(onward, state);
    }
    return std::nullopt;
}

} // namespace roulis
