#include "app/editor/tools/mask_tool.h"

#include "app/common/qt_text.h"
#include "core/level/making/lattice_edits.h"

namespace roulis {
namespace {

/// Beyond this the absent cells are too small to see, and only the one under the pointer is shown.
constexpr std::size_t mostShownCells = 20'000;

} // namespace

Result<std::shared_ptr<const MaskTool::Easel>> MaskTool::prepare(const Level& level, Progress& progress) {
    const Result<Canvas> canvas = canvasOf(level, &progress);
    if (!canvas)
        return canvas.failure();
    const CellGraph& graph = *canvas->graph;
    Overlay absent;
    if (graph.cellCount() - canvas->present.count() <= mostShownCells) {
        for (const CellId cell : graph.cells()) {
            if (canvas->present.contains(cell))
                continue;
            std::vector<Vec2> polygon = graph.polygon(cell);
            for (Vec2& corner : polygon)
                corner = glm::mix(graph.anchor(cell), corner, 0.86);
            absent.patches.push_back({std::move(polygon), {255, 255, 255, 60}});
        }
    }
    return std::make_shared<const Easel>(
        Easel{*canvas, CellLocator(canvas->graph), std::make_shared<Overlay>(std::move(absent))});
}

QString MaskTool::obstacle() const {
    if (!level().graph().isFlat())
        return tr("Cells can be painted away only on a flat board.");
    if (document().hasLattice() && !hasPlainCells(level()))
        return tr("Cells cannot be painted away where a board has curves or an outline of its own.");
    return LatticeTool::obstacle();
}

const MaskTool::Easel* MaskTool::easel() {
    if (!obstacle().isEmpty())
        return nullptr;
    if (easelLevel_ && &easelLevel_->graph() == &lattice().graph() && easelLevel_->recipe == lattice().recipe)
        return easel_.get();
    easelLevel_ = std::make_shared<Level>(lattice());
    easel_ = nullptr;
    painted_.reset();
    job_.start([source = easelLevel_](Progress& progress) { return prepare(*source, progress); },
               [this](const Result<std::shared_ptr<const Easel>>& made) {
                   if (made)
                       easel_ = *made;
                   else
                       emit document().refused(asSentence(made.error()));
                   emit marksChanged();
               });
    return nullptr;
}

std::shared_ptr<const Overlay> MaskTool::marks() {
    return easel() != nullptr ? easel_->absentCells : nullptr;
}

void MaskTool::press(const Pointer& pointer) {
    painted_.reset();
    if (easel() == nullptr || document().job().isRunning())
        return;
    painted_ = easel_->canvas.present;
    removing_ = removes(pointer);
    Tool::press(pointer);
}

void MaskTool::drag(std::span<const Pointer> trail) {
    if (!painted_)
        return;
    for (const Pointer& pointer : trail)
        if (const CellId cell = easel_->locator.cellAt(pointer.at); cell != outside)
            painted_->set(cell, !removing_);
}

void MaskTool::release() {
    if (!painted_)
        return;
    document().editInBackground(tr("paint the shape"),
                                [from = easel_, painted = *std::exchange(painted_, {})](
                                    const Level& level, Progress& progress, Phrases& notices) {
                                    return throughLattice(level, [&](const Level& cells) {
                                        return paintMask(cells, from->canvas, painted, &progress, notices);
                                    });
                                });
}

void MaskTool::highlight(const Pointer& pointer, Overlay& overlay) {
    if (easel() == nullptr)
        return;
    const bool removing = painted_ ? removing_ : removes(pointer);
    const Canvas& canvas = easel_->canvas;
    if (!painted_)
        highlightChange(*canvas.graph, easel_->locator.cellAt(pointer.at), removing, overlay);
    else
        for (const CellId cell : (*painted_ ^ canvas.present).members())
            highlightChange(*canvas.graph, cell, removing, overlay);
}

} // namespace roulis
