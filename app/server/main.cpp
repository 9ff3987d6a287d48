#include "app/files/user_files.h"
#include "app/net/metronome.h"
#include "app/server/load_meter.h"
#include "app/server/log_writer.h"
#include "app/server/options.h"
#include "core/base/system.h"
#include "core/formats/formats.h"
#include "core/game/pilot/proven_archipelago.h"
#include "core/level/making/generate.h"

#include <csignal>
#include <cstring>
#include <filesystem>

namespace roulis {
namespace {

volatile std::sig_atomic_t stopAsked = 0;

Result<std::shared_ptr<const Venue>> firstVenue(const std::string& path) {
    if (path.empty())
        return prepareVenue(trackText(*generateLevel({})));
    const Result<LoadedLevel> loaded = asInput(path, loadLevel(coreFormats(), path));
    if (!loaded)
        return loaded.failure();
    Result<std::shared_ptr<const Venue>> venue = prepareVenue(trackText(loaded->level));
    return venue ? venue : venue.failure(path);
}

/// So that a mistake shows now, and not when the first race has been lost.
Result<void> checkResultsFolder(const std::string& folder) {
    std::error_code error;
    std::filesystem::path existing = std::filesystem::absolute(folder, error);
    while (existing.has_relative_path() && !std::filesystem::exists(existing, error))
        existing = existing.parent_path();
    if (!folder.empty() && !mayWriteIn(existing.string()))
        return fail("{}: cannot keep replays there: {}", folder, std::strerror(errno));
    return {};
}

Result<std::unique_ptr<Host>> openHost(ServerOptions options) {
    if (options.seaSeed)
        options.host.sea = SeaSettings{provenArchipelago(*options.seaSeed), options.host.server.rooms.bots};
    else if (const Result<std::shared_ptr<const Venue>> venue = firstVenue(options.levelFile))
        options.host.server.rooms.venue = *venue;
    else
        return venue.failure();
    if (!options.passwordFile.empty()) {
        const Result<std::string> password = readPasswordFile(options.passwordFile);
        if (!password)
            return password.failure();
        options.host.server.password = *password;
    }
    if (const Result<void> writable = checkResultsFolder(options.host.resultsFolder); !writable)
        return writable.failure();
    return Host::open(std::move(options.host));
}

int serve(ServerOptions options) {
    for (const int signal : {SIGTERM, SIGINT})
        std::signal(signal, [](int /*signal*/) { stopAsked = 1; });
    surviveBrokenPipes();

    LogWriter log;
    options.host.log = [&](std::string_view line) { log.add(line); };
    const Result<std::unique_ptr<Host>> opened = openHost(options);
    if (!opened) {
        complain(opened.error().message);
        return 1;
    }
    Host& host = **opened;
    log.add(eventJson("listening", {{"port", std::to_string(host.port())}}));
    LoadMeter meter(options.statsSeconds);
    for (Metronome metronome; stopAsked == 0; metronome.sleepUntilDue()) {
        if (const std::optional<std::string> stats = meter.advance(host, metronome.takeDue()))
            log.add(*stats);
        log.flush();
    }
    host.close();
    log.add(eventJson("closed"));
    log.flush(500);
    return 0;
}

} // namespace
} // namespace roulis

int main(int argc, char** argv) {
    roulis::surviveFileSizeLimit();
    auto options = roulis::parseServerOptions(argc, argv);
    if (const int* status = std::get_if<int>(&options))
        return *status;
    return roulis::serve(std::get<roulis::ServerOptions>(std::move(options)));
}
