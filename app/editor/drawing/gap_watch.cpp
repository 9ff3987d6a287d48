#include "app/editor/drawing/gap_watch.h"

#include "app/editor/drawing/glass.h"
#include "core/level/reach/tight_gaps.h"

namespace roulis {

GapWatch::GapWatch(Document& document) : document_(document) {
    soon_.setSingleShot(true);
    soon_.setInterval(50);
    connect(&soon_, &QTimer::timeout, this, &GapWatch::look);
    connect(&document, &Document::levelChanged, this, [this] {
        job_.cancel();
        foresee(nullptr);
    });
}

void GapWatch::setOn(bool on) {
    on_ = on;
    job_.cancel();
    gaps_.clear();
    foresee(nullptr);
}

void GapWatch::foresee(std::function<void(Draft&)> change) {
    change_ = std::move(change);
    if (!on_)
        soon_.stop();
    else if (!soon_.isActive())
        soon_.start();
}

void GapWatch::look() {
    // Work that is started afresh at each move of the pointer would never end.
    if (job_.isRunning()) {
        soon_.start();
        return;
    }
    Draft draft(document_.level());
    if (change_)
        change_(draft);
    job_.start(
        [draft](Progress& /*progress*/) {
            const Result<Level> level = finishDraft(draft);
            return level && level->drawn ? tightGaps(*level) : std::vector<Segment>();
        },
        [this](std::vector<Segment> found) {
            gaps_ = std::move(found);
            emit changed();
        });
}

void GapWatch::paint(Glass& glass) const {
    constexpr std::size_t mostShown = 2000;
    for (const Segment& gap : std::span(gaps_).first(std::min(gaps_.size(), mostShown))) {
        // A cross, so that the mark does not depend on its colour.
        const Vec2 half = (gap.to - gap.from) / 2.0;
        const Vec2 arm = length(half) > 0 ? normalize(half) * 0.07 : Vec2(0.07, 0);
        glass.band({{gap.from}, {gap.to}}, 0.2, glassColours::warning);
        for (const Vec2 way : {arm + leftOf(arm), arm - leftOf(arm)})
            glass.line({{gap.middle() - way}, {gap.middle() + way}}, Closure::open, glassColours::warning);
    }
}

} // namespace roulis
