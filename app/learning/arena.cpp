#include "app/learning/arena.h"

namespace roulis::learning {
namespace {

/// One for a controller, and one for the person who watches it.
constexpr std::size_t topViewsKept = 2;

} // namespace

std::shared_ptr<const Course> Arena::course() const {
    const std::scoped_lock lock(making_);
    if (!course_)
        course_ = std::make_shared<const Course>(level_);
    return course_;
}

const GoalMap& Arena::goalMap() const {
    const std::scoped_lock lock(making_);
    if (!goalMap_)
        goalMap_.emplace(*course());
    return *goalMap_;
}

std::shared_ptr<const TopView> Arena::topView(const Framing& framing) const {
    const std::scoped_lock lock(making_);
    for (const std::shared_ptr<const TopView>& view : topViews_)
        if (view->framing() == framing)
            return view;
    if (!TopView::fits(level_, framing))
        return nullptr;
    if (topViews_.size() == topViewsKept)
        topViews_.erase(topViews_.begin());
    return topViews_.emplace_back(std::make_shared<const TopView>(level_, framing));
}

} // namespace roulis::learning
