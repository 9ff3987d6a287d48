// The open sea with others: the screen on which a server's world is played, and the cards that float over it.
#pragma once

#include "app/play/open_sea/open_sea_screen.h"
#include "app/race/open_sea/online_sea.h"

namespace roulis {

class SharedSea : public QObject {
    Q_OBJECT

public:
    /// It dials at once, and leaves as it is destroyed. `whereabouts` says where the server is, and who can
    /// reach it.
    SharedSea(const Endpoint& server, ClientSettings settings, IslesSource isles, OpenSeaScreen& screen,
              QString whereabouts, bool hosting);
    ~SharedSea() override;

    /// The host has changed how the server is joined.
    void redirect(std::uint16_t port, const std::string& password, QString whereabouts);

    const SeaClient& client() const { return session_->client(); }
    const OnlineSea& session() const { return *session_; }
    /// The screen has the world.
    bool hasBegun() const { return hasBegun_; }

signals:
    /// Once, just before the screen is given the world.
    void reached();
    /// The reason is in the window's language.
    void failed(const roulis::Refusal& refusal);
    void inviteRequested();
    void settingsRequested();
    void leaveRequested();

private:
    void follow();
    void showMenu();
    void showWin();
    void showLoss();
    void addWayOut(MenuCard& card);

    OpenSeaScreen& screen_;
    std::shared_ptr<OnlineSea> session_;
    QString whereabouts_;
    bool hosting_;
    bool hasBegun_ = false;
    bool isLost_ = false;
    bool hasFailed_ = false;
};

} // namespace roulis
