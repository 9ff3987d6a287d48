// The window's connection to a room, kept going by a timer whichever screen is showing.
#pragma once

#include "app/net/connection.h"
#include "app/net/metronome.h"

#include <QTimer>

namespace roulis {

class RaceLink : public QObject {
    Q_OBJECT

public:
    RaceLink();

    void setSteer(Steer steer) { steer_ = std::move(steer); }
    void open(const Endpoint& server, ClientSettings settings);
    /// As Connection does.
    void redirect(std::uint16_t port, const std::string& password);
    /// Leaves the room, and closes the socket.
    void close();

    /// Catches up with real time. A frame calls it too, so as to show the latest input.
    void pump() { pass(metronome_.takeDue()); }
    void pass(std::int64_t ticks);
    /// Of the way to the next tick.
    double share() const { return metronome_.share(); }

    void request(const Message& message);
    void offerLevel(std::string_view text);

    /// Null when it is closed.
    const RaceClient* client() const { return connection_ ? &connection_->client() : nullptr; }
    RaceClient::State state() const { return connection_ ? client()->state() : RaceClient::State::closed; }
    /// Empty when it is closed.
    const Lobby& lobby() const;
    /// The user, if the lobby lists them.
    const Entrant* self() const;
    bool isOwner() const { return self() != nullptr && self()->member == lobby().owner; }
    bool isSpectating() const;

signals:
    // Any of these may come in the middle of a frame: queue whatever could close the link.
    void changed();
    void noticed(const roulis::Notice& notice);
    /// The reason is in the window's language.
    void failed(const roulis::Refusal& refusal);
    /// In place of failed(). The link has closed.
    void foundOpenSea();

private:
    std::optional<Connection<RaceClient>> connection_;
    Steer steer_;
    Metronome metronome_;
    QTimer timer_;
    std::uint64_t revision_ = 0;
};

/// Null if the member is not among them.
const Entrant* findEntrant(std::span<const Entrant> entrants, MemberId member);

} // namespace roulis
