#include "app/editor/tools/drawing_tool.h"

#include "app/editor/drawing/glass.h"

#include <QKeyEvent>

namespace roulis {

DrawingTool::DrawingTool(Document& document, DrawingAids& aids) : Tool(document, aids), gaps_(document) {
    connect(&gaps_, &GapWatch::changed, this, &Tool::marksChanged);
    connect(&document, &Document::levelChanged, this, [this] { abandon(); });
}

void DrawingTool::setInHand(bool inHand) {
    abandon();
    gaps_.setOn(inHand);
}

void DrawingTool::press(const Pointer& pointer) {
    pointer_ = pointer;
    begin();
}

void DrawingTool::paint(Glass& glass, bool pointing) {
    gaps_.paint(glass);
    paintStroke(glass, pointing);
}

bool DrawingTool::wantsKey(const QKeyEvent& event, bool /*withPen*/) const {
    return event.key() == Qt::Key_Escape && isUnderWay();
}

void DrawingTool::takeKey(const QKeyEvent& /*event*/) {
    abandon();
    gaps_.foresee(nullptr);
}

Snap DrawingTool::snapped(std::span<const Vec2> drawn) const {
    return aids().snap({pointer_.at, pointer_.unsnapped ? 0 : pointer_.reach, drawn});
}

void DrawingTool::showChain(Glass& glass, const Chain& chain) const {
    const StrokeMedium& medium = aids().choices().medium;
    for (const Similarity& image : medium.repeats() ? aids().images() : std::vector<Similarity>(1)) {
        if (medium.kind == StrokeMedium::Kind::wall)
            glass.band(image(chain), level().parameters.wallThickness + 2 * medium.extra,
                       glassColours::adding);
        else if (medium.closure() == Closure::closed)
            glass.fill(image(chain), glassColours::adding);
        glass.line(image(chain), Closure::open, glassColours::adding);
    }
}

void DrawingTool::foreseeChain(const Chain& chain) {
    if (aids().choices().medium.kind == StrokeMedium::Kind::wall)
        gaps_.foresee([this, chain](Draft& draft) {
            std::ignore = addStroke(draft, chain, aids().choices().medium, aids().images());
        });
}

void DrawingTool::drawChain(const Chain& chain) {
    const StrokeMedium& medium = aids().choices().medium;
    const std::array labels{tr("draw a wall"), tr("draw the guide line"), tr("paint the floor"),
                            tr("draw the outline")};
    gaps_.foresee(nullptr);
    Draft draft(level());
    const Result<void> added = addStroke(draft, chain, medium, aids().images());
    document().attempt(labels.at(static_cast<std::size_t>(medium.kind)),
                       added ? finishDraft(std::move(draft)) : Result<Level>(added.failure()));
}

} // namespace roulis
