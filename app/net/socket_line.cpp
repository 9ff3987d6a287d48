#include "app/net/socket_line.h"

#include <thread>

namespace roulis {
namespace {

using namespace std::chrono_literals;

/// A look-up cannot be cancelled, so its thread is one that nobody has to wait for.
std::shared_future<Result<std::uint32_t>> startResolving(const std::string& host) {
    std::packaged_task<Result<std::uint32_t>()> task([host] { return resolveHost(host); });
    std::shared_future<Result<std::uint32_t>> address = task.get_future();
    std::thread(std::move(task)).detach();
    return address;
}

} // namespace

SocketLine::SocketLine(Endpoint server)
    : server_(std::move(server)), address_(startResolving(server_.host)) {}

SocketLine::~SocketLine() {
    if (socket_)
        socket_->linger(std::chrono::ceil<std::chrono::milliseconds>(hungUpAt_ + 300ms -
                                                                     std::chrono::steady_clock::now()));
}

void SocketLine::receive(GameClient& client) {
    if (dialling_ && address_.wait_for(0s) == std::future_status::ready) {
        dialling_ = false;
        const Result<std::uint32_t>& address = address_.get();
        auto socket = address ? Socket::connect(*address, server_.port) : address.failure();
        socket_ = socket ? std::move(*socket) : nullptr;
        dialError_ = socket ? std::nullopt : std::optional(socket.error());
        if (!socket_)
            client.disconnected();
    }
    if (socket_)
        socket_->receive({[&](PeerId /*peer*/, const std::string& /*address*/) { client.connected(); },
                          [&](PeerId /*peer*/, std::string_view packet) { client.received(packet); },
                          [&](PeerId /*peer*/) { client.disconnected(); }});
}

void SocketLine::flush() {
    if (socket_)
        socket_->flush();
}

Phrase SocketLine::failureReason(const GameClient& client) const {
    return (dialError_ ? dialError_->phrase : client.failurePhrase()).at(server_.text());
}

void SocketLine::dial() {
    dialling_ = true;
}

void SocketLine::hangUp() {
    hungUpAt_ = std::chrono::steady_clock::now();
    dialling_ = false;
    if (socket_)
        socket_->hangUp(Socket::server);
}

void SocketLine::send(std::string_view packet, Delivery delivery) {
    if (socket_)
        socket_->send(Socket::server, packet, delivery);
}

} // namespace roulis
