#include "core/net/client/game_client.h"

#include "core/net/wire/reasons.h"

namespace roulis {
namespace {

/// Sooner than the server gives up, since the marble is rolling on untended.
constexpr int lostTicks = 4 * ticksPerSecond;
/// Long enough for the server to see that the old connection has gone quiet.
constexpr int firstRedialTicks = ticksPerSecond;
constexpr int redialTicks = 4 * ticksPerSecond;

using Cause = Refusal::Cause;

} // namespace

GameClient::GameClient(std::uint32_t protocol, ClientSettings settings, ClientLine& line,
                       const Cryptography& cryptography)
    : protocol_(protocol), settings_(std::move(settings)), line_(line), cryptography_(cryptography) {
    line_.dial();
}

void GameClient::connected() {
    redialAt_ = now_ + handshakeTicks;
    if (state_ != State::closed)
        send(encode(Hello{protocol_}), Delivery::reliable);
}

void GameClient::received(std::string_view packet) {
    if (state_ != State::closed)
        expectSense(take(packet));
}

void GameClient::expectSense(const Result<void>& taken) {
    if (!taken)
        close(Cause::malformed, say("client.nonsense"_id, "the server makes no sense: {}", taken.error()));
}

void GameClient::disconnected() {
    if (state_ == State::inRoom)
        reconnect();
    else if (state_ == State::connecting)
        close(Cause::silent, say("client.closed"_id, "the server closed the connection"));
}

Result<void> GameClient::take(std::string_view packet) {
    if (state_ == State::inRoom && !packet.starts_with(encode(Refusal{}).front())) {
        heardAt_ = now_;
        return packet == encode(Ping{}) ? Result<void>() : takeInRoom(packet);
    }
    const Result<Message> message = decode(packet);
    if (!message)
        return message.failure();
    greet(*message);
    return {};
}

void GameClient::greet(const Message& message) {
    if (const auto* refusal = std::get_if<Refusal>(&message)) {
        if (refusal->cause == Cause::silent && state_ != State::connecting)
            reconnect();
        else
            close(refusal->cause, reasonPhrase(refusal->reason));
    } else if (const auto* challenge = std::get_if<Challenge>(&message)) {
        Join join = settings_.join;
        if (!settings_.password.empty())
            join.proof = cryptography_.sign(settings_.password, challenge->nonce);
        send(encode(join), Delivery::reliable);
    } else if (const auto* welcome = std::get_if<Welcome>(&message)) {
        self_ = welcome->member;
        settings_.join.ticket = welcome->ticket;
        state_ = State::inRoom;
        heardAt_ = now_;
        welcomed();
        ++revision_;
    }
}

void GameClient::pass(std::int64_t ticks) {
    now_ += ticks;
    if (state_ == State::inRoom && now_ - heardAt_ > lostTicks) {
        reconnect();
    } else if (state_ == State::inRoom) {
        sendWhatIsDue();
        if (now_ - sentAt_ >= ticksPerPing)
            send(encode(Ping{}), Delivery::unreliable);
    } else if (state_ == State::connecting && now_ > handshakeTicks) {
        close(Cause::silent,
              say("client.no-answer"_id, "no answer in {} s", handshakeTicks / ticksPerSecond));
    } else if (state_ == State::reconnecting && now_ - heardAt_ > settings_.patienceTicks) {
        close(Cause::silent, say("client.silence"_id, "the server has stopped answering"));
    } else if (state_ == State::reconnecting && now_ >= redialAt_) {
        redialAt_ = now_ + redialTicks;
        line_.dial();
    }
}

void GameClient::send(std::string_view packet, Delivery delivery) {
    line_.send(packet, delivery);
    sentAt_ = now_;
}

void GameClient::leave() {
    if (state_ == State::inRoom)
        send(encode(Leave{}), Delivery::reliable);
    if (state_ != State::closed)
        close();
}

void GameClient::reconnect() {
    line_.hangUp();
    state_ = State::reconnecting;
    redialAt_ = now_ + firstRedialTicks;
    ++revision_;
}

void GameClient::close() {
    line_.hangUp();
    state_ = State::closed;
    ++revision_;
}

void GameClient::close(Cause cause, Phrase reason) {
    close();
    failure_ = Refusal{cause, reason.english()};
    failurePhrase_ = std::move(reason);
}

} // namespace roulis
