#include "app/viewport/quality_menu.h"

#include "app/common/actions.h"
#include "app/common/qt_text.h"
#include "app/viewport/board_view.h"

#include <QActionGroup>
#include <QMenu>
#include <QSettings>

namespace roulis {
namespace {

constexpr auto qualityKey = "view/quality";

} // namespace

QualityChoice savedQuality() {
    return parseQuality(QSettings().value(qualityKey).toString().toStdString()).value_or(std::nullopt);
}

void addQualityMenu(QMenu& menu, BoardView& view) {
    QMenu* submenu = menu.addMenu(BoardView::tr("&Quality"));
    auto* group = new QActionGroup(submenu);
    const auto add = [&](QualityChoice choice, const ActionLook& look) {
        QAction* action = group->addAction(makeAction(&view, look, [&view, choice] {
            QSettings().setValue(qualityKey, toQt(nameOf(choice)));
            view.setQuality(choice);
        }));
        action->setCheckable(true);
        submenu->addAction(action);
        QObject::connect(submenu, &QMenu::aboutToShow, action,
                         [&view, action, choice] { action->setChecked(view.qualityChoice() == choice); });
    };
    add(std::nullopt, {.name = "qualityAuto",
                       .text = BoardView::tr("&Automatic"),
                       .help = BoardView::tr("The best picture that keeps play smooth")});
    add(Tier::low, {.name = "qualityLow",
                    .text = BoardView::tr("&Low"),
                    .help = BoardView::tr("For a machine with no graphics card")});
    add(Tier::medium, {.name = "qualityMedium",
                       .text = BoardView::tr("&Medium"),
                       .help = BoardView::tr("Moving shadows, reflections and coloured lights")});
    add(Tier::high, {.name = "qualityHigh",
                     .text = BoardView::tr("&High"),
                     .help = BoardView::tr("Adds bloom, smooth edges and living ripples")});
}

} // namespace roulis
