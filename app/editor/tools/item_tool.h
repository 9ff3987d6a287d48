// Places, moves, copies and deletes items, draws a bumper's patrol, and aims a ramp.
#pragma once

#include "app/editor/tools/relief_handles.h"
#include "app/editor/tools/tool.h"

namespace roulis {

class ItemTool : public Tool {
    Q_OBJECT

public:
    ItemTool(Document& document, DrawingAids& aids);

    void drag(std::span<const Pointer> trail) override;
    void highlight(const Pointer& pointer, Overlay& overlay) override;
    std::shared_ptr<const Overlay> marks() override { return marks_; }
    QList<QAction*> actions() override { return {patrolling_, turn_, duplicate_, delete_}; }

    /// What a click on an empty place puts there.
    void setKind(ItemKind kind);
    ItemKind kind() const { return brush_.kind; }

    /// The selected item, or else the one that would be placed.
    const Item& subject() const { return selected_ ? level().items[*selected_] : brush_; }
    Selection selection() const override {
        return selected_ ? Selection{.items = {*selected_}} : Selection();
    }
    bool hasSelection() const override { return selected_.has_value(); }
    void dropSelection() override { select({}); }
    /// Of the selected hole.
    void setNumber(int number, Gesture gesture);
    /// Items placed afterwards get the same value.
    void setField(double Item::* field, double value, Gesture gesture);

signals:
    void subjectChanged();

private:
    enum class Grip { none, item, patrolPoint, aim, handle, painting, erasing };

    void press(const Pointer& pointer) override;
    Item brushAt(const Pointer& pointer) const;
    void place(const Pointer& pointer);
    void paintTile(Level& next, const Pointer& pointer) const;
    Vec2 placeBeside() const;
    void extendPatrol(const Pointer& pointer);
    void aimAt(Vec2 target);
    void turn();
    void duplicate();
    void deleteSelected();
    void select(std::optional<std::size_t> item);
    void refresh();

    std::optional<std::size_t> itemAt(const Level& within, const Pointer& pointer) const;
    std::optional<std::size_t> patrolPointAt(const Pointer& pointer) const;
    bool isOnLanding(const Pointer& pointer) const;
    /// What a surface that is painted here covers: the cell, or on a blank board a unit square.
    std::vector<Vec2> tileAt(const Pointer& pointer) const;
    Vec2 snapped(ItemKind itemKind, const Pointer& pointer) const;

    Item brush_;
    std::optional<std::size_t> selected_;
    Grip grip_ = Grip::none;
    std::size_t grippedPoint_ = 0;
    ReliefHandle handle_{};
    Vec2 pressedAt_{0};
    bool moved_ = false;
    std::shared_ptr<const Overlay> marks_;
    QAction* patrolling_;
    QAction* turn_;
    QAction* duplicate_;
    QAction* delete_;
};

} // namespace roulis
