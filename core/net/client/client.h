// A racing client's logic, over bytes and ticks: the lobby, the level and the race.
#pragma once

#include "core/net/client/game_client.h"
#include "core/net/client/joined_race.h"
#include "core/net/wire/track.h"

namespace roulis {

class RaceClient final : public GameClient {
public:
    /// It dials at once.
    RaceClient(ClientSettings settings, ClientLine& line, const Cryptography& cryptography);

    /// Lets this many ticks pass, and asks `steer` for each that the player has to play.
    void advance(std::int64_t ticks, const Steer& steer);

    /// Choose, Arrange or Retire.
    void request(const Message& message);
    void offerLevel(std::string_view text);

    /// It has closed because the server is one for a SeaClient.
    bool foundOpenSea() const;
    const Lobby& lobby() const { return lobby_; }
    /// The room's level. Null until it has come.
    const std::shared_ptr<const Course>& course() const { return course_; }
    /// The race that is on, or else the last one. Null if there has been none.
    std::shared_ptr<const JoinedRace> race() const { return race_; }
    std::vector<Notice> takeNotices();

private:
    void welcomed() override { race_.reset(); }
    Result<void> takeInRoom(std::string_view packet) override;
    void sendWhatIsDue() override;
    Result<void> takeMessage(const Message& message);
    Result<void> takeLevelPart(const LevelPart& part);

    Lobby lobby_;
    LevelAssembler assembler_;
    std::shared_ptr<const Course> course_;
    std::shared_ptr<JoinedRace> race_;
    std::vector<Notice> notices_;
};

} // namespace roulis
