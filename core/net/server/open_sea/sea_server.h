// A server of one world on the open sea, over bytes and ticks. The world stands still while nobody is in it,
// and one that has been won starts afresh once everybody has left.
#pragma once

#include "core/net/server/game_server.h"
#include "core/net/server/open_sea/hosted_sea.h"

namespace roulis {

struct SeaSettings {
    std::shared_ptr<const Archipelago> isles; ///< From provenArchipelago(), since clients get only its seed.
    std::size_t bots = 0;
    /// A game in those isles to go on with. Whoever first has a seat has its marble.
    std::optional<World> resumed;
};

class SeaServer final : public GameServer {
public:
    /// Deferred work must be finished or dropped before the services go.
    SeaServer(SeaSettings settings, Admission admission, ServerServices& services,
              Cryptography& cryptography);

    void rename(const Secret& ticket, std::string_view name) override;
    std::size_t roomCount() const override { return 1; }
    const World& world() const { return sea_.world(); }

private:
    std::optional<Phrase> mismatch(const Hello& hello) const override;
    std::optional<Refusal> admit(PeerId peer, const Join& join, Rulebook newestRules) override;
    Result<void> take(PeerId peer, std::string_view packet) override;
    void release(PeerId peer, bool forGood) override;
    void playTick() override;
    void stopPlaying(std::string_view reason) override;

    SeaSeat* reclaim(const Secret& ticket);
    void makeRoomForPerson();
    void remove(SeaSeat& seat);
    void noteAbsences();
    void renew();

    void resend(SeaLine& line, const SeaResend& request);
    void sendCrew();
    void sendStates();
    void sendTicks();

    void log(std::string_view event, const SeaSeat& seat);
    void logProgress();
    void keepReplay();

    SeaRoster roster_;
    HostedSea sea_;
    SeaCrew crewSent_;
};

} // namespace roulis
