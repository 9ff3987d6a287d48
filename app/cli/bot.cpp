#include "app/cli/commands.h"
#include "app/files/user_files.h"
#include "app/net/connection.h"
#include "app/net/metronome.h"
#include "core/base/text.h"
#include "core/game/records/race_replay.h"
#include "core/math/hash.h"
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
        if (client().failure())
            throw Stop{ExitStatus::failed, connection_.failureReason().english()};
        if (racesLeft_ == 0)
            connection_.client().leave();
        connection_.flush();
        return racesLeft_ > 0;
    }

private:
    Connection connection_;
    std::int64_t racesLeft_;
    RaceBot bot_;
};

/// They all leave before any waits to be heard, or a server that has gone would hold up each in turn.
struct Crowd : std::list<Entry> {
    ~Crowd() {
        for (Entry& entry : *this)
            entry.leave();
    }
};

ExitStatus runBot(const Arguments& arguments) {
    const Endpoint server = *arguments.get("--join", parseEndpoint);
    const std::int64_t count = countOption(arguments, "--count", 1000, 1);
    const std::int64_t races = countOption(arguments, "--races", 1'000'000, 1);
    if (count > 1 && arguments.has("--ticket-file"))
        throw Stop{ExitStatus::badUsage, "--ticket-file: a ticket is for one bot, and --count asks for more"};
    const ClientSettings first = clientSettings(arguments);
    const auto shelf = std::make_shared<RaceBot::GuideShelf>();
    Crowd entries;
    for (int at = 0; at < count; ++at) {
        ClientSettings settings = first;
        if (const int room = at / static_cast<int>(maxRacers); room > 0)
            settings.join.room = numberedName(first.join.room, room + 1);
        if (at > 0)
            settings.join.name = numberedName(first.join.name, at + 1);
        entries.emplace_back(server, settings, races, shelf);
    }

    for (const int signal : {SIGTERM, SIGINT})
        std::signal(signal, [](int /*signal*/) { stopAsked = 1; });
    std::optional<Secret> keptTicket = first.join.ticket;
    bool busy = true;
    for (Metronome metronome; busy; metronome.sleepUntilDue(ticksPerInputs)) {
        if (stopAsked != 0)
            throw Stop{ExitStatus::failed, "stopped before the race was over"};
        const std::int64_t ticks = metronome.takeDue();
        busy = false;
        for (Entry& entry : entries)
            busy = entry.advance(ticks) || busy;
        if (arguments.has("--ticket-file") && keptTicket != entries.front().client().ticket()) {
            keptTicket = entries.front().client().ticket();
            orFail(saveFile(arguments.text("--ticket-file"), secretText(*keptTicket), ticketKind));
        }
    }
    return ExitStatus::done;
}

} // namespace

Command botCommand() {
    return {"bot",
            "Join a race on a server, and drive",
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
