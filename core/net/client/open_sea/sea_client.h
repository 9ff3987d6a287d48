// A client of the open sea, over bytes and ticks: the crew, the isles, and the world that it plays in.
#pragma once

#include "core/net/client/game_client.h"
#include "core/net/client/open_sea/joined_sea.h"

namespace roulis {

/// Gives provenArchipelago() of the seed. That is slow, so it may give null until it has it.
using IslesSource = std::function<std::shared_ptr<const Archipelago>(std::uint64_t seed)>;

class SeaClient final : public GameClient {
public:
    /// It dials at once.
    SeaClient(ClientSettings settings, IslesSource source, ClientLine& line,
              const Cryptography& cryptography);

    /// Lets this many ticks pass, which after a stall should be all that did, and asks `steer` for each that
    /// the player has to play. `share` is of the way from the last of them to the next.
    void advance(std::int64_t ticks, const SeaSteer& steer, double share = 0);

    /// By seat. Empty until it has come.
    const std::vector<std::optional<Shipmate>>& crew() const { return crew_; }
    /// Null until the first state has come. It stays through a drop, until a new connection brings another.
    const JoinedSea* sea() const { return sea_.get(); }
    /// The player's inputs are reaching the world.
    bool isPlaying() const { return state() == State::inRoom && hasState_ && sea_->isUnderWay(); }
    std::vector<Event> takeEvents() { return sea_ ? sea_->takeEvents() : std::vector<Event>(); }

private:
    void welcomed() override;
    Result<void> takeInRoom(std::string_view packet) override;
    void sendWhatIsDue() override;
    Result<void> takeCrew(const SeaCrew& crew);
    Result<void> takeState(const SeaState& state);

    IslesSource source_;
    std::optional<std::uint64_t> seed_;
    std::shared_ptr<const Archipelago> isles_;
    std::vector<std::optional<Shipmate>> crew_;
    std::unique_ptr<JoinedSea> sea_;

    // These are of the present connection.
    std::optional<std::size_t> seat_;
    bool askedForState_ = false;
    bool hasState_ = false;
};

} // namespace roulis
