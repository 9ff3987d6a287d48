// Playing with others: hosting and joining a race or the open sea, and the ways between their screens.
#pragma once

#include "app/race/lobby_screen.h"
#include "app/race/local_server.h"
#include "app/race/open_sea/shared_sea.h"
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
    void hostSea(const SeaPlan& plan);
    void askWhereToJoin();
    /// In the room, and under the name, that were last used. The server may have races, or the open sea.
    void join(const Endpoint& server);
    /// Gives the view to the race or the sea if one is on, and otherwise to the lobby.
    void showRoom();
    void leave();
    /// A host is asked before their guests are turned out.
    bool mayLeave();

    bool isInRoom() const { return link_.client() != nullptr || sea_; }
    bool hasView() const;
    RaceLink& link() { return link_; }
    RaceScreen& raceScreen() { return race_; }
    /// Null unless it is on the open sea, or on its way there.
    const SharedSea* sea() const { return sea_.get(); }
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
    void showConnecting();
    void close();
    ClientSettings clientSettings() const;
    QString whereabouts(bool atSea) const;
    bool hasGuests() const;

    // These are in race_club_sea.cpp.
    void addToSeaMenu();
    void askWhatSeaToHost();
    void enterSea(IslesSource isles);

    Result<void> serve(const Invitation& invitation, const HostedGame& game);
    /// On the invitation's, or else on a free one.
    Result<void> serveOnAnyPort(Invitation invitation, const HostedGame& game);
    void askWhomToInvite();
    void invite(const Invitation& invitation, const std::string& name);
    std::shared_ptr<const Venue> prepare(std::function<Result<Level>(Progress&)> make);
    void offer(std::function<Result<Level>(Progress&)> make);
    QWidget* window() const;

    BoardView& view_;
    Arcade& arcade_;
    std::function<Level()> openLevel_;
    Destination destination_;
    std::unique_ptr<LocalServer> server_;
    RaceLink link_; ///< After the server, so that it takes its leave first.
    LobbyScreen lobby_;
    RaceScreen race_;
    std::unique_ptr<OpenSeaScreen> seaScreen_; ///< Made when first wanted.
    std::unique_ptr<SharedSea> sea_;
};

} // namespace roulis
