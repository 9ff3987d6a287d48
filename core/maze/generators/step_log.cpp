#include "core/maze/generators/step_log.h"

namespace roulis {

void StepLog::add(const GeneratorStep& step) {
    if (isFull())
        return;
    steps_.push_back(step);
    if (step.kind == GeneratorStep::Kind::began || step.kind == GeneratorStep::Kind::walked)
        followTrail(step);
}

// Wilson's algorithm erases a loop just by leaving a node a second time, so it cannot say when that happens.
void StepLog::followTrail(const GeneratorStep& step) {
    const bool fresh = step.kind == GeneratorStep::Kind::began;
    if (step.node >= onTrail_.size())
        onTrail_.resize(step.node + 1);
    if (fresh || onTrail_[step.node]) {
        for (; !trail_.empty() && (fresh || trail_.back() != step.node); trail_.pop_back())
            onTrail_[trail_.back()] = false;
        if (!fresh) {
            steps_.push_back({GeneratorStep::Kind::erased, step.edge, step.node});
            return;
        }
    }
    trail_.push_back(step.node);
    onTrail_[step.node] = true;
}

} // namespace roulis
