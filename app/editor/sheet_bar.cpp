#include "app/editor/sheet_bar.h"

#include "app/common/actions.h"
#include "app/common/labels.h"
#include "app/editor/editor_mode.h"
#include "render/folding.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QToolBar>

namespace roulis {

SheetBar::SheetBar(Document& document, EditorMode& mode)
    : QFrame(&mode), document_(document), mode_(mode),
      down_(makeAction(this, {"floorDown", tr("Floor Below"), "floor-down", Qt::Key_PageDown},
                       [this] { document_.takeFloor(document_.inHand().floor - 1); })),
      up_(makeAction(this, {"floorUp", tr("Floor Above"), "floor-up", Qt::Key_PageUp},
                     [this] { document_.takeFloor(document_.inHand().floor + 1); })),
      unfold_(makeAction(this,
                         {"unfold", {}, "unfold", Qt::SHIFT | Qt::Key_F, tr("Lay the whole board out flat")},
                         [this] { document_.setInHand({document_.inHand().floor, unfold_->isChecked()}); })),
      under_(makeAction(this,
                        {"underBridges", tr("Under Bridges"), "crossing", Qt::SHIFT | Qt::Key_F,
                         tr("Point at the ground under a bridge, and not at its deck")},
                        [this] { document_.setInHand({.underBridges = under_->isChecked()}); })),
      floor_(plainLabel()), buttons_(new QToolBar) {
    setObjectName("sheetBar");
    setProperty("role", "card");
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    floor_->setObjectName("floorInHand");
    floor_->setContentsMargins(4, 0, 4, 0);
    unfold_->setCheckable(true);
    under_->setCheckable(true);
    down_->setPriority(QAction::LowPriority);
    up_->setPriority(QAction::LowPriority);
    addActions({up_, down_, unfold_, under_});

    buttons_->setIconSize({16, 16});
    buttons_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    buttons_->addAction(down_);
    floorHolder_ = buttons_->addWidget(floor_);
    buttons_->addActions({up_, unfold_, under_});
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(3, 2, 3, 2);
    row->setSizeConstraint(QLayout::SetFixedSize);
    row->addWidget(buttons_);
    move(9, 9);

    connect(&mode, &EditorMode::sceneChanged, this, &SheetBar::refresh);
    refresh();
}

void SheetBar::refresh() {
    const Sheets& sheets = document_.level().graph().sheets();
    const bool steered = mode_.preview() != nullptr;
    const bool unfolded = mode_.sheetView().unfolded;
    const int floor = document_.inHand().floor;
    for (QAction* action : {down_, floorHolder_, up_})
        action->setVisible(sheets.form == BoardForm::floors);
    down_->setEnabled(!steered && floor > 0);
    up_->setEnabled(!steered && floor + 1 < sheets.floors);
    floor_->setText(tr("Floor %1 of %2").arg(floor + 1).arg(sheets.floors));

    unfold_->setVisible(isFolded(document_.level()));
    unfold_->setEnabled(!steered && !mode_.needsPlan());
    unfold_->setChecked(unfolded);
    unfold_->setText(sheets.form == BoardForm::floors ? tr("Side by Side")
                     : sheets.form == BoardForm::cube ? tr("As a Net")
                                                      : tr("Unrolled"));
    unfold_->setToolTip(
        QString("%1 (%2)").arg(unfold_->text(), unfold_->shortcut().toString(QKeySequence::NativeText)));
    under_->setVisible(sheets.form == BoardForm::weave);
    under_->setChecked(document_.inHand().underBridges);
    // A tool bar would keep room for the button that shows what does not fit.
    buttons_->ensurePolished();
    buttons_->setFixedWidth(buttons_->sizeHint().width());
    setVisible(sheets.form != BoardForm::flat);
}

} // namespace roulis
