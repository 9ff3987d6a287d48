#include "app/net/connection.h"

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

Connection::Connection(Endpoint server, ClientSettings settings)
    : server_(std::move(server)), address_(startResolving(server_.host)),
      client_(std::move(settings), *this, cryptography_) {}

Connection::~Connection() {
    client_.leave();
    if (socket_)
        socket_->linger(std::chrono::ceil<std::chrono::milliseconds>(hungUpAt_ + 300ms -
                                                                     std::chrono::steady_clock::now()));
}

void Connection::receive() {
    if (dialling_ && address_.wait_for(0s) == std::future_status::ready) {
        dialling_ = false;
        const Result<std::uint32_t>& address = address_.get();
        auto socket = address ? Socket::connect(*address, server_.port) : address.failure();
        socket_ = socket ? std::move(*socket) : nullptr;
        dialError_ = socket ? std::nullopt : std::optional(socket.error());
        if (!socket_)
            client_.disconnected();
    }
    if (socket_)
        socket_->receive({[this](PeerId /*peer*/, const std::string& /*address*/) { client_.connected(); },
                          [this](PeerId /*peer*/, std::string_view packet) { client_.received(packet); },
                          [this](PeerId /*peer*/) { client_.disconnected(); }});
}

void Connection::flush() {
    if (socket_)
        socket_->flush();
}

Phrase Connection::failureReason() const {
    return (dialError_ ? dialError_->phrase : client_.failurePhrase()).at(server_.text());
}

void Connection::dial() {
    dialling_ = true;
}

void Connection::hangUp() {
    hungUpAt_ = std::chrono::steady_clock::now();
    dialling_ = false;
    if (socket_)
        socket_->hangUp(Socket::server);
}

void Connection::send(std::string_view packet, Delivery delivery) {
    if (socket_)
        socket_->send(Socket::server, packet, delivery);
}

} // namespace roulis
