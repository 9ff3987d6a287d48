// Regenerating a part of the maze: the cells that are selected, or those that are not locked.
#pragma once

#include "app/editor/symbols.h"
#include "app/editor/tools/tool.h"
#include "core/level/making/edits.h"

namespace roulis {

/// Paints a set of cells. It is not part of the level, and lasts while the board keeps the same cells.
class RegionTool : public LatticeTool {
    Q_OBJECT

public:
    using Regenerate = Result<Level> (*)(Level, const CellSet&, const Growth&, Progress*, NoticeSink);

    const CellSet& cells() const { return cells_; }

    void drag(std::span<const Pointer> trail) override;
    void highlight(const Pointer& pointer, Overlay& overlay) override;
    std::shared_ptr<const Overlay> marks() override { return marks_; }
    QList<QAction*> actions() override { return QList{boxing_} + actions_; }
    /// The walls and items of its cells.
    Selection selection() const override;
    bool hasSelection() const override { return marks_ != nullptr; }

protected:
    RegionTool(Document& document, DrawingAids& aids, Colour colour, std::optional<Symbol> symbol,
               const char* actionName, const QString& actionText, Regenerate regenerate);

private:
    void press(const Pointer& pointer) override;
    bool erases(const Pointer& pointer) const;
    Vec2 cornerAt(const Pointer& pointer) const;
    void paintCell(CellId cell);
    void paintBox(Vec2 corner);
    void clear();
    void refresh();

    Colour colour_;
    std::optional<Symbol> symbol_;
    std::shared_ptr<const CellGraph> graph_;
    CellSet cells_;
    CellSet beforeStroke_;
    Vec2 firstCorner_{0};
    bool erasing_ = false;
    bool markedAsDrawn_ = false;
    std::shared_ptr<const Overlay> marks_;
    QAction* boxing_;
    QList<QAction*> actions_; ///< Those that need some cells.
};

class SelectTool : public RegionTool {
    Q_OBJECT

public:
    SelectTool(Document& document, DrawingAids& aids);
};

class LockTool : public RegionTool {
    Q_OBJECT

public:
    LockTool(Document& document, DrawingAids& aids);
};

} // namespace roulis
