// Everything that a client and a server say to each other. docs/protocol.md gives the bytes.
// A message's `fields` lists its members once, for both the encoder and the decoder.
#pragma once

#include "core/game/records/replay.h"
#include "core/net/wire/limits.h"

#include <array>
#include <tuple>
#include <variant>

namespace roulis {

/// Rises with any change below. Hello and Refusal never change, so that any two versions can part politely.
constexpr std::uint32_t protocolVersion = 1;

using Secret = std::array<std::uint8_t, 32>;
using MemberId = std::uint32_t;

enum class RacerColour : std::uint8_t { red, blue, yellow, green, violet, orange, cyan, pink };

struct Hello {
    std::uint32_t protocol = protocolVersion;
    std::uint32_t simulation = simulationVersion;

    static auto fields(auto& m) { return std::tie(m.protocol, m.simulation); }
};

/// The server's last word on a connection.
struct Refusal {
    enum class Cause : std::uint8_t { version, password, full, malformed, tooFast, silent, closing };

    Cause cause{};
    std::string reason;

    static auto fields(auto& m) { return std::tie(m.cause, m.reason); }
};

struct Challenge {
    Secret nonce{};

    static auto fields(auto& m) { return std::tie(m.nonce); }
};

struct Join {
    std::string room;
    std::string name;
    std::optional<RacerColour> colour;
    bool spectating = false;
    bool isBot = false;
    std::optional<Secret> proof;  ///< The nonce, signed with the password.
    std::optional<Secret> ticket; ///< From an earlier Welcome, to take that place again.

    static auto fields(auto& m) {
        return std::tie(m.room, m.name, m.colour, m.spectating, m.isBot, m.proof, m.ticket);
    }
};

struct Welcome {
    MemberId member = 0;
    Secret ticket{};

    static auto fields(auto& m) { return std::tie(m.member, m.ticket); }
};

struct Ping {
    static auto fields(auto& /*m*/) { return std::tie(); }
};

/// Gives up the place at once, which a lost connection does not.
struct Leave {
    static auto fields(auto& /*m*/) { return std::tie(); }
};

/// A member's own settings. What is absent stays as it is.
struct Choose {
    std::optional<RacerColour> colour;
    std::optional<bool> spectating;
    /// Names the lobby's terms, so that nobody is ready for a level that they have not seen. 0 is not ready.
    std::optional<std::uint32_t> readyFor;

    static auto fields(auto& m) { return std::tie(m.colour, m.spectating, m.readyFor); }
};

/// The owner's settings for the room.
struct Arrange {
    std::optional<RaceKind> kind;
    std::optional<std::uint8_t> bots;

    static auto fields(auto& m) { return std::tie(m.kind, m.bots); }
};

/// A stretch of a .roulis file. Parts come in order, and one at offset 0 starts afresh.
struct LevelPart {
    std::uint32_t totalBytes = 0;
    std::uint32_t offset = 0;
    std::vector<char> bytes;

    static auto fields(auto& m) { return std::tie(m.totalBytes, m.offset, m.bytes); }
};

struct Entrant {
    MemberId member = 0; ///< 0 for the server's own bots.
    std::string name;
    RacerColour colour{};
    bool isBot = false;
    bool ready = false;
    bool away = false; ///< Silent or dropped, and may yet come back.

    static auto fields(auto& m) { return std::tie(m.member, m.name, m.colour, m.isBot, m.ready, m.away); }
};

struct Lobby {
    std::uint32_t terms = 0; ///< Rises with each change of level or of kind.
    MemberId owner = 0;
    RaceKind kind{};
    std::uint8_t bots = 0; ///< As many as the owner asked for. Players take their places.
    bool racing = false;
    std::vector<Entrant> racers;
    std::vector<Entrant> spectators;

    static auto fields(auto& m) {
        return std::tie(m.terms, m.owner, m.kind, m.bots, m.racing, m.racers, m.spectators);
    }
};

struct Notice {
    enum class Kind : std::uint8_t { joined, left, dropped, returned, declined, raceStopped };

    Kind kind{};
    std::string text; ///< A member's name, or for the last two a reason.

    static auto fields(auto& m) { return std::tie(m.kind, m.text); }
};

/// On the level that was sent last.
struct RaceStart {
    std::uint32_t race = 0;
    RaceKind kind{};
    std::vector<Entrant> seats;

    static auto fields(auto& m) { return std::tie(m.race, m.kind, m.seats); }
};

/// One input for each of several ticks in a row.
using InputRun = std::vector<Input>;

/// All of a player's inputs that the server has not confirmed, so that a lost packet costs nothing.
struct Inputs {
    std::uint32_t race = 0;
    std::int32_t clock = 0; ///< The client's own count of ticks.
    std::int32_t firstTick = 0;
    InputRun inputs;

    static auto fields(auto& m) { return std::tie(m.race, m.clock, m.firstTick, m.inputs); }
};

/// What the server played. The simulation is deterministic, so the inputs stand for the whole state.
struct Snapshot {
    struct Seat {
        InputRun inputs;
        /// The most by which the server's tick has led this player's clock, since the last snapshot.
        std::optional<std::int32_t> lag;

        static auto fields(auto& m) { return std::tie(m.inputs, m.lag); }
    };

    std::uint32_t race = 0;
    std::int32_t tick = 0; ///< The server's; negative in the countdown.
    std::int32_t firstTick = 0;
    std::vector<Seat> seats;
    std::optional<std::uint32_t> hash; ///< The low half of the race's, after these inputs.

    static auto fields(auto& m) { return std::tie(m.race, m.tick, m.firstTick, m.seats, m.hash); }
};

/// Asks for reliable snapshots, from this tick to the present.
struct Resend {
    std::uint32_t race = 0;
    std::int32_t firstTick = 0;

    static auto fields(auto& m) { return std::tie(m.race, m.firstTick); }
};

/// The race need not wait for this player.
struct Retire {
    static auto fields(auto& /*m*/) { return std::tie(); }
};

struct Results {
    std::uint32_t race = 0;
    std::vector<std::optional<std::int32_t>> finishTicks; ///< One for each seat.

    static auto fields(auto& m) { return std::tie(m.race, m.finishTicks); }
};

/// A message's place in this list is its first byte.
using Message = std::variant<Hello, Refusal, Challenge, Join, Welcome, Ping, Leave, Choose, Arrange,
                             LevelPart, Lobby, Notice, RaceStart, Inputs, Snapshot, Resend, Retire, Results>;

std::string encode(const Message& message);
/// Takes any bytes. Text comes out plain, and enumerations in range.
Result<Message> decode(std::string_view packet);

} // namespace roulis
