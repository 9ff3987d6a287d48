// The kinds of item to place, the fields of the selected one, and the scatter.
#pragma once

#include "app/editor/panels/form.h"
#include "app/editor/tools/item_tool.h"
#include "core/level/items/item_table.h"

namespace roulis {

class ItemsPanel : public Form {
    Q_OBJECT

public:
    ItemsPanel(Document& document, ItemTool& tool);

signals:
    /// The designer has picked a kind, and will want the tool in hand.
    void toolWanted();

private:
    void addPalette();
    void addFields(const ItemType& type);
    void addChoice(const ItemType& type, const ItemField& row);
    void addHoleNumbers();
    void addScatter();
    void scatter(Gesture gesture);

    Document& document_;
    ItemTool& tool_;
    Scatter scatter_;
};

} // namespace roulis
