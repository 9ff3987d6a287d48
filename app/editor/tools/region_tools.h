// Regenerating a part of the maze: the cells that are selected, or those that are not locked.
#pragma once

#include "app/editor/symbols.h"
#include "app/editor/tools/tool.h"
#include "core/level/making/edits.h"

namespace roulis {

/// Paints a set of cells. It is not part of the level, and lasts while the board keeps the same cells.
class RegionTool : public Tool {
    Q_OBJECT

public:
    using Regenerate = Result<Level> (*)(Level, const CellSet&, const Growth&, Progress*, NoticeSink);

    const CellSet& cells() const { return cells_; }

    void drag(std::span<const Pointer> trail) override;
    void highlight(const Pointer& pointer, Overlay& overlay) override;
    std::shared_ptr<const Overlay> marks() override { return marks_; }
    QList<QAction*> actions() override { return QList{boxing_} + actions_; }

protected:
    RegionTool(Document& document, Colour colour, std::optional<Symbol> symbol, const char* actionName,
               const QString& actionText, Regenerate regenerate);

private:
    void press(const Pointer& pointer) override;
    bool erases(const Pointer& pointer) const;
    Vec2 cornerAt(const Pointer& pointer) const;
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
    std::shared_ptr<const Overlay> marks_;
    QAction* boxing_;
    QList<QAction*> actions_; ///< Those that need some cells.
};

class SelectTool : public RegionTool {
    Q_OBJECT

public:
    explicit SelectTool(Document& document);
};

class LockTool : public RegionTool {
    Q_OBJECT

public:
    explicit LockTool(Document& document);
};

} // namespace roulis
