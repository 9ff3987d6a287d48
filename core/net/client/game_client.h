// What every client does, over bytes and ticks: joining, keeping in touch, and coming back after a drop.
#pragma once

#include "core/net/wire/services.h"

namespace roulis {

struct ClientSettings {
    Join join; ///< All but its proof.
    std::string password;
    /// How long it tries to come back.
    std::int64_t patienceTicks = rejoinTicks;
};

class GameClient {
public:
    enum class State { connecting, inRoom, reconnecting, closed };

    virtual ~GameClient() = default;

    void connected();
    void received(std::string_view packet);
    void disconnected();
    void leave();
    /// For the next time that it has to come back.
    void setPassword(std::string password) { settings_.password = std::move(password); }

    State state() const { return state_; }
    /// Why it closed, unless it left.
    const std::optional<Refusal>& failure() const { return failure_; }
    /// The failure's reason, in parts.
    const Phrase& failurePhrase() const { return failurePhrase_; }
    MemberId self() const { return self_; }
    const std::optional<Secret>& ticket() const { return settings_.join.ticket; }
    /// Rises with every change to what the client tells, but for the progress of a game.
    std::uint64_t revision() const { return revision_; }

protected:
    /// It dials at once.
    GameClient(std::uint32_t protocol, ClientSettings settings, ClientLine& line,
               const Cryptography& cryptography);

    /// On each connection. The server has then forgotten what it had sent.
    virtual void welcomed() = 0;
    /// Any packet after the Welcome, but a Refusal or a Ping.
    virtual Result<void> takeInRoom(std::string_view packet) = 0;
    virtual void sendWhatIsDue() = 0;

    /// Call it once the game has been played on by as many ticks.
    void pass(std::int64_t ticks);
    void send(std::string_view packet, Delivery delivery);
    void close(Refusal::Cause cause, Phrase reason);
    /// Closes, if what the server has sent could not be taken.
    void expectSense(const Result<void>& taken);
    void revise() { ++revision_; }

private:
    Result<void> take(std::string_view packet);
    void greet(const Message& message);
    void reconnect();
    void close();

    std::uint32_t protocol_;
    ClientSettings settings_;
    ClientLine& line_;
    const Cryptography& cryptography_;
    State state_ = State::connecting;
    std::optional<Refusal> failure_;
    Phrase failurePhrase_;
    std::uint64_t revision_ = 0;

    std::int64_t now_ = 0;
    std::int64_t heardAt_ = 0;
    std::int64_t sentAt_ = 0;
    std::int64_t redialAt_ = 0;

    MemberId self_ = 0;
};

} // namespace roulis
