#include "core/net/client/client.h"

#include "core/net/wire/reasons.h"

#include <utility>

namespace roulis {
namespace {

constexpr std::size_t mostNotices = 64;
constexpr std::size_t mostHeldBackBytes = 8 * maxLevelBytes;

} // namespace

RaceClient::RaceClient(ClientSettings settings, ClientLine& line, const Cryptography& cryptography)
    : GameClient(protocolVersion, std::move(settings), line, cryptography) {}

bool RaceClient::foundOpenSea() const {
    return failure() && failure()->reason == serverIsOpenSea().english();
}

void RaceClient::welcomed() {
    race_.reset();
    reading_ = {};
    heldBack_.clear();
    heldBackBytes_ = 0;
}

Result<void> RaceClient::takeInRoom(std::string_view packet) {
    const Result<Message> message = decode(packet);
    if (!message)
        return message.failure();
    const bool needsNoLevel =
        std::holds_alternative<Lobby>(*message) || std::holds_alternative<Notice>(*message);
    if (!reading_ || (needsNoLevel && heldBack_.empty()))
        return takeMessage(*message);
    heldBackBytes_ += heldBack_.emplace_back(packet).size();
    if (heldBackBytes_ > mostHeldBackBytes)
        return fail("client.flood"_id, "it sends levels faster than they can be read");
    return {};
}

Result<void> RaceClient::takeMessage(const Message& message) {
    if (const auto* snapshot = std::get_if<Snapshot>(&message))
        return race_ ? race_->receive(*snapshot) : Result<void>();
    revise();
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
        race_ = std::make_shared<JoinedRace>(*start, course_, self());
    } else {
        return fail("client.stray-message"_id, "a message of kind {} has no place here", message.index());
    }
    return {};
}

Result<void> RaceClient::takeLevelPart(const LevelPart& part) {
    course_.reset();
    Result<std::optional<std::string>> text = assembler_.add(part);
    if (!text)
        return text.failure();
    if (!*text)
        return {};
    if (!reader_)
        return takeCourse(readTrack(**text));
    reading_ = reader_(std::move(**text));
    return {};
}

Result<void> RaceClient::takeCourse(Result<std::shared_ptr<const Course>> course) {
    if (!course)
        return course.failure(say("client.level"_id, "its level"));
    course_ = std::move(*course);
    return {};
}

Result<void> RaceClient::followReading() {
    auto course = reading_();
    if (!course)
        return {};
    reading_ = {};
    heldBackBytes_ = 0;
    revise();
    Result<void> taken = takeCourse(std::move(*course));
    for (const std::string& packet : std::exchange(heldBack_, {}))
        if (taken)
            taken = takeInRoom(packet);
    return taken;
}

void RaceClient::advance(std::int64_t ticks, const Steer& steer) {
    if (reading_ && state() == State::inRoom)
        expectSense(followReading());
    if (race_ && state() == State::inRoom)
        if (const Result<void> played = race_->advance(ticks, steer); !played)
            close(Refusal::Cause::version, played.error());
    pass(ticks);
}

void RaceClient::sendWhatIsDue() {
    if (const std::optional<Resend> resend = race_ ? race_->resendDue() : std::nullopt)
        send(encode(*resend), Delivery::reliable);
    if (std::optional<Inputs> inputs = race_ ? race_->inputsDue() : std::nullopt)
        send(encode(std::move(*inputs)), Delivery::unreliable);
}

void RaceClient::request(const Message& message) {
    if (state() == State::inRoom)
        send(encode(message), Delivery::reliable);
}

void RaceClient::offerLevel(std::string_view text) {
    for (std::size_t offset = 0; offset < text.size(); offset += levelPartBytes)
        request(partOf(text, offset));
}

std::vector<Notice> RaceClient::takeNotices() {
    return std::exchange(notices_, {});
}

} // namespace roulis
