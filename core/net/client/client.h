// A client's logic, over bytes and ticks: joining, the lobby, racing, and coming back after a drop.
#pragma once

#include "core/net/client/joined_race.h"
#include "core/net/wire/services.h"
#include "core/net/wire/track.h"

namespace roulis {

struct ClientSettings {
    Join join; ///< All but its proof.
    std::string password;
    /// How long it tries to come back.
    std::int64_t patienceTicks = rejoinTicks;
};

class RaceClient {
public:
    enum class State { connecting, inRoom, reconnecting, closed };

    /// It dials at once.
    RaceClient(ClientSettings settings, ClientLine& line, const Cryptography& cryptography);

    void connected();
    void received(std::string_view packet);
    void disconnected();

    /// Lets this many ticks pass, and asks `steer` for each that the player has to play.
    void advance(std::int64_t ticks, const Steer& steer);

    /// Choose, Arrange or Retire.
    void request(const Message& message);
    void offerLevel(std::string_view text);
    void leave();

    State state() const { return state_; }
    /// Why it closed, unless it left.
    const std::optional<Refusal>& failure() const { return failure_; }
    /// The failure's reason, in parts.
    const Phrase& failurePhrase() const { return failurePhrase_; }
    MemberId self() const { return self_; }
    const std::optional<Secret>& ticket() const { return settings_.join.ticket; }
    const Lobby& lobby() const { return lobby_; }
    /// The room's level. Null until it has come.
    const std::shared_ptr<const Course>& course() const { return course_; }
    /// The race that is on, or else the last one. Null if there has been none.
    std::shared_ptr<const JoinedRace> race() const { return race_; }
    std::vector<Notice> takeNotices();
    /// Rises with every change to the above, but for the progress of a race.
    std::uint64_t revision() const { return revision_; }

private:
    Result<void> take(const Message& message);
    Result<void> takeInRoom(const Message& message);
    Result<void> takeLevelPart(const LevelPart& part);
    void send(const Message& message, Delivery delivery);
    void keepInTouch();
    void reconnect();
    void close();
    void close(Refusal::Cause cause, Phrase reason);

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
    Lobby lobby_;
    LevelAssembler assembler_;
    std::shared_ptr<const Course> course_;
    std::shared_ptr<JoinedRace> race_;
    std::vector<Notice> notices_;
};

} // namespace roulis
