// Racing as a whole: hosting, joining, and the ways between the lobby and the race.
#pragma once

#include "app/race/lobby_screen.h"
#include "app/race/local_server.h"
#include "app/race/race_screen.h"
#include "app/race/race_settings.h"

namespace roulis {

class Arcade;
class BoardView;
struct Round;

class RaceClub : public QObject {
    Q_OBJECT

public:
    /// `openLevel` gives the studio's document.
    RaceClub(BoardView& view, Arcade& arcade, std::function<Level()> openLevel);

    /// Starts a server for the open level, and joins it.
    void host();
    void askWhereToJoin();
    /// In the room, and under the name, that were last used.
    void join(const Endpoint& server);
    /// Gives the view to the race if one is on, and otherwise to the lobby.
    void showRoom();
    void leave();
    /// A host is asked before their guests are turned out.
    bool mayLeave();

    bool isInRoom() const { return link_.client() != nullptr; }
    bool hasView() const;
    RaceLink& link() { return link_; }
    RaceScreen& raceScreen() { return race_; }
    /// Null unless it is hosting.
    const LocalServer* server() const { return server_.get(); }

signals:
    /// isInRoom() has changed.
    void roomChanged();
    /// The view should go back to where it was.
    void left();

private:
    void follow();
    void followRace();
    void showFailure(const Refusal& refusal);
    void showJoinDialog(bool forPassword);
    void join(Destination destination);
    void enter(Destination destination);
    void close();
    QString whereabouts() const;

    Result<void> serve(const Invitation& invitation, const RoomSettings& room);
    void askWhomToInvite();
    void invite(const Invitation& invitation, const std::string& name);
    std::shared_ptr<const Venue> prepare(std::function<Result<Level>(Progress&)> make);
    void offer(std::function<Result<Level>(Progress&)> make);
    QWidget* window() const;

    BoardView& view_;
    std::function<Level()> openLevel_;
    Destination destination_;
    std::unique_ptr<LocalServer> server_;
    RaceLink link_; ///< After the server, so that it takes its leave first.
    LobbyScreen lobby_;
    RaceScreen race_;
};

} // namespace roulis
