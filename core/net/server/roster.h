// Who is in a room: their names, colours and places.
#pragma once

#include "core/net/wire/services.h"

namespace roulis {

struct Member {
    Entrant entrant;
    Secret ticket{};
    bool spectating = false;
    bool hasRaced = false;
    std::optional<PeerId> peer; ///< None while they are away.
    std::int64_t heardAt = 0;   ///< Or when they dropped.

    /// How far this connection has been brought up to date. It is sent the level, then the race's start, and
    /// then any of the race's history that it asks for.
    struct Briefing {
        std::size_t levelBytes = 0;
        bool knowsRace = false;
        std::int32_t historyTick = 0;
        std::int32_t historyEnd = 0;
    } briefing;

    Rulebook newestRules; ///< That their program knows.
};

class Roster {
public:
    std::vector<Member> members; ///< In the order in which they joined.

    /// A player for whom there is no place becomes a spectator. Null if there is no room for that either.
    Member* admit(const Join& join, std::string_view name);
    Member* find(PeerId peer);

    /// With a number, if another has it.
    void setName(Member& member, std::string_view name) const;
    /// Each leaves things as they are if the colour or the place is taken.
    void setColour(Member& member, RacerColour colour) const;
    void setSpectating(Member& member, bool spectating) const;

    /// The first person, as opposed to a bot, who is connected; 0 if there is none.
    MemberId owner() const;
    std::size_t playerCount() const;

    /// The players, and up to this many of the server's bots in the places that are left.
    std::vector<Entrant> lineUp(std::size_t bots) const;
    std::vector<Entrant> spectators() const;

private:
    MemberId lastId_ = 0;
};

} // namespace roulis
