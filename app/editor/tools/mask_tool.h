// Paints cells off the board and back onto it. The board is cut when the button is let go.
#pragma once

#include "app/editor/tools/tool.h"
#include "core/level/making/reshape.h"

namespace roulis {

class MaskTool : public LatticeTool {
    Q_OBJECT

public:
    using LatticeTool::LatticeTool;

    void drag(std::span<const Pointer> trail) override;
    void release() override;
    void highlight(const Pointer& pointer, Overlay& overlay) override;
    std::shared_ptr<const Overlay> marks() override;
    QString obstacle() const override;
    bool holdsCamera(bool /*newCells*/) const override { return true; }

private:
    /// The uncut tiling, which has the absent cells too.
    struct Easel {
        Canvas canvas;
        CellLocator locator;
        std::shared_ptr<const Overlay> absentCells;
    };

    static Result<std::shared_ptr<const Easel>> prepare(const Level& level, Progress& progress);

    void press(const Pointer& pointer) override;
    /// Null until the level's easel has been made, in the background.
    const Easel* easel();
    bool removes(const Pointer& pointer) const { return pointer.reversed || pointer.cell != outside; }

    BackgroundJob job_;
    std::shared_ptr<const Level> easelLevel_;
    std::shared_ptr<const Easel> easel_;
    std::optional<CellSet> painted_; ///< During a stroke.
    bool removing_ = false;
};

} // namespace roulis
