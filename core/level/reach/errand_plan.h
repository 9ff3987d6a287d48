// The best order in which to work a level's switches and fetch its pearls, from anywhere and in any state.
// Each errand has a field of distances that stops at the others. One search over (errand, wires, pearls) then
// gives the length of the way on from each. It only guides: what it misses may yet be possible. Time limits
// come from it, so a change to its lengths needs a new Rulebook.
#pragma once

#include "core/level/reach/distance_field.h"
#include "core/level/reach/errands.h"

#include <functional>

namespace roulis {

/// All that the plan needs to know of a run.
struct Situation {
    CellId cell;
    Vec2 position;
    WireSet wires = 0;
    /// Whether a pearl has been taken, or the marble is still on a plate that it has worked.
    std::function<bool(std::uint32_t item)> hasMet = [](std::uint32_t /*item*/) { return false; };
};

struct Advice {
    const DistanceField* field = nullptr; ///< The one to follow now.
    DistanceField::Reading reading;       ///< On it, but with the distance of the whole way to the finish.
};

struct PlanOptions {
    std::vector<std::uint32_t> pearls = {}; ///< To fetch, besides those that open the goal.
    std::size_t maxSquares = 8'000'000;     ///< For all the fields together.
};

/// It refers to the items, which must outlive it.
class ErrandPlan {
public:
    explicit ErrandPlan(const ItemMap& items, PlanOptions options = {}, const Progress* progress = nullptr);

    /// False too if the level is too large to plan.
    bool leadsFromStart() const { return advise(start()).field != nullptr; }
    const std::vector<std::uint32_t>& pearls() const { return pearls_; }

    /// It has no field if the plan knows no way on.
    Advice advise(const Situation& situation) const;

    /// The planned way. Each run of points is rolled, and a portal, a cannon, a seam or a link leads from one
    /// to the next.
    std::vector<std::vector<Vec2>> way() const;

    /// A mechanism by which the marble can get to where the plan knows no way on.
    std::optional<std::uint32_t> findTrap() const;

private:
    /// The wires are numbered among those that have switches. The pearls are a bit each, or a count if they
    /// are so many that they are fetched in a fixed order.
    struct State {
        std::uint32_t wires = 0;
        std::uint32_t pearls = 0;

        bool operator==(const State&) const = default;
    };

    struct Step {
        State after;
        double cost;
    };

    struct Choice {
        std::size_t errand = 0;
        State after;
        Advice advice;
    };

    Situation start() const { return {level_.start, startPoint(level_)}; }
    bool spreadFields(const ItemMap& items, std::size_t maxSquares, const Progress* progress);
    void measureGaps();
    void orderPearls();
    void search();

    std::uint32_t packed(WireSet wires) const;
    std::uint32_t allPearls() const;
    std::size_t nodeOf(std::size_t errand, State state) const;
    Step perform(std::size_t errand, State before) const;
    double haste(State state) const;
    Choice choose(CellId cell, Vec2 point, State state, const std::function<bool(std::size_t)>& isDone) const;

    const Level& level_;
    std::vector<std::uint32_t> pearls_;
    Errands errands_;
    std::vector<WireSet> wires_;
    std::uint32_t lapsing_ = 0; ///< The wires that go off by themselves.
    bool inOrder_ = false;
    std::vector<DistanceField> fields_;
    std::vector<std::pair<CellId, Vec2>> exits_;
    std::vector<std::vector<double>> gaps_; ///< From each errand's exit to each other errand.
    std::vector<float> left_;               ///< The way on from each node. Empty if there is no plan.
};

} // namespace roulis
