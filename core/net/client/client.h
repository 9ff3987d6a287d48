// A racing client's logic, over bytes and ticks: the lobby, the level and the race.
#pragma once

#include "core/net/client/game_client.h"
#include "core/net/client/joined_race.h"
#include "core/net/wire/track.h"

namespace roulis {

/// Asked again and again, it gives nothing until it has what readTrack() gives.
using TrackReading = std::function<std::optional<Result<std::shared_ptr<const Course>>>()>;
using TrackReader = std::function<TrackReading(std::string text)>;

class RaceClient final : public GameClient {
public:
    /// It dials at once.
    RaceClient(ClientSettings settings, ClientLine& line, const Cryptography& cryptography);

    /// Without one, a level is read as soon as it has come, which can take a second.
    void setTrackReader(TrackReader reader) { reader_ = std::move(reader); }

    /// Lets this many ticks pass, and asks `steer` for each that the player has to play.
    void advance(std::int64_t ticks, const Steer& steer);

    /// Choose, Arrange or Retire.
    void request(const Message& message);
    void offerLevel(std::string_view text);

    /// It has closed because the server is one for a SeaClient.
    bool foundOpenSea() const;
    const Lobby& lobby() const { return lobby_; }
    /// The room's level. Null until it has come and been read.
    const std::shared_ptr<const Course>& course() const { return course_; }
    /// The race that is on, or else the last one. Null if there has been none.
    std::shared_ptr<const JoinedRace> race() const { return race_; }
    std::vector<Notice> takeNotices();

private:
    void welcomed() override;
    Result<void> takeInRoom(std::string_view packet) override;
    void sendWhatIsDue() override;
    Result<void> takeMessage(const Message& message);
    Result<void> takeLevelPart(const LevelPart& part);
    Result<void> takeCourse(Result<std::shared_ptr<const Course>> course);
    Result<void> followReading();

    Lobby lobby_;
    LevelAssembler assembler_;
    TrackReader reader_;
    TrackReading reading_;
    std::vector<std::string> heldBack_; ///< The packets that must wait for the level.
    std::size_t heldBackBytes_ = 0;
    std::shared_ptr<const Course> course_;
    std::shared_ptr<JoinedRace> race_;
    std::vector<Notice> notices_;
};

} // namespace roulis
