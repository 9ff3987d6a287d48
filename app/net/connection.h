// A RaceClient on a real socket. Nothing here waits on the network, but for a moment as it is destroyed.
#pragma once

#include "app/net/endpoint.h"
#include "app/net/socket.h"
#include "app/net/sodium_cryptography.h"
#include "core/net/client/client.h"

#include <future>

namespace roulis {

class Connection final : private ClientLine {
public:
    Connection(Endpoint server, ClientSettings settings);
    /// Leaves the room. It waits for the server to hear that, until 300 ms after the client left.
    ~Connection() override;

    RaceClient& client() { return client_; }
    const RaceClient& client() const { return client_; }

    /// Call these before and after advancing the client.
    void receive();
    void flush();

    /// Why the client has closed, unless it left: "HOST:PORT: cause".
    Phrase failureReason() const;

private:
    void dial() override;
    void hangUp() override;
    void send(std::string_view packet, Delivery delivery) override;

    Endpoint server_;
    std::shared_future<Result<std::uint32_t>> address_;
    bool dialling_ = false;
    std::optional<Error> dialError_;
    std::unique_ptr<Socket> socket_;
    std::chrono::steady_clock::time_point hungUpAt_;
    SodiumCryptography cryptography_;
    RaceClient client_;
};

} // namespace roulis
