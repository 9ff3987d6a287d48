// What core/net asks of the outside. The programs answer with ENet, libsodium and threads, and the tests with
// a seeded link.
#pragma once

#include "core/net/wire/messages.h"

#include <functional>

namespace roulis {

/// Reliable messages arrive once and in order. The others may be lost, or overtake each other.
enum class Delivery { reliable, unreliable };

class Cryptography {
public:
    virtual ~Cryptography() = default;
    virtual Secret randomSecret() = 0;
    /// An HMAC of the nonce, with the password for its key.
    virtual Secret sign(std::string_view password, const Secret& nonce) const = 0;
    /// In a time that does not depend on where they differ.
    virtual bool areEqual(const Secret& first, const Secret& second) const = 0;
};

/// A client's connection. None of these calls back into the client.
class ClientLine {
public:
    virtual ~ClientLine() = default;
    /// Drops any earlier connection.
    virtual void dial() = 0;
    /// What has been sent still goes.
    virtual void hangUp() = 0;
    virtual void send(std::string_view packet, Delivery delivery) = 0;
};

/// Never used twice.
using PeerId = std::uint64_t;

/// None of these calls back into the server before it returns.
class ServerServices {
public:
    virtual ~ServerServices() = default;

    virtual void send(PeerId peer, std::string_view packet, Delivery delivery) = 0;
    /// What has been sent still goes.
    virtual void hangUp(PeerId peer) = 0;

    /// One JSON object.
    virtual void log(std::string_view line) = 0;

    /// Runs `work` where it holds up no room, and later `done` between two ticks.
    virtual void defer(std::function<void()> work, std::function<void()> done) = 0;
    /// For deferred work. Returns the file's path, or none if replays are not kept.
    virtual Result<std::optional<std::string>> keepReplay(std::string_view text) = 0;
    /// The processor time that the calling thread has used.
    virtual double workSeconds() const = 0;
};

} // namespace roulis
