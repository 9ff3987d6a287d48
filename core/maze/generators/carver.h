// The hands of an algorithm: it opens and closes doors through this, which also logs them and sees to Cancel.
#pragma once

#include "core/base/progress.h"
#include "core/math/random.h"
#include "core/maze/generators/bias.h"
#include "core/maze/generators/step_log.h"

#include <algorithm>

namespace roulis {

class Carver {
public:
    /// Thrown by pace(), and caught by carveDoors().
    struct Cancelled {};

    Carver(std::uint32_t edgeCount, std::uint64_t seed, Progress* progress = nullptr, StepLog* log = nullptr)
        : doors(edgeCount), random(seed), progress_(progress), log_(log) {}

    EdgeSet doors;
    Random random;
    Bias bias;
    std::uint32_t firstCell = 0; ///< Of the region in hand. The log counts its nodes from there.

    void open(EdgeId edge) {
        doors.insert(edge);
        report({GeneratorStep::Kind::opened, edge});
    }
    void close(EdgeId edge) {
        doors.erase(edge);
        report({GeneratorStep::Kind::closed, edge});
    }
    /// For the algorithms that start from an empty room and add walls.
    void clear(const Network& network) {
        for (const Link link : network.links)
            doors.insert(link.edge);
        report({GeneratorStep::Kind::cleared});
    }

    bool isWatched() const { return log_ != nullptr; }
    void report(const GeneratorStep& step) {
        if (log_ != nullptr) [[unlikely]]
            log_->add({step.kind, step.edge, step.node + firstCell});
    }

    /// Call this often: it is cheap.
    void pace(std::size_t done, std::size_t total) {
        if (++paces_ % 4096 == 0 &&
            !keepGoing(progress_, static_cast<double>(done) / static_cast<double>(total)))
            throw Cancelled{};
    }

    /// One of the items that pass the test, each as likely as another.
    template <class Item, class Test>
    std::optional<Item> pickIf(std::span<const Item> items, Test passes) {
        const auto count = static_cast<std::uint32_t>(std::ranges::count_if(items, passes));
        if (count == 0)
            return std::nullopt;
        std::uint32_t skip = random.below(count);
        return *std::ranges::find_if(items, [&](const Item& item) { return passes(item) && skip-- == 0; });
    }

    /// One of the links that pass the test, by the bias if there is one.
    template <class Test>
    std::optional<Link> pickDoor(std::span<const Link> links, Test passes) {
        if (!bias)
            return pickIf(links, passes);
        return pickByWeight(links, [&](Link link) { return passes(link) ? bias.weights[link.edge] : 0; });
    }

    template <class Weigh>
    std::optional<Link> pickByWeight(std::span<const Link> links, Weigh weigh) {
        double total = 0;
        for (const Link link : links)
            total += weigh(link);
        double left = total * random.unit();
        std::optional<Link> picked;
        for (const Link link : links) {
            if (const double weight = weigh(link); weight > 0 && left >= 0) {
                picked = link;
                left -= weight;
            }
        }
        return picked;
    }

private:
    Progress* progress_;
    StepLog* log_;
    std::size_t paces_ = 0;
};

} // namespace roulis
