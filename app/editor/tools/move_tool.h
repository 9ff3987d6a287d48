// Selects walls, items and marks, and moves, turns, mirrors and scales them.
#pragma once

#include "app/editor/tools/drawing_tool.h"
#include "core/level/making/scrap.h"

namespace roulis {

class MoveTool : public DrawingTool {
    Q_OBJECT

public:
    MoveTool(Document& document, DrawingAids& aids);

    void drag(std::span<const Pointer> trail) override;
    void release() override;
    void setInHand(bool inHand) override;
    bool wantsKey(const QKeyEvent& event, bool withPen) const override;
    void takeKey(const QKeyEvent& event) override;
    QList<QAction*> actions() override { return QList{lasso_} + commands_; }
    Selection selection() const override { return selection_; }
    bool hasSelection() const override { return floating_.has_value(); }
    void dropSelection() override { select({}); }

    /// To offer beside its own.
    void setCommands(const QList<QAction*>& commands) { commands_ = commands; }

    void select(Selection selection);
    /// The start and the goals go along, and it all turns about the middle of the board.
    void selectAll();
    /// Adds it to the level, and selects it.
    void insert(const QString& label, const Scrap& scrap);
    /// The least move that keeps it on the grid, or keeps its walls on a lattice of squares.
    double strideFor(const Scrap& scrap) const;

    // These need a selection.
    void duplicate();
    void turn(double degrees);
    void mirror(Vec2 axis);

private:
    enum class Grip { none, region, move, turn, scale };

    /// The selection floats over the level, so that it takes along none of the lattice's walls that it
    /// crosses.
    struct Floating {
        Draft under;
        Scrap scrap;
        Vec2 pivot;                  ///< Kept, so that four quarter turns change nothing.
        std::vector<Vec2> ends = {}; ///< If they are selected.
    };

    /// What was last selected on a level that the history still holds.
    struct Remembered {
        std::weak_ptr<const Level> level;
        Selection selection;
        bool withEnds;
    };

    void begin() override;
    bool isUnderWay() const override { return grip_ != Grip::none; }
    void abandon() override;
    void paintStroke(Glass& glass, bool pointing) override;

    void rememberSelection();
    void recallSelection();
    Floating floatOver(Draft under, Scrap scrap) const;
    void land(const QString& label, Floating floating, Gesture gesture = Gesture::none);
    void apply(const QString& label, const Similarity& change, Gesture gesture = Gesture::none);
    Selection underPointer() const;
    Box frame() const;
    Vec2 turnGrip() const;
    Grip gripUnderPointer() const;
    Similarity dragged() const;
    Vec2 draggedOffset() const;
    Chain region() const;

    Selection selection_;
    std::optional<Floating> floating_; ///< Whenever something is selected.
    std::vector<Remembered> remembered_;
    bool landing_ = false;
    Grip grip_ = Grip::none;
    std::vector<Vec2> trail_;
    bool moved_ = false;
    Gesture nudges_ = Gesture::none;
    QAction* lasso_;
    QList<QAction*> commands_;
};

} // namespace roulis
