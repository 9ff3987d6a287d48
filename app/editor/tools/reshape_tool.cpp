#include "app/editor/tools/reshape_tool.h"

#include "app/editor/drawing/glass.h"

namespace roulis {
namespace {

constexpr std::size_t mostKnotsShown = 1000;

void showKnots(Glass& glass, const Strand& strand, QColor colour) {
    for (const Knot& knot : strand.chain)
        glass.grip(knot.at, Glass::Grip::knot, colour);
}

} // namespace

std::vector<Strand>& ReshapeTool::strands() {
    if (!strands_)
        strands_ = strandsOf(level());
    return *strands_;
}

void ReshapeTool::abandon() {
    strands_.reset();
    held_.clear();
}

std::optional<Handle> ReshapeTool::handleUnderPointer() {
    const double reach = std::max(pointer().reach, level().parameters.wallThickness / 2);
    const std::optional<Handle> onFloor = handleAt(strands(), pointer().at, reach);
    return onFloor ? onFloor : handleAt(strands(), pointer().overWalls, reach);
}

void ReshapeTool::begin() {
    abandon();
    pressedAt_ = pointer().at;
    moved_ = false;
    const std::optional<Handle> handle = handleUnderPointer();
    if (!handle)
        return;
    if (pointer().reversed)
        return addOrRemoveKnot(*handle);
    held_ = {*handle};
    const Strand& gripped = strands()[handle->strand];
    for (std::size_t number = 0; !handle->bends && number < strands().size(); ++number) {
        const Strand& strand = strands()[number];
        for (std::size_t knot = 0; strand.owner == gripped.owner && knot < strand.chain.size(); ++knot)
            if (distance(strand.chain[knot].at, gripped.chain[handle->knot].at) < 1e-6 &&
                (strand.owner != Strand::Owner::surface || number == handle->strand))
                held_.push_back({number, knot});
    }
}

void ReshapeTool::addOrRemoveKnot(const Handle& handle) {
    Strand strand = strands()[handle.strand];
    if (handle.bends) {
        strand.split(handle.knot, pointer().at);
    } else if (!strand.removeKnot(handle.knot)) {
        emit document().refused(tr("This shape has no point to spare."));
        return;
    }
    Draft draft(level());
    putStrand(draft, strand);
    document().attempt(handle.bends ? tr("add a point") : tr("remove a point"),
                       finishDraft(std::move(draft)));
}

void ReshapeTool::drag(std::span<const Pointer> trail) {
    DrawingTool::drag(trail);
    moved_ = moved_ || distance(pointer().at, pressedAt_) > pointer().reach / 2;
    if (held_.empty() || !moved_)
        return;
    const Handle& first = held_.front();
    Strand& strand = strands()[first.strand];
    if (first.bends) {
        const bool snaps = aids().choices().snapping.toAngles && !pointer().unsnapped;
        strand.chain[first.knot].bulge =
            snapBulge(strand.curve(first.knot).chord(), pointer().at, snaps ? pointer().reach : 0);
    } else {
        const Vec2 neighbour = strand.chain[first.knot > 0 ? first.knot - 1 : 1].at;
        const Vec2 place = snapped({&neighbour, 1}).at;
        for (const Handle& handle : held_)
            strands()[handle.strand].chain[handle.knot].at = place;
    }
    gaps().foresee([this](Draft& draft) { putBack(draft); });
}

void ReshapeTool::putBack(Draft& draft) {
    for (const Handle& handle : held_)
        putStrand(draft, strands()[handle.strand]);
}

void ReshapeTool::release() {
    if (held_.empty() || !moved_)
        return abandon();
    Draft draft(level());
    putBack(draft);
    abandon();
    gaps().foresee(nullptr);
    document().attempt(tr("reshape"), finishDraft(std::move(draft)));
}

void ReshapeTool::paintStroke(Glass& glass, bool pointing) {
    std::size_t knots = 0;
    for (const Strand& strand : strands())
        knots += strand.chain.size();
    if (knots <= mostKnotsShown)
        for (const Strand& strand : strands())
            showKnots(glass, strand, {90, 100, 115});
    std::vector<Handle> shown = held_;
    if (const std::optional<Handle> hovered = pointing && held_.empty() ? handleUnderPointer() : std::nullopt)
        shown = {*hovered};
    for (const Handle& handle : shown) {
        const Strand& strand = strands()[handle.strand];
        glass.line(strand.chain, strand.closure(), glassColours::chosen);
        for (std::size_t knot = 0; knot < strand.curveCount(); ++knot)
            glass.grip(strand.curve(knot).middle(), Glass::Grip::bend, glassColours::chosen);
        showKnots(glass, strand, glassColours::chosen);
        glass.grip(handle.bends ? strand.curve(handle.knot).middle() : strand.chain[handle.knot].at,
                   Glass::Grip::target, glassColours::chosen);
    }
}

} // namespace roulis
