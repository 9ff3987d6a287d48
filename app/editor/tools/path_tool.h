// Draws the solution, and has a maze grown around it when the button is let go.
#pragma once

#include "app/editor/tools/tool.h"

namespace roulis {

class PathTool : public LatticeTool {
    Q_OBJECT

public:
    PathTool(Document& document, DrawingAids& aids);

    void drag(std::span<const Pointer> trail) override;
    void release() override;
    void highlight(const Pointer& pointer, Overlay& overlay) override;
    std::shared_ptr<const Overlay> marks() override { return marks_; }
    QList<QAction*> actions() override { return {again_}; }

private:
    void press(const Pointer& pointer) override;
    void extendTo(CellId cell);
    void grow();
    void refresh();

    std::shared_ptr<const CellGraph> graph_; ///< Whose cells the path and the doors name.
    EdgeSet usable_;
    std::vector<CellId> path_;
    bool atLink_ = false; ///< The stroke has come to a drop or a lift, and goes no further.
    std::shared_ptr<const Overlay> marks_;
    QAction* again_;
};

} // namespace roulis
