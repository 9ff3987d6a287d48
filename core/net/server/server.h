// A server of races, over bytes and ticks: who goes into which room.
#pragma once

#include "core/net/server/room.h"

#include <map>
#include <unordered_map>

namespace roulis {

struct ServerSettings {
    RoomSettings rooms;
    std::string password; ///< Empty for none.
    std::size_t maxRooms = 128;
    std::size_t maxConnections = 1024;
    std::size_t maxPerAddress = 32;

    Admission admission() const { return {password, maxConnections, maxPerAddress}; }
};

class RaceServer final : public GameServer {
public:
    /// Deferred work must be finished or dropped before the server goes.
    RaceServer(ServerSettings settings, ServerServices& services, Cryptography& cryptography);

    void rename(const Secret& ticket, std::string_view name) override;
    std::size_t roomCount() const override { return rooms_.size(); }

private:
    struct Suite {
        Room room;
        std::int64_t phase;         ///< Added to its clock, so that rooms do not all send in one tick.
        Allowance work{0.25, 0.25}; ///< Processor seconds.
    };

    std::optional<Phrase> mismatch(const Hello& hello) const override;
    std::optional<Refusal> admit(PeerId peer, const Join& join, Rulebook newestRules) override;
    Result<void> take(PeerId peer, std::string_view packet) override;
    void release(PeerId peer, bool forGood) override;
    void playTick() override;
    void stopPlaying(std::string_view reason) override;
    void prepareUpload(const std::shared_ptr<Suite>& suite);

    ServerSettings settings_;
    std::unordered_map<PeerId, std::shared_ptr<Suite>> suitesOfPeers_;
    std::map<std::string, std::shared_ptr<Suite>> rooms_;
    std::int64_t roomsOpened_ = 0;
    std::size_t uploadsInHand_ = 0;
};

} // namespace roulis
