#include "app/shell/race_actions.h"

#include "app/common/actions.h"
#include "app/editor/editor.h"
#include "app/play/arcade.h"
#include "app/race/race_club.h"
#include "app/shell/file_actions.h"
#include "app/shell/main_window.h"
#include "app/shell/play_actions.h"
#include "app/viewport/board_view.h"

#include <QMenu>

namespace roulis {

RaceActions::RaceActions(MainWindow& window, QMenu& menu) : QObject(&window), window_(window) {
    Arcade& arcade = window.play().arcade();
    club_ = std::make_unique<RaceClub>(window.view(), arcade, [&window] {
        window.files().finishEdits();
        return window.document().level();
    });
    RaceClub* club = club_.get();

    QAction* host = makeAction(club, {"hostRace", {}, {}, Qt::Key_F8}, &RaceClub::host);
    QAction* join = makeAction(
        club, {"joinRace", tr("&Join a Race…"), {}, Qt::Key_F9, tr("Race on somebody else's server")},
        &RaceClub::askWhereToJoin);
    QAction* leave = makeAction(club, {"leaveRoomAction", tr("&Leave the Room")}, &RaceClub::leave);
    menu.addActions({host, join, leave});
    window.addActions({host, join}); // Their keys must work while the menu bar is hidden.
    const auto followRoom = [club, host, leave] {
        host->setText(club->isInRoom() ? tr("&Back to the Room") : tr("&Host a Race"));
        host->setStatusTip(club->isInRoom() ? QString() : tr("Race the open level against people or bots"));
        leave->setEnabled(club->isInRoom());
    };
    followRoom();
    connect(club, &RaceClub::roomChanged, this, followRoom);

    connect(&arcade, &Arcade::hostRequested, host, &QAction::trigger);
    connect(&arcade, &Arcade::joinRequested, join, &QAction::trigger);
    connect(club, &RaceClub::left, this, &RaceActions::goBack);
    connect(&window.view(), &BoardView::modeChanged, this, [this] {
        if (!club_->hasView())
            cameFromEditor_ = window_.editor().isActive();
    });
}

RaceActions::~RaceActions() = default;

bool RaceActions::mayClose() {
    return club_->mayLeave();
}

void RaceActions::goBack() {
    if (cameFromEditor_)
        window_.editor().activate();
    else
        window_.play().arcade().showHome();
}

} // namespace roulis
