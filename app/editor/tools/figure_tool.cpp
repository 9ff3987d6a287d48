#include "app/editor/tools/figure_tool.h"

#include "app/editor/drawing/glass.h"
#include "core/math/portable.h"

#include <QKeyEvent>
#include <QRegularExpression>

#include <cmath>

namespace roulis {
namespace {

constexpr double smallestFigure = 0.01;

bool isEnter(const QKeyEvent& event) {
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

/// "3", "3<45" or "3x2". A comma is a decimal mark.
std::vector<double> typedNumbers(QString text) {
    static const QRegularExpression separator("[<x*]");
    std::vector<double> numbers;
    for (const QString& part : text.replace(',', '.').split(separator, Qt::SkipEmptyParts)) {
        bool read = false;
        if (numbers.emplace_back(part.toDouble(&read)); !read || std::abs(numbers.back()) > widestSketch)
            return {};
    }
    return numbers;
}

QString shownLength(double units) {
    return QLocale().toString(units, 'f', 2);
}

} // namespace

void FigureTool::begin() {
    if (!points_.empty())
        return;
    points_ = {snapped().at};
    firstPress_ = pointer().at;
}

void FigureTool::release() {
    const std::optional<Vec2> pressed = std::exchange(firstPress_, {});
    if (points_.empty() || (pressed && distance(*pressed, pointer().at) < pointer().reach / 2))
        return;
    addPoint(nextPoint().at);
    if (pressed && shape_ == Shape::line && points_.size() == 2 &&
        aids().choices().medium.closure() == Closure::open)
        finish(chainThrough(points_));
}

void FigureTool::addPoint(Vec2 next) {
    typed_.clear();
    const bool repeated = distance(next, points_.back()) < smallestFigure;
    if (shape_ == Shape::line && repeated && points_.size() > 1)
        finish(chainThrough(points_));
    else if (repeated && !isBending())
        return;
    else if (shape_ == Shape::line ? points_.size() > 2 && distance(next, points_.front()) < 1e-9
                                   : shape_ != Shape::arc || isBending())
        finish(chainTo(shape_ == Shape::line ? points_.front() : next));
    else
        points_.push_back(next);
}

void FigureTool::finish(const Chain& chain) {
    abandon();
    drawChain(chain);
}

void FigureTool::abandon() {
    points_.clear();
    firstPress_.reset();
    typed_.clear();
    foreseen_.clear();
}

void FigureTool::setInHand(bool inHand) {
    if (shape_ == Shape::line && points_.size() > 1)
        finish(chainThrough(points_));
    DrawingTool::setInHand(inHand);
}

void FigureTool::highlight(const Pointer& pointer, Overlay& overlay) {
    DrawingTool::highlight(pointer, overlay);
    if (points_.empty())
        return;
    if (const Chain chain = chainTo(nextPoint().at); chain != foreseen_)
        foreseeChain(foreseen_ = chain);
}

Snap FigureTool::nextPoint() const {
    const bool byAngle = shape_ == Shape::line || (shape_ == Shape::arc && !isBending());
    const Snap pointed = isBending() ? Snap{pointer().at} : snapped(byAngle ? points_ : std::vector<Vec2>());
    const std::optional<Vec2> typed = points_.empty() ? std::nullopt : typedPoint(pointed.at);
    return typed ? Snap{*typed} : pointed;
}

std::optional<Vec2> FigureTool::typedPoint(Vec2 pointed) const {
    const std::vector<double> numbers = typedNumbers(typed_);
    if (numbers.empty())
        return std::nullopt;
    const Vec2 from = points_.back();
    if (shape_ == Shape::box)
        return from + Vec2(std::copysign(numbers.front(), pointed.x - from.x),
                           std::copysign(numbers.back(), pointed.y - from.y));
    if (isBending()) {
        const Vec2 half = (from - points_.front()) / 2.0;
        const double radius = std::max(std::abs(numbers[0]), length(half));
        const double rise = radius - std::sqrt(std::max(radius * radius - lengthSquared(half), 0.0));
        return from - half + normalize(leftOf(half)) * std::copysign(rise, cross(half, pointed - from));
    }
    if (numbers.size() > 1)
        return from + Similarity::turnAbout(Vec2(0), numbers[1]).east * numbers[0];
    return from + (pointed == from ? Vec2(1, 0) : normalize(pointed - from)) * numbers[0];
}

Chain FigureTool::chainTo(Vec2 next) const {
    const Vec2 first = points_.front();
    if (isBending()) {
        const bool snaps = aids().choices().snapping.toAngles && !pointer().unsnapped && typed_.isEmpty();
        return {{first, snapBulge({first, points_.back()}, next, snaps ? pointer().reach : 0)},
                {points_.back()}};
    }
    if (shape_ == Shape::line || shape_ == Shape::arc) {
        Chain chain = chainThrough(points_);
        chain.push_back({next});
        return chain;
    }
    Chain chain = shape_ == Shape::box ? boxChain({glm::min(first, next), glm::max(first, next)})
                                       : circleChain(first, distance(first, next));
    chain.push_back({chain.front().at});
    return chain;
}

QString FigureTool::measureTo(Vec2 next) const {
    const Vec2 step = next - points_.back();
    if (!typed_.isEmpty())
        return typed_ + '_';
    if (shape_ == Shape::box)
        return shownLength(std::abs(step.x)) + " × " + shownLength(std::abs(step.y));
    if (shape_ == Shape::circle || isBending()) {
        const Curve curve = curvesOf(chainTo(next), Closure::open).front();
        return curve.isStraight() ? shownLength(curve.length())
                                  : tr("radius %1").arg(shownLength(curve.radius()));
    }
    const long degrees = std::lround(std::atan2(step.y, step.x) / radiansPerDegree);
    return QString("%1  %2°").arg(shownLength(length(step))).arg((degrees + 360) % 360);
}

void FigureTool::paintStroke(Glass& glass, bool pointing) {
    const Snap next = nextPoint();
    if (!points_.empty()) {
        showChain(glass, chainTo(next.at));
        for (const Vec2 point : points_)
            glass.grip(point, Glass::Grip::knot, glassColours::adding);
        glass.label(next.at, measureTo(next.at));
    }
    if (pointing && next.target != Snap::Target::nothing)
        glass.grip(next.at, next.target == Snap::Target::grid ? Glass::Grip::bend : Glass::Grip::target,
                   glassColours::adding);
}

bool FigureTool::wantsKey(const QKeyEvent& event, bool withPen) const {
    if (points_.empty() || event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return false;
    if (isEnter(event))
        return !withPen || !typed_.isEmpty();
    return event.key() == Qt::Key_Escape || event.key() == Qt::Key_Backspace ||
           (event.text().size() == 1 &&
            QString(typed_.isEmpty() ? "0123456789.," : "0123456789.,-<x*").contains(event.text()));
}

void FigureTool::takeKey(const QKeyEvent& event) {
    constexpr int longestTyped = 24;
    const bool erases = event.key() == Qt::Key_Backspace;
    if (event.key() == Qt::Key_Escape || (erases && typed_.isEmpty() && points_.size() == 1))
        DrawingTool::takeKey(event);
    else if (erases && typed_.isEmpty())
        points_.pop_back();
    else if (erases)
        typed_.chop(1);
    else if (!isEnter(event))
        typed_ = (typed_ + event.text()).left(longestTyped);
    else if (!typed_.isEmpty() && typedNumbers(typed_).empty())
        emit document().refused(
            tr("Type a length of at most %L1, such as 2.5. For an angle too, type 2.5<30.")
                .arg(widestSketch));
    else
        addPoint(typed_.isEmpty() && shape_ == Shape::line && points_.size() > 1 ? points_.back()
                                                                                 : nextPoint().at);
}

} // namespace roulis
