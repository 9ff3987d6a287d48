#include "app/net/host.h"

#include "core/base/files.h"
#include "core/base/text.h"

#include <fmt/chrono.h>

#include <ctime>
#include <filesystem>

namespace roulis {
namespace {

namespace fs = std::filesystem;

/// Beyond the limits, so that those who are past them can be told so.
constexpr std::size_t sparePeers = 16;
/// Strangers' races must not fill the disk.
constexpr std::uintmax_t leastFreeBytes = 100 << 20;

} // namespace

Result<std::unique_ptr<Host>> Host::open(HostSettings settings) {
    std::unique_ptr<Host> host(new Host(std::move(settings)));
    if (const Result<void> listening = host->listen(host->settings_.listen, host->settings_.server.password);
        !listening)
        return listening.failure();
    return host;
}

Result<void> Host::listen(const Endpoint& endpoint, const std::string& password) {
    const Phrase place = say("host.listen"_id, "cannot listen on {}", endpoint.text());
    const Result<std::uint32_t> address = resolveHost(endpoint.host);
    if (!address)
        return address.failure(place);
    const std::size_t most = settings_.server.maxConnections;
    const std::size_t mostPerAddress =
        settings_.maxPerAddress.value_or(isLoopback(*address) ? most : settings_.server.maxPerAddress);
    if (const Result<void> bound =
            socket_.listen(*address, endpoint.port, most + sparePeers, mostPerAddress + sparePeers);
        !bound)
        return bound.failure(place);
    server_->setAdmission({password, most, mostPerAddress});
    return {};
}

Host::Host(HostSettings settings) : settings_(std::move(settings)) {
    ServerServices& services = *this;
    if (settings_.sea)
        server_ = std::make_unique<SeaServer>(*settings_.sea, settings_.server.admission(), services,
                                              cryptography_);
    else
        server_ = std::make_unique<RaceServer>(settings_.server, services, cryptography_);
}

void Host::advance(std::int64_t ticks) {
    socket_.receive({[this](PeerId peer, const std::string& address) { server_->connected(peer, address); },
                     [this](PeerId peer, std::string_view packet) { server_->received(peer, packet); },
                     [this](PeerId peer) { server_->disconnected(peer); }});
    chores_.collect();
    for (; ticks > 0; --ticks)
        server_->advance();
    socket_.flush();
}

void Host::close() {
    server_->close();
    socket_.linger(std::chrono::milliseconds(500));
    chores_.finish();
}

void Host::send(PeerId peer, std::string_view packet, Delivery delivery) {
    socket_.send(peer, packet, delivery);
}

void Host::hangUp(PeerId peer) {
    socket_.hangUp(peer);
}

void Host::log(std::string_view line) {
    if (settings_.log)
        settings_.log(line);
}

void Host::defer(std::function<void()> work, std::function<void()> done) {
    chores_.add(std::move(work), std::move(done));
}

/// No name that a client chose goes into the file's.
Result<std::optional<std::string>> Host::keepReplay(std::string_view text) {
    if (settings_.resultsFolder.empty())
        return std::nullopt;
    const fs::path folder = settings_.resultsFolder;
    std::error_code error;
    fs::create_directories(folder, error);
    if (error)
        return fail(systemCause(error.value()).at(folder.string()));
    if (fs::space(folder, error).available < leastFreeBytes)
        return fail(say("host.disk-full"_id, "the disk is nearly full").at(folder.string()));
    const std::string path =
        folder / fmt::format("{}-{:%Y%m%d-%H%M%S}-{:.8}{}", settings_.sea ? "sea" : "race",
                             fmt::gmtime(std::time(nullptr)), secretText(SodiumCryptography().randomSecret()),
                             replayExtension);
    if (const Result<void> written = writeFile(path, text); !written)
        return written.failure();
    return path;
}

} // namespace roulis
