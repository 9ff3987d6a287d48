#include "core/net/client/open_sea/sea_client.h"

#include "core/game/world/open_sea/sea_state.h"

#include <algorithm>
#include <utility>

namespace roulis {

SeaClient::SeaClient(ClientSettings settings, IslesSource source, ClientLine& line,
                     const Cryptography& cryptography)
    : GameClient(seaProtocolVersion, std::move(settings), line, cryptography), source_(std::move(source)) {}

void SeaClient::welcomed() {
    seat_.reset();
    askedForState_ = hasState_ = false;
}

Result<void> SeaClient::takeInRoom(std::string_view packet) {
    const Result<SeaMessage> message = decodeSea(packet);
    if (!message)
        return message.failure();
    if (const auto* ticks = std::get_if<SeaTicks>(&*message))
        return hasState_ ? sea_->receive(*ticks) : Result<void>();
    revise();
    if (const auto* crew = std::get_if<SeaCrew>(&*message))
        return takeCrew(*crew);
    if (const auto* sent = std::get_if<SeaState>(&*message); sent && askedForState_)
        return takeState(*sent);
    return fail("client.stray-message"_id, "a message of kind {} has no place here",
                firstSeaKind + message->index());
}

Result<void> SeaClient::takeCrew(const SeaCrew& crew) {
    const auto own =
        std::ranges::find_if(crew.seats, [&](const auto& mate) { return mate && mate->member == self(); });
    const auto seat = static_cast<std::size_t>(own - crew.seats.begin());
    if (crew.seats.size() != maxCrew || own == crew.seats.end() || seat != seat_.value_or(seat))
        return fail("client.bad-crew"_id, "its crew has no place for the player");
    if (crew.seed != seed_.value_or(crew.seed)) {
        close(Refusal::Cause::closing, say("client.other-sea"_id, "the server now has another archipelago"));
        return {};
    }
    seed_ = crew.seed;
    seat_ = seat;
    crew_ = crew.seats;
    return {};
}

Result<void> SeaClient::takeState(const SeaState& state) {
    Result<World> world = readJson({state.json.data(), state.json.size()}, [&](Json json) {
        json["tick"].integer(0, lastSeaTick);
        return readSeaState(json, isles_);
    });
    if (!world)
        return world.failure();
    if (!roamerOf(*world, *seat_))
        return fail("client.no-marble"_id, "the player has no marble in the world");
    if (std::exchange(hasState_, true))
        sea_->receive(std::move(*world));
    else
        sea_ = std::make_unique<JoinedSea>(std::move(*world), *seat_, sea_.get());
    return {};
}

void SeaClient::advance(std::int64_t ticks, const SeaSteer& steer, double share) {
    if (hasState_ && state() == State::inRoom)
        if (const Result<void> played = sea_->advance(ticks, share, steer); !played)
            close(Refusal::Cause::version, played.error());
    // A stall here is not the server's silence.
    pass(std::min<std::int64_t>(ticks, ticksPerSecond));
}

void SeaClient::sendWhatIsDue() {
    if (hasState_) {
        if (const std::optional<SeaResend> resend = sea_->resendDue())
            send(encodeSea(*resend), Delivery::reliable);
        if (std::optional<SeaInputs> inputs = sea_->inputsDue())
            send(encodeSea(std::move(*inputs)), Delivery::unreliable);
    } else if (seat_ && !askedForState_) {
        if (!isles_)
            isles_ = source_(*seed_);
        askedForState_ = isles_ != nullptr;
        if (askedForState_)
            send(encodeSea(SeaResend{}), Delivery::reliable);
    }
}

} // namespace roulis
