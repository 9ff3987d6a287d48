// Between races: who is here, who is ready, and what is to be raced. It also stands for a room not yet
// reached.
#pragma once

#include "app/play/widgets/card_slot.h"
#include "app/play/widgets/game_screen.h"
#include "app/race/race_link.h"

class QLabel;

namespace roulis {

class RacerList;
class TrackMenu;

class LobbyScreen : public GameScreen {
    Q_OBJECT

public:
    explicit LobbyScreen(RaceLink& link);

    /// Starts afresh. `whereabouts` says where the room is, and who can reach it.
    void enter(const QString& whereabouts, bool hosting);
    void setWhereabouts(const QString& whereabouts);
    /// Shows the room as the link now has it.
    void refresh();
    void tell(const QString& news);
    /// In place of the room, until it is next reached.
    void showCard(MenuCard* card);

    TrackMenu& trackMenu() { return *trackMenu_; }

    bool advance(std::chrono::nanoseconds elapsed) override;
    Frame frame() override;

signals:
    void inviteRequested();
    void leaveRequested();
    /// To the race that is on.
    void watchRequested();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLayout* makeChoices();
    void refreshLineUp();
    void refreshChoices();
    QString statusText() const;
    void pressMain();
    void changeBots(int change);
    void chooseColour();
    void chooseKind();
    void removeCard();

    RaceLink& link_;
    std::shared_ptr<const Level> level_;
    double seconds_ = 0;

    QWidget* panel_;
    QLabel* whereabouts_;
    QLabel* title_;
    QLabel* rules_;
    RacerList* racers_;
    QLabel* spectators_;
    QLabel* status_;
    QLabel* news_;
    QTimer newsTimer_;
    TrackMenu* trackMenu_;
    CardSlot card_{*this};

    MenuButton* main_;
    MenuButton* colour_;
    MenuButton* spectate_;
    MenuButton* track_;
    MenuButton* kind_;
    MenuButton* addBot_;
    MenuButton* removeBot_;
    MenuButton* invite_;
    MenuButton* leave_;
};

} // namespace roulis
