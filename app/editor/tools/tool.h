// What the left button does on the board.
#pragma once

#include "app/editor/document.h"
#include "app/editor/drawing/drawing_aids.h"
#include "app/editor/picker.h"
#include "core/level/making/selection.h"
#include "render/frame.h"

class QAction;
class QKeyEvent;

namespace roulis {

class Tool : public QObject {
    Q_OBJECT

public:
    Tool(Document& document, DrawingAids& aids) : document_(document), aids_(aids) {}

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

    virtual bool paints() const { return false; }
    /// `pointing` says whether the pointer that highlight() last had is still over the view.
    virtual void paint(Glass& /*glass*/, bool /*pointing*/) {}

    virtual void setInHand(bool /*inHand*/) {}
    /// Whether it is for boards like the open one. If not, it is put out of sight.
    virtual bool applies() const { return true; }
    /// Why it cannot be used on the open level, or nothing if it can.
    virtual QString obstacle() const { return {}; }

    /// A key that it wants is neither a shortcut nor the camera's or the pen's.
    virtual bool wantsKey(const QKeyEvent& /*event*/, bool /*withPen*/) const { return false; }
    virtual void takeKey(const QKeyEvent& /*event*/) {}

    /// What Cut and Copy take. A change of it comes with marksChanged().
    virtual Selection selection() const { return {}; }
    virtual bool hasSelection() const { return false; }
    virtual void dropSelection() {}

    /// Whether the camera should stay put when the tool changes the board's extent, perhaps with other cells.
    virtual bool holdsCamera(bool /*newCells*/) const { return false; }

signals:
    void marksChanged();

protected:
    virtual void press(const Pointer& pointer) { drag({&pointer, 1}); }

    static std::uint64_t freshSeed();

    Document& document() const { return document_; }
    const Level& level() const { return document_.level(); }
    const Level& lattice() const { return document_.lattice(); }
    DrawingAids& aids() const { return aids_; }
    Gesture stroke() const { return stroke_; }

    /// Where something that stands on the floor goes: a cell's middle or a point of a blank board's grid if
    /// one is near, and otherwise where the pointer is.
    Vec2 placeFor(const Pointer& pointer) const;

    /// Edits the lattice by hand, as part of the stroke. Changes of doors follow the symmetry.
    void editMaze(const QString& label, const std::function<void(Level&)>& mutate);

private:
    Document& document_;
    DrawingAids& aids_;
    Gesture stroke_ = Gesture::none;
};

/// One that works on cells or their edges.
class LatticeTool : public Tool {
    Q_OBJECT

public:
    using Tool::Tool;

    QString obstacle() const override { return document().hasLattice() ? QString() : noLatticeReason(); }
    static QString noLatticeReason();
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

/// The renderer tints a drawn level's pieces, so the cells of its lattice must be given as patches.
void tintsToPatches(const CellGraph& lattice, Overlay& overlay);

/// Whether they are the same cells, though perhaps built twice.
bool areSameCells(const CellGraph& one, const CellGraph& other);

/// The cell that a stroke comes to from `last`, when the pointer is over `pointed`. At a bridge it keeps to
/// the deck or to the tunnel, whichever it was heading for.
CellId cellFollowing(const CellGraph& graph, CellId last, CellId pointed);

/// The borders that lead from one cell to a nearby one. A quick hand can cut a corner between two events.
std::vector<Border> stepsBetween(const CellGraph& graph, CellId from, CellId to);

} // namespace roulis
