// What the left button does on the board.
#pragma once

#include "app/editor/document.h"
#include "app/editor/picker.h"
#include "render/frame.h"

class QAction;

namespace roulis {

class Tool : public QObject {
    Q_OBJECT

public:
    explicit Tool(Document& document) : document_(document) {}

    /// Edits made with stroke() between one press and the next are one undo.
    void beginStroke(const Pointer& pointer) {
        stroke_ = newGesture();
        press(pointer);
    }
    /// The places passed since the last call, close enough together to miss no cell.
    virtual void drag(std::span<const Pointer> /*trail*/) {}
    virtual void release() {}

    /// Shows what a press would do.
    virtual void highlight(const Pointer& pointer, Overlay& overlay) = 0;
    /// What it shows wherever the pointer is. May be null.
    virtual std::shared_ptr<const Overlay> marks() { return nullptr; }
    /// Offered as buttons while the tool is in hand.
    virtual QList<QAction*> actions() { return {}; }

    /// Whether the camera should stay put when the tool changes the board's extent.
    virtual bool holdsCamera() const { return false; }

signals:
    void marksChanged();

protected:
    virtual void press(const Pointer& pointer) { drag({&pointer, 1}); }

    static std::uint64_t freshSeed();

    Document& document() const { return document_; }
    const Level& level() const { return document_.level(); }
    Gesture stroke() const { return stroke_; }

    /// Edits the maze by hand, as part of the stroke.
    template <class Mutate>
    void editMaze(const QString& label, Mutate mutate) {
        Level next = level();
        mutate(next);
        if (next == level())
            return;
        next.edited = true;
        document_.edit(label, std::move(next), stroke_);
    }

private:
    Document& document_;
    Gesture stroke_ = Gesture::none;
};

namespace toolColours {

constexpr Colour add{40, 190, 110, 150};
constexpr Colour remove{240, 70, 55, 150};
constexpr Colour point{50, 150, 255, 130};

} // namespace toolColours

Overlay::Ribbon ringAround(Vec2 centre, double radius, Colour colour);
void highlightCell(const CellGraph& graph, CellId cell, Colour colour, Overlay& overlay);
/// With a plus or a cross, for a press that adds the cell to something or takes it away.
void highlightChange(const CellGraph& graph, CellId cell, bool removes, Overlay& overlay);

/// The borders that lead from one cell to a nearby one. A quick hand can cut a corner between two events.
std::vector<Border> stepsBetween(const CellGraph& graph, CellId from, CellId to);

} // namespace roulis
