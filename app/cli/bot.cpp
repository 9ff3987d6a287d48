#include "app/cli/commands.h"
#include "app/files/user_files.h"
#include "app/net/connection.h"
#include "app/net/metronome.h"
#include "core/base/text.h"
#include "core/game/records/race_replay.h"
#include "core/math/hash.h"
#include "core/net/client/open_sea/sea_bot.h"
#include "core/net/client/race_bot.h"
#include "core/net/wire/names.h"

#include <csignal>
#include <cstdio>
#include <filesystem>
#include <list>

namespace roulis::cli {
namespace {

volatile std::sig_atomic_t stopAsked = 0;

std::int64_t countOption(const Arguments& arguments, std::string_view name, std::uint64_t most,
                         std::uint64_t usual) {
    const auto parse = [&](const std::string& text) -> Result<std::uint64_t> {
        const Result<std::uint64_t> number = parseUnsigned(text);
        if (!number || *number < 1 || *number > most)
            return fail("{} is not a whole number from 1 to {}", quote(text), most);
        return number;
    };
    return static_cast<std::int64_t>(arguments.get(name, parse).value_or(usual));
}

/// The file will be written, so it must hold a ticket or nothing.
std::optional<Secret> readTicket(const std::string& path) {
    std::error_code absent;
    if (!std::filesystem::is_regular_file(path, absent))
        return parseSecret(readFile(path, 4096).value_or(""));
    const auto parse = [](std::string_view text) -> Result<std::optional<Secret>> {
        const std::optional<Secret> ticket = parseSecret(trim(text));
        if (!ticket && !trim(text).empty())
            return fail("this file is not a ticket, and would be lost; choose another name");
        return ticket;
    };
    return orFail(readInput(path, parse, ticketKind));
}

ClientSettings clientSettings(const Arguments& arguments) {
    ClientSettings settings{{.room = arguments.get("--room", parseName).value_or(std::string(defaultRoom)),
                             .name = arguments.get("--name", parseName).value_or("Bot"),
                             .isBot = true}};
    settings.patienceTicks =
        countOption(arguments, "--patience", 3600, rejoinTicks / ticksPerSecond) * ticksPerSecond;
    if (arguments.has("--ticket-file"))
        settings.join.ticket = readTicket(arguments.text("--ticket-file"));
    if (arguments.has(
            "--password-file")) // Last, so that a password that looks like a ticket stays a password.
        settings.password = orFail(readPasswordFile(arguments.text("--password-file")));
    return settings;
}

/// The server hosts no races.
struct FoundOpenSea {};

class Entry {
public:
    Entry(const Endpoint& server, const ClientSettings& settings, std::int64_t races,
          std::shared_ptr<RaceBot::GuideShelf> shelf)
        : connection_(server, settings), racesLeft_(races),
          bot_(connection_.client(), Hash().add(settings.join.room, settings.join.name).value(),
               std::move(shelf)) {}

    const RaceClient& client() const { return connection_.client(); }

    void leave() {
        connection_.client().leave();
        connection_.flush();
    }

    /// Returns whether it has more to do.
    bool advance(std::int64_t ticks) {
        connection_.receive();
        for (const Notice& notice : connection_.client().takeNotices())
            if (notice.kind == Notice::Kind::raceStopped)
                throw Stop{ExitStatus::failed, "the race was stopped: " + notice.text};
        if (const std::shared_ptr<const JoinedRace> ended = bot_.advance(ticks)) {
            fmt::print("{} {}\n", quote(ended->start().seats[*ended->seat()].name),
                       describeFinish(ended->results()->finishTicks[*ended->seat()]));
            std::fflush(stdout);
            --racesLeft_;
        }
        if (client().foundOpenSea())
            throw FoundOpenSea();
        if (client().failure())
            throw Stop{ExitStatus::failed, connection_.failureReason().english()};
        if (racesLeft_ == 0)
            connection_.client().leave();
        connection_.flush();
        return racesLeft_ > 0;
    }

private:
    Connection<RaceClient> connection_;
    std::int64_t racesLeft_;
    RaceBot bot_;
};

/// A bot on the open sea. It stays until the last lighthouse is lit, or a person needs its place.
class SeaEntry {
public:
    SeaEntry(const Endpoint& server, const ClientSettings& settings, IslesSource isles)
        : connection_(server, settings, std::move(isles)), steer_(SeaBot(connection_.client())) {}

    const SeaClient& client() const { return connection_.client(); }

    void leave() {
        connection_.client().leave();
        connection_.flush();
    }

    /// Returns whether it has more to do.
    bool advance(std::int64_t ticks) {
        if (client().state() == SeaClient::State::closed)
            return false;
        connection_.receive();
        connection_.client().advance(ticks, steer_);
        connection_.flush();
        const JoinedSea* sea = client().sea();
        if (client().failure() && (sea == nullptr || client().failure()->cause != Refusal::Cause::full))
            throw Stop{ExitStatus::failed, connection_.failureReason().english()};
        if (!client().failure() && (sea == nullptr || !sea->confirmed().isOver()))
            return true;
        fmt::print("{} left with {} of {} lighthouses lit\n", quote(client().crew()[sea->seat()]->name),
                   countLit(sea->confirmed()), maxLighthouses);
        std::fflush(stdout);
        leave();
        return false;
    }

private:
    Connection<SeaClient> connection_;
    SeaSteer steer_;
};

/// They all leave before any waits to be heard, or a server that has gone would hold up each in turn.
template <class AnyEntry>
struct Crowd : std::list<AnyEntry> {
    ~Crowd() {
        for (AnyEntry& entry : *this)
            entry.leave();
    }
};

/// Each bot is made with `rest`, after its server and its settings.
template <class AnyEntry, class... Rest>
void playAsCrowd(const Arguments& arguments, const Endpoint& server, const ClientSettings& first,
                 std::int64_t count, const Rest&... rest) {
    Crowd<AnyEntry> entries;
    for (int at = 0; at < count; ++at) {
        ClientSettings settings = first;
        if (const int room = at / static_cast<int>(maxRacers); room > 0)
            settings.join.room = numberedName(first.join.room, room + 1);
        if (at > 0)
            settings.join.name = numberedName(first.join.name, at + 1);
        entries.emplace_back(server, settings, rest...);
    }

    std::optional<Secret> keptTicket = first.join.ticket;
    bool busy = true;
    for (Metronome metronome; busy; metronome.sleepUntilDue(ticksPerInputs)) {
        if (stopAsked != 0)
            throw Stop{ExitStatus::failed, "stopped before the game was over"};
        const std::int64_t ticks = metronome.takeDue();
        busy = false;
        for (AnyEntry& entry : entries)
            busy = entry.advance(ticks) || busy;
        if (arguments.has("--ticket-file") && keptTicket != entries.front().client().ticket()) {
            keptTicket = entries.front().client().ticket();
            orFail(saveFile(arguments.text("--ticket-file"), secretText(*keptTicket), ticketKind));
        }
    }
}

ExitStatus runBot(const Arguments& arguments) {
    const Endpoint server = *arguments.get("--join", parseEndpoint);
    const std::int64_t count = countOption(arguments, "--count", 1000, 1);
    const std::int64_t races = countOption(arguments, "--races", 1'000'000, 1);
    if (count > 1 && arguments.has("--ticket-file"))
        throw Stop{ExitStatus::badUsage, "--ticket-file: a ticket is for one bot, and --count asks for more"};
    const ClientSettings first = clientSettings(arguments);
    for (const int signal : {SIGTERM, SIGINT})
        std::signal(signal, [](int /*signal*/) { stopAsked = 1; });
    try {
        playAsCrowd<Entry>(arguments, server, first, count, races, std::make_shared<RaceBot::GuideShelf>());
    } catch (const FoundOpenSea&) {
        playAsCrowd<SeaEntry>(arguments, server, first, count, islesInBackground());
    }
    return ExitStatus::done;
}

} // namespace

Command botCommand() {
    return {"bot",
            "Join a server, and race or crew",
            "bot --join localhost:7685 --name Ada",
            {{"--join", "HOST:PORT", "The server", Option::Use::required},
             {"--room", "NAME", "The room (main)"},
             {"--name", "NAME", "What the others see (Bot)"},
             {"--password-file", "FILE", "Its first line is the server's password"},
             {"--races", "N", "Leave after this many races (1)"},
             {"--count", "N", "Run this many bots, eight to a room (1)"},
             {"--patience", "SECONDS", "How long to try to come back after a drop (30)"},
             {"--ticket-file", "FILE", "Keep the ticket here, so that a new run can take the same marble"}},
            runBot};
}

} // namespace roulis::cli
