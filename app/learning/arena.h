// A level, with all that its episodes can share. Each part is made when it is first wanted, by any thread.
#pragma once

#include "app/learning/goal_map.h"
#include "app/learning/top_view.h"

#include <mutex>

namespace roulis::learning {

class Arena {
public:
    explicit Arena(Level level) : level_(std::move(level)) {}

    const Level& level() const { return level_; }
    std::shared_ptr<const Course> course() const;
    const GoalMap& goalMap() const;
    /// Null if it would be too large.
    std::shared_ptr<const TopView> topView(const Framing& framing) const;

private:
    const Level level_;
    mutable std::recursive_mutex making_;
    mutable std::shared_ptr<const Course> course_;
    mutable std::optional<GoalMap> goalMap_;
    mutable std::vector<std::shared_ptr<const TopView>> topViews_; ///< The newest last.
};

} // namespace roulis::learning
