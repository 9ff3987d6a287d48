#include "app/server/options.h"

#include "core/base/text.h"

#include <CLI/CLI.hpp>

namespace roulis {
namespace {

std::uint64_t checkedSeaSeed(const CLI::App& parser, const std::string& text) {
    for (const char* name : {"--level", "--kind", "--players", "--max-rooms"})
        if (parser.count(name) > 0)
            throw CLI::ValidationError(name, "it is for races, and --open-sea hosts none");
    const Result<std::uint64_t> seed = parseUnsigned(text);
    if (!seed)
        throw CLI::ValidationError("--open-sea", seed.error().message);
    return *seed;
}

} // namespace

std::variant<ServerOptions, int> parseServerOptions(int argc, const char* const* argv) {
    ServerOptions options{.host = {.resultsFolder = "races"}};
    HostSettings& host = options.host;
    RoomSettings& rooms = host.server.rooms;
    std::string kind = "ghosts";
    std::string seed;

    CLI::App parser("Hosts marble races, or the open sea. Its traffic is not encrypted.", "roulis-server");
    parser.set_version_flag("--version", "roulis-server " ROULIS_VERSION);
    parser.footer(
        "Examples:\n  roulis-server --level maze.roulis --players 2\n  roulis-server --open-sea 7 --bots 2");
    const auto option = [&](const char* name, auto& value, const char* valueName, const char* help) {
        return parser.add_option(name, value, help)->option_text(valueName);
    };
    const auto count = [&](const char* name, auto& value, int least, int most, const char* help) {
        option(name, value, "N", help)->check(CLI::Range(least, most));
    };
    option("--listen", host.listen.host, "ADDRESS", "Where to listen (127.0.0.1); 0.0.0.0 is open to all");
    count("--port", host.listen.port, 0, UINT16_MAX, "The UDP port (7685); 0 picks a free one");
    CLI::Option* sea =
        option("--open-sea", seed, "SEED", "Host this archipelago for up to eight, and no races");
    option("--level", options.levelFile, "FILE", "The level that a room starts with");
    option("--kind", kind, "NAME", "The race that a room starts with: ghosts, contact or regatta");
    count("--bots", rooms.bots, 0, maxRacers - 1,
          "The bots that a room starts with, or that crew at sea (0)");
    count("--players", rooms.players, 1, maxRacers, "Start once this many have joined, ready or not");
    option("--results", host.resultsFolder, "DIR", "Where replays go (races)");
    option("--password-file", options.passwordFile, "FILE", "Its first line is the password");
    count("--max-rooms", host.server.maxRooms, 1, 1024, "The most rooms (128)");
    count("--max-per-address", host.maxPerAddress, 1, 1024, "The most connections from one address (32)");
    count("--stats", options.statsSeconds, 1, 3600, "Log the server's load every N seconds");

    try {
        parser.parse(argc, argv);
        const Result<RaceKind> parsed = parseRaceKind(kind);
        if (!parsed)
            throw CLI::ValidationError("--kind", parsed.error().message);
        rooms.kind = *parsed;
        if (sea->count() > 0)
            options.seaSeed = checkedSeaSeed(parser, seed);
    } catch (const CLI::Success& request) {
        return parser.exit(request);
    } catch (const CLI::ParseError& error) {
        fmt::print(stderr, "roulis-server: {} (see --help)\n", error.what());
        return 2;
    }
    return options;
}

} // namespace roulis
