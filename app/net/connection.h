// A client on a real socket.
#pragma once

#include "app/net/socket_line.h"
#include "app/net/sodium_cryptography.h"
#include "core/net/client/client.h"
#include "core/net/client/open_sea/sea_client.h"

namespace roulis {

template <class Client>
class Connection {
public:
    /// The arguments are those that the client takes before its line.
    template <class... Arguments>
    explicit Connection(Endpoint server, Arguments... arguments)
        : line_(std::move(server)), client_(std::move(arguments)..., line_, cryptography_) {}
    ~Connection() { client_.leave(); }

    Client& client() { return client_; }
    const Client& client() const { return client_; }

    /// The server has changed how it is joined. The connection stands, and would come back in the new way.
    void redirect(std::uint16_t port, std::string password) {
        line_.setPort(port);
        client_.setPassword(std::move(password));
    }

    /// Call these before and after advancing the client.
    void receive() { line_.receive(client_); }
    void flush() { line_.flush(); }

    /// Why the client has closed, unless it left: "HOST:PORT: cause".
    Phrase failureReason() const { return line_.failureReason(client_); }

private:
    SocketLine line_;
    SodiumCryptography cryptography_;
    Client client_;
};

/// It makes each archipelago on a thread of its own, so that the connection stays alive. Its copies share it.
IslesSource islesInBackground();
/// A TrackReader, likewise.
TrackReading readTrackInBackground(std::string text);

} // namespace roulis
