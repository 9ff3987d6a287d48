// Who has which seat on the open sea.
#pragma once

#include "core/game/pilot/crew/crew_bot.h"
#include "core/net/server/open_sea/input_queue.h"
#include "core/net/wire/services.h"

namespace roulis {

/// A member's present connection.
struct SeaLine {
    PeerId peer = 0;
    InputQueue inputs;
    bool hasIsles = false; ///< It has asked for the state, so its marble will not stand idle.
    bool wantsState = false;
    bool hasState = false;
    Allowance states{0.5, 2};
    std::int32_t resentUntil = 0;
};

struct SeaSeat {
    std::optional<Shipmate> mate; ///< None if the seat is free.
    std::optional<CrewBot> bot;   ///< If it is one of the server's.
    std::optional<SeaLine> line;  ///< None for such a bot, and for a member who has dropped.
    Secret ticket{};
    std::int64_t heardAt = 0;
    bool hasOldMarble = false; ///< That of somebody who has gone.

    bool isMember() const { return mate && !bot; }
};

class SeaRoster {
public:
    /// The bots have seats for as long as no member needs them.
    explicit SeaRoster(std::size_t bots);

    std::array<SeaSeat, maxCrew> seats;

    /// A free seat, or else a bot's. Null if members have them all.
    SeaSeat* admit(const Join& join);
    void remove(SeaSeat& seat);
    /// With a number, if another has it.
    void setName(SeaSeat& seat, std::string_view name) const;

    SeaSeat& seatOf(PeerId peer);
    SeaSeat* holderOf(const Secret& ticket, const Cryptography& cryptography);
    /// The member who should make room for a person, if there is no other way. Null if all are people.
    SeaSeat* botToDismiss();

    People people() const;
    bool hasMembers() const;
    std::vector<std::optional<Shipmate>> shipmates() const;

private:
    void seatBots();
    std::string freeName(std::string_view wanted) const;

    std::size_t bots_;
    MemberId lastId_ = 0;
};

} // namespace roulis
