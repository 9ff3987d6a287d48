// A client's line on a real socket. Nothing here waits on the network, but for a moment as it is destroyed.
#pragma once

#include "app/net/endpoint.h"
#include "app/net/socket.h"
#include "core/net/client/game_client.h"

#include <future>

namespace roulis {

class SocketLine final : public ClientLine {
public:
    explicit SocketLine(Endpoint server);
    /// It waits for the server to hear the last of it, until 300 ms after it hung up.
    ~SocketLine() override;

    void dial() override;
    void hangUp() override;
    void send(std::string_view packet, Delivery delivery) override;

    /// For the next time that it dials.
    void setPort(std::uint16_t port) { server_.port = port; }

    void receive(GameClient& client);
    void flush();
    Phrase failureReason(const GameClient& client) const;

private:
    Endpoint server_;
    std::shared_future<Result<std::uint32_t>> address_;
    bool dialling_ = false;
    std::optional<Error> dialError_;
    std::unique_ptr<Socket> socket_;
    std::chrono::steady_clock::time_point hungUpAt_;
};

} // namespace roulis
