#include "app/editor/drawing/drawing_aids.h"

#include "app/editor/drawing/blank_grid.h"
#include "app/editor/drawing/glass.h"

namespace roulis {

std::vector<Similarity> DrawingAids::images() const {
    // A drawn board's bounds carry the rounding of its curves.
    const Vec2 centre = document_.boundsInHand().centre();
    return imagesUnder(choices_.symmetry,
                       document_.hasLattice() ? centre : glm::round(centre * 200.0) / 200.0);
}

Snap DrawingAids::snap(const SnapRequest& request) const {
    return snapPoint(document_.level(), document_.hasLattice() ? &document_.locator() : nullptr,
                     choices_.snapping, request);
}

std::shared_ptr<const Overlay> DrawingAids::grid() {
    if (!choices_.snapping.toGrid)
        return nullptr;
    if (gridLevel_ != document_.sharedLevel() || gridStep_ != choices_.snapping.gridStep) {
        gridLevel_ = document_.sharedLevel();
        gridStep_ = choices_.snapping.gridStep;
        grid_ = blankGrid(*gridLevel_, gridStep_);
    }
    return grid_;
}

bool DrawingAids::hasAnythingToPaint() const {
    return !choices_.tracing.image.isNull() || choices_.symmetry.kind != Symmetry::Kind::none;
}

void DrawingAids::paint(Glass& glass) const {
    if (const Tracing& tracing = choices_.tracing; !tracing.image.isNull()) {
        const Vec2 half =
            Vec2(tracing.image.width(), tracing.image.height()) * (tracing.width / tracing.image.width() / 2);
        glass.picture(tracing.image, {tracing.centre - half, tracing.centre + half}, tracing.opacity);
    }
    if (choices_.symmetry.kind == Symmetry::Kind::none)
        return;
    const Box box = document_.boundsInHand();
    const auto spoke = [&](Vec2 from, Vec2 to) {
        glass.line({{from}, {to}}, Closure::open, glassColours::guide, Qt::DashLine);
    };
    for (const Similarity& image : images()) {
        if (choices_.symmetry.kind == Symmetry::Kind::turns) {
            spoke(box.centre(), box.centre() + image.offset({0, std::min(box.size().x, box.size().y) / 2}));
        } else if (image.mirrors) {
            const Vec2 half = image.east.x > 0 ? Vec2(box.size().x / 2, 0) : Vec2(0, box.size().y / 2);
            spoke(box.centre() - half, box.centre() + half);
        }
    }
}

} // namespace roulis
