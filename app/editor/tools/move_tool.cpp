#include "app/editor/tools/move_tool.h"

#include "app/common/actions.h"
#include "app/editor/drawing/glass.h"
#include "app/editor/pen.h"
#include "core/math/portable.h"

#include <QKeyEvent>
#include <QScopedValueRollback>

#include <algorithm>
#include <cmath>

namespace roulis {
namespace {

constexpr double fineNudge = 0.05;

Vec2 roundedTo(Vec2 point, double stride) {
    return glm::round(point / stride) * stride;
}

std::optional<Vec2> wallKnotNearest(const Scrap& scrap, Vec2 point) {
    std::optional<Vec2> nearest;
    for (const FreeWall& wall : scrap.walls)
        for (const Knot& knot : wall.chain)
            if (!nearest || distance(knot.at, point) < distance(*nearest, point))
                nearest = knot.at;
    return nearest;
}

} // namespace

MoveTool::MoveTool(Document& document, DrawingAids& aids)
    : DrawingTool(document, aids), lasso_(makeSwitch(this,
                                                     {"lasso", tr("Lasso"), "lasso", Qt::Key_B,
                                                      tr("Draw round things, instead of dragging out a box")},
                                                     [](bool /*on*/) {})) {
    lasso_->setPriority(QAction::LowPriority);
    connect(&document, &Document::levelChanged, this, [this] {
        if (!landing_)
            recallSelection();
    });
}

void MoveTool::rememberSelection() {
    std::erase_if(remembered_, [this](const Remembered& old) {
        return old.level.expired() || old.level.lock() == document().sharedLevel();
    });
    remembered_.push_back({document().sharedLevel(), selection_, !floating_->ends.empty()});
}

/// Undo and Redo bring a level back with its selection. Any other change drops it.
void MoveTool::recallSelection() {
    const auto found = std::ranges::find(remembered_, document().sharedLevel(),
                                         [](const Remembered& old) { return old.level.lock(); });
    if (found != remembered_.end() && found->withEnds)
        selectAll();
    else if (found != remembered_.end())
        select(found->selection);
    else if (floating_)
        select({});
}

void MoveTool::setInHand(bool inHand) {
    DrawingTool::setInHand(inHand);
    remembered_.clear();
    select({});
}

void MoveTool::abandon() {
    grip_ = Grip::none;
    trail_.clear();
}

double MoveTool::strideFor(const Scrap& scrap) const {
    return document().hasLattice() && !scrap.walls.empty() ? 1 : aids().choices().snapping.gridStep;
}

MoveTool::Floating MoveTool::floatOver(Draft under, Scrap scrap) const {
    // A quarter turn keeps a grid if the sum and the difference of the pivot's coordinates are on it.
    const Vec2 centre = boundsOf(scrap).centre();
    const Vec2 sums = roundedTo({centre.x + centre.y, centre.x - centre.y}, strideFor(scrap));
    const bool onGrid = aids().choices().snapping.toGrid && !scrap.walls.empty();
    return {std::move(under), std::move(scrap),
            onGrid ? Vec2(sums.x + sums.y, sums.x - sums.y) / 2.0 : centre};
}

void MoveTool::select(Selection selection) {
    selection_ = std::move(selection);
    floating_.reset();
    nudges_ = Gesture::none;
    if (selection_.size() > 0) {
        Draft under(level());
        removeSelection(under, selection_);
        floating_ = floatOver(std::move(under), scrapOf(level(), selection_));
        rememberSelection();
    } else {
        abandon();
    }
    emit marksChanged();
}

void MoveTool::selectAll() {
    select(selectEverything(level()));
    if (!floating_)
        return;
    floating_->ends = endsOf(floating_->under);
    floating_->pivot = level().graph().bounds().centre();
    rememberSelection();
}

void MoveTool::land(const QString& label, Floating floating, Gesture gesture) {
    Draft draft = floating.under;
    Selection landed = addScrap(draft, floating.scrap);
    if (!floating.ends.empty())
        moveEnds(draft, floating.ends);
    const QScopedValueRollback landing(landing_, true);
    if (!document().attempt(label, finishDraft(std::move(draft)), gesture))
        return;
    selection_ = std::move(landed);
    floating_ = std::move(floating);
    nudges_ = gesture;
    rememberSelection();
    emit marksChanged();
}

void MoveTool::apply(const QString& label, const Similarity& change, Gesture gesture) {
    Floating changed{floating_->under, changedScrap(floating_->scrap, change), change(floating_->pivot)};
    for (const Vec2 end : floating_->ends)
        changed.ends.push_back(change(end));
    land(label, std::move(changed), gesture);
}

void MoveTool::insert(const QString& label, const Scrap& scrap) {
    land(label, floatOver(Draft(level()), scrap));
}

void MoveTool::duplicate() {
    const Scrap& scrap = floating_->scrap;
    insert(tr("duplicate"), changedScrap(scrap, Similarity::moveBy(Vec2(1, -1) * strideFor(scrap))));
}

void MoveTool::turn(double degrees) {
    apply(tr("rotate"), Similarity::turnAbout(floating_->pivot, degrees));
}

void MoveTool::mirror(Vec2 axis) {
    const Scrap& scrap = floating_->scrap;
    const Vec2 middle = boundsOf(scrap.walls.empty() ? scrap : Scrap{scrap.walls}).centre();
    apply(tr("mirror"), Similarity::mirrorIn(floating_->ends.empty() ? middle : floating_->pivot, axis));
}

Selection MoveTool::underPointer() const {
    return selectAt(level(), {{pointer().at, pointer().overWalls}, pointer().reach, pointer().edge});
}

Box MoveTool::frame() const {
    return boundsOf(floating_->scrap)
        .grown(std::max(1.5 * pointer().reach, level().parameters.wallThickness));
}

Vec2 MoveTool::turnGrip() const {
    return {frame().centre().x, frame().max.y + 2.5 * pointer().reach};
}

MoveTool::Grip MoveTool::gripUnderPointer() const {
    if (!floating_ || pointer().reversed)
        return Grip::none;
    const auto isNear = [this](Vec2 place) { return distance(place, pointer().at) < pointer().reach; };
    if (isNear(turnGrip()))
        return Grip::turn;
    if (std::ranges::any_of(boxChain(frame()), isNear, &Knot::at))
        return Grip::scale;
    return frame().overlaps({pointer().at, pointer().at}) ? Grip::move : Grip::none;
}

void MoveTool::begin() {
    trail_ = {pointer().at};
    moved_ = false;
    grip_ = gripUnderPointer();
    if (grip_ != Grip::none)
        return;
    // A maze leaves little bare floor to begin a box on, so only a click takes one of its walls.
    const Selection hit = pointer().reversed || lasso_->isChecked() ? Selection() : underPointer();
    grip_ = hit.size() > hit.edges.size() ? Grip::move : Grip::region;
    if (grip_ == Grip::move)
        select(hit);
}

void MoveTool::drag(std::span<const Pointer> trail) {
    DrawingTool::drag(trail);
    if (grip_ == Grip::none)
        return;
    moved_ = moved_ || distance(pointer().at, trail_.front()) > pointer().reach / 2;
    if (distance(pointer().at, trail_.back()) > pointer().reach / 2)
        trail_.push_back(pointer().at);
    if (moved_ && grip_ != Grip::region && !floating_->scrap.walls.empty())
        gaps().foresee([this, change = dragged()](Draft& draft) {
            if (!floating_)
                return;
            draft = floating_->under;
            addScrap(draft, changedScrap(floating_->scrap, change));
        });
}

Vec2 MoveTool::draggedOffset() const {
    const Vec2 offset = pointer().at - trail_.front();
    if (pointer().unsnapped)
        return roundedTo(offset, 0.01);
    if (const std::optional<Vec2> knot = wallKnotNearest(floating_->scrap, trail_.front()))
        if (const Snap snap = aids().snap({*knot + offset, pointer().reach});
            snap.target == Snap::Target::end)
            return snap.at - *knot;
    return roundedTo(offset, aids().choices().snapping.toGrid ? strideFor(floating_->scrap) : 0.01);
}

Similarity MoveTool::dragged() const {
    if (grip_ == Grip::move)
        return Similarity::moveBy(draggedOffset());
    const Vec2 pivot = floating_->pivot;
    const Vec2 from = trail_.front() - pivot;
    const Vec2 to = pointer().at - pivot;
    if (grip_ == Grip::scale)
        return Similarity::scaleAbout(
            pivot,
            std::max(std::round(100 * dot(from, to) / std::max(lengthSquared(from), 1e-6)), 5.0) / 100);
    const double stride = aids().choices().snapping.toAngles && !pointer().unsnapped ? snapDegrees : 1;
    return Similarity::turnAbout(
        pivot, std::round(std::atan2(cross(from, to), dot(from, to)) / radiansPerDegree / stride) * stride);
}

Chain MoveTool::region() const {
    return lasso_->isChecked()
               ? chainThrough(trail_)
               : boxChain({glm::min(trail_.front(), pointer().at), glm::max(trail_.front(), pointer().at)});
}

void MoveTool::release() {
    if (grip_ == Grip::none)
        return;
    if (!moved_ && (grip_ == Grip::region || grip_ == Grip::move)) {
        select(pointer().reversed ? inJustOne(selection_, underPointer()) : underPointer());
    } else if (grip_ == Grip::region) {
        select(inEither(pointer().reversed ? selection_ : Selection(), selectWithin(level(), region())));
    } else if (const Similarity change = dragged(); change.east != Vec2(1, 0) || change.shift != Vec2(0)) {
        apply(grip_ == Grip::move ? tr("move") : grip_ == Grip::turn ? tr("rotate") : tr("scale"), change);
    }
    abandon();
    gaps().foresee(nullptr);
}

bool MoveTool::wantsKey(const QKeyEvent& event, bool withPen) const {
    if (isUnderWay() || withPen || !floating_)
        return DrawingTool::wantsKey(event, withPen);
    return event.key() == Qt::Key_Escape ||
           (wayOfKey(event.key()) != Vec2(0) && !event.modifiers().testFlag(Qt::ShiftModifier));
}

void MoveTool::takeKey(const QKeyEvent& event) {
    if (isUnderWay())
        return DrawingTool::takeKey(event);
    if (event.key() == Qt::Key_Escape)
        return select({});
    const double stride =
        event.modifiers().testFlag(Qt::ControlModifier) ? fineNudge : strideFor(floating_->scrap);
    apply(tr("nudge"), Similarity::moveBy(alongBoard(wayOfKey(event.key()), pointer().yawDegrees) * stride),
          nudges_ == Gesture::none ? newGesture() : nudges_);
}

void MoveTool::paintStroke(Glass& glass, bool pointing) {
    if (grip_ != Grip::none && grip_ != Grip::region && moved_) {
        const Similarity change = dragged();
        glass.outline(changedScrap(floating_->scrap, change), glassColours::chosen);
        if (grip_ == Grip::turn)
            glass.label(pointer().at, QString("%1°").arg(std::lround(
                                          std::atan2(change.east.y, change.east.x) / radiansPerDegree)));
        else if (grip_ == Grip::scale)
            glass.label(pointer().at, "× " + QLocale().toString(change.east.x, 'f', 2));
        return;
    }
    if (floating_) {
        glass.outline(floating_->scrap, glassColours::chosen);
        glass.line(boxChain(frame()), Closure::closed, glassColours::chosen, Qt::DotLine);
        glass.line({{{frame().centre().x, frame().max.y}}, {turnGrip()}}, Closure::open,
                   glassColours::chosen);
        for (const Knot& corner : boxChain(frame()))
            glass.grip(corner.at, Glass::Grip::knot, glassColours::chosen);
        glass.grip(turnGrip(), Glass::Grip::bend, glassColours::chosen);
    }
    if (grip_ == Grip::region && moved_)
        glass.line(region(), Closure::closed, glassColours::chosen, Qt::DashLine);
    else if (pointing && gripUnderPointer() == Grip::none)
        glass.outline(scrapOf(level(), underPointer()), glassColours::adding);
}

} // namespace roulis
