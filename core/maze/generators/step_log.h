// What a generator did, step by step, as it reported it while it ran.
#pragma once

#include "core/maze/generators/network.h"

namespace roulis {

struct GeneratorStep {
    enum class Kind : std::uint8_t {
        cleared, ///< Every usable door opens at once. From here on, walks run along walls.
        joined,  ///< The maze's first cell, `node`, is chosen.
        began,   ///< A walk that leaves a trail starts at `node`.
        walked,  ///< That walk takes `edge` to `node`.
        erased,  ///< It has met its trail at `node`, and forgets the loop.
        moved,   ///< A walker that leaves no trail goes to `node`; along `edge`, if it follows walls.
        opened,
        closed,
    };

    Kind kind;
    EdgeId edge{};
    Node node = 0;
};

/// Steps past the limit are dropped.
class StepLog {
public:
    explicit StepLog(std::size_t limit) : limit_(limit) {}

    void add(const GeneratorStep& step);

    const std::vector<GeneratorStep>& steps() const { return steps_; }
    bool isFull() const { return steps_.size() >= limit_; }

private:
    void followTrail(const GeneratorStep& step);

    std::size_t limit_;
    std::vector<GeneratorStep> steps_;
    std::vector<Node> trail_;
    std::vector<bool> onTrail_;
};

} // namespace roulis
