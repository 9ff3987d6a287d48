// What is said on the open sea, once a client has joined as it would a race. docs/protocol.md gives the
// bytes.
#pragma once

#include "core/game/world/open_sea/open_sea.h"
#include "core/net/wire/messages.h"

namespace roulis {

/// In Hello, it asks for the open sea. Races and the sea draw their versions from one series.
constexpr std::uint32_t seaProtocolVersion = 2;

/// One input for each seat.
using SeatInputs = std::array<Input, maxCrew>;

/// What the server plays when a player asks for this. Joining and leaving are not a player's to order.
Input allowedAtSea(Input wish);

/// One seat's inputs for several ticks in a row, with their orders. Only the changes are sent.
struct SeaRun {
    static constexpr bool isSelfCoded = true;

    std::vector<Input> inputs;
};

struct Shipmate {
    MemberId member = 0; ///< 0 for the server's own bots.
    std::string name;
    bool isBot = false;
    bool away = false; ///< Not heard from lately, and may yet come back.

    static auto fields(auto& m) { return std::tie(m.member, m.name, m.isBot, m.away); }
    bool operator==(const Shipmate&) const = default;
};

/// It follows the Welcome, and comes again with every change.
struct SeaCrew {
    std::uint64_t seed = 0; ///< For provenArchipelago().
    std::vector<std::optional<Shipmate>> seats;

    static auto fields(auto& m) { return std::tie(m.seed, m.seats); }
    bool operator==(const SeaCrew&) const = default;
};

/// Asks for reliable SeaTicks from this tick to the present, or with no tick for a SeaState.
struct SeaResend {
    std::optional<std::int32_t> firstTick;

    static auto fields(auto& m) { return std::tie(m.firstTick); }
};

struct SeaState {
    std::vector<char> json; ///< From seaStateJson().

    static auto fields(auto& m) { return std::tie(m.json); }
};

/// All of a player's inputs that the server has not confirmed.
struct SeaInputs {
    std::int32_t clock = 0; ///< The client's own count of ticks.
    std::int32_t firstTick = 0;
    SeaRun run;

    static auto fields(auto& m) { return std::tie(m.clock, m.firstTick, m.run); }
};

/// What the server played.
struct SeaTicks {
    std::int32_t firstTick = 0;
    std::vector<SeaRun> seats;
    std::optional<std::uint32_t> hash; ///< The low half of the world's, after these inputs.
    /// The most by which the server's tick has led this player's clock, since the last of these.
    std::optional<std::int32_t> lag;

    static auto fields(auto& m) { return std::tie(m.firstTick, m.seats, m.hash, m.lag); }
};

/// A message's first byte is its place in this list, plus firstSeaKind.
using SeaMessage = std::variant<SeaCrew, SeaResend, SeaState, SeaInputs, SeaTicks>;
constexpr std::size_t firstSeaKind = 32;

/// A world ends before this tick, which is after a hundred days of play, so that ticks fit their fields.
constexpr std::int32_t lastSeaTick = 100 * maxRunTicks;

std::string encodeSea(const SeaMessage& message);
/// Takes any bytes, as decode() does.
Result<SeaMessage> decodeSea(std::string_view packet);

} // namespace roulis
