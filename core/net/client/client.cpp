#include "core/net/client/client.h"

#include "core/net/wire/reasons.h"

#include <utility>

namespace roulis {
namespace {

/// Sooner than the server gives up, since the marble is rolling on untended.
constexpr int lostTicks = 4 * ticksPerSecond;
/// Long enough for the server to see that the old connection has gone quiet.
constexpr int firstRedialTicks = ticksPerSecond;
constexpr int redialTicks = 4 * ticksPerSecond;
constexpr std::size_t mostNotices = 64;

using Cause = Refusal::Cause;

} // namespace

RaceClient::RaceClient(ClientSettings settings, ClientLine& line, const Cryptography& cryptography)
    : settings_(std::move(settings)), line_(line), cryptography_(cryptography) {
    line_.dial();
}

void RaceClient::connected() {
    redialAt_ = now_ + handshakeTicks;
    if (state_ != State::closed)
        send(Hello{}, Delivery::reliable);
}

void RaceClient::received(std::string_view packet) {
    if (state_ == State::closed)
        return;
    const Result<Message> message = decode(packet);
    if (const Result<void> taken = message ? take(*message) : message.failure(); !taken)
        close(Cause::malformed, say("client.nonsense"_id, "the server makes no sense: {}", taken.error()));
}

void RaceClient::disconnected() {
    if (state_ == State::inRoom)
        reconnect();
    else if (state_ == State::connecting)
        close(Cause::silent, say("client.closed"_id, "the server closed the connection"));
}

Result<void> RaceClient::take(const Message& message) {
    if (const auto* refusal = std::get_if<Refusal>(&message)) {
        if (refusal->cause == Cause::silent && state_ != State::connecting)
            reconnect();
        else
            close(refusal->cause, reasonPhrase(refusal->reason));
    } else if (state_ == State::inRoom) {
        heardAt_ = now_;
        return takeInRoom(message);
    } else if (const auto* challenge = std::get_if<Challenge>(&message)) {
        Join join = settings_.join;
        if (!settings_.password.empty())
            join.proof = cryptography_.sign(settings_.password, challenge->nonce);
        send(join, Delivery::reliable);
    } else if (const auto* welcome = std::get_if<Welcome>(&message)) {
        self_ = welcome->member;
        settings_.join.ticket = welcome->ticket;
        state_ = State::inRoom;
        heardAt_ = now_;
        race_.reset();
        ++revision_;
    }
    return {};
}

Result<void> RaceClient::takeInRoom(const Message& message) {
    if (const auto* snapshot = std::get_if<Snapshot>(&message))
        return race_ ? race_->receive(*snapshot) : Result<void>();
    if (std::holds_alternative<Ping>(message))
        return {};
    ++revision_;
    if (const auto* part = std::get_if<LevelPart>(&message))
        return takeLevelPart(*part);
    if (const auto* results = std::get_if<Results>(&message); results != nullptr && race_)
        return race_->receive(*results);
    if (const auto* lobby = std::get_if<Lobby>(&message)) {
        lobby_ = *lobby;
    } else if (const auto* notice = std::get_if<Notice>(&message)) {
        if (notices_.size() < mostNotices)
            notices_.push_back(*notice);
    } else if (const auto* start = std::get_if<RaceStart>(&message)) {
        if (!course_ || start->seats.empty() || start->seats.size() > maxRacers)
            return fail("client.bad-start"_id, "a race needs a level, and from 1 to {} racers", maxRacers);
        race_ = std::make_shared<JoinedRace>(*start, course_, self_);
    } else {
        return fail("client.stray-message"_id, "a message of kind {} has no place here", message.index());
    }
    return {};
}

Result<void> RaceClient::takeLevelPart(const LevelPart& part) {
    course_.reset();
    const Result<std::optional<std::string>> text = assembler_.add(part);
    if (!text)
        return text.failure();
    if (!*text)
        return {};
    Result<std::shared_ptr<const Course>> course = readTrack(**text);
    if (!course)
        return course.failure(say("client.level"_id, "its level"));
    course_ = std::move(*course);
    return {};
}

void RaceClient::advance(std::int64_t ticks, const Steer& steer) {
    now_ += ticks;
    if (race_ && state_ == State::inRoom)
        if (const Result<void> played = race_->advance(ticks, steer); !played)
            close(Cause::version, played.error());

    if (state_ == State::inRoom) {
        keepInTouch();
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

void RaceClient::keepInTouch() {
    if (now_ - heardAt_ > lostTicks)
        return reconnect();
    if (const std::optional<Resend> resend = race_ ? race_->resendDue() : std::nullopt)
        send(*resend, Delivery::reliable);
    if (std::optional<Inputs> inputs = race_ ? race_->inputsDue() : std::nullopt)
        send(std::move(*inputs), Delivery::unreliable);
    if (now_ - sentAt_ >= ticksPerPing)
        send(Ping{}, Delivery::unreliable);
}

void RaceClient::send(const Message& message, Delivery delivery) {
    line_.send(encode(message), delivery);
    sentAt_ = now_;
}

void RaceClient::request(const Message& message) {
    if (state_ == State::inRoom)
        send(message, Delivery::reliable);
}

void RaceClient::offerLevel(std::string_view text) {
    for (std::size_t offset = 0; offset < text.size(); offset += levelPartBytes)
        request(partOf(text, offset));
}

void RaceClient::leave() {
    request(Leave{});
    if (state_ != State::closed)
        close();
}

std::vector<Notice> RaceClient::takeNotices() {
    return std::exchange(notices_, {});
}

void RaceClient::reconnect() {
    line_.hangUp();
    state_ = State::reconnecting;
    redialAt_ = now_ + firstRedialTicks;
    ++revision_;
}

void RaceClient::close() {
    line_.hangUp();
    state_ = State::closed;
    ++revision_;
}

void RaceClient::close(Cause cause, Phrase reason) {
    close();
    failure_ = Refusal{cause, reason.english()};
    failurePhrase_ = std::move(reason);
}

} // namespace roulis
