#include "tests/core/net/seeded_network.h"

#include "core/math/hash.h"

#include <algorithm>
#include <utility>

namespace roulis::scenes {
namespace {

constexpr std::size_t headerBytes = 8 + 2 + 8 + 20;

Secret secretFrom(Random& random) {
    Secret secret;
    std::ranges::generate(secret, [&] { return static_cast<std::uint8_t>(random.next()); });
    return secret;
}

} // namespace

Secret ToyCryptography::randomSecret() {
    return secretFrom(random_);
}

Secret ToyCryptography::sign(std::string_view password, const Secret& nonce) const {
    Random random(Hash().add(password, std::string_view(std::string(nonce.begin(), nonce.end()))).value());
    return secretFrom(random);
}

void Pipe::put(std::int64_t now, std::string_view packet, Delivery delivery, const LinkQuality& quality,
               Random& random) {
    double delay = quality.roundTripMilliseconds / 2 + random.between(-1, 1) * quality.jitterMilliseconds;
    for (; random.unit() < quality.loss;
         delay += quality.roundTripMilliseconds + 4 * quality.jitterMilliseconds)
        if (delivery == Delivery::unreliable)
            return;
    double arrival = static_cast<double>(now) + delay * ticksPerSecond / 1000;
    if (delivery == Delivery::reliable)
        arrival = lastReliable_ = std::max(arrival, lastReliable_);
    packets_.emplace(arrival, packet);
}

std::vector<std::string> Pipe::take(std::int64_t now) {
    std::vector<std::string> arrived;
    while (!packets_.empty() && packets_.begin()->first <= static_cast<double>(now))
        arrived.push_back(std::move(packets_.extract(packets_.begin()).mapped()));
    return arrived;
}

void Terminal::dial() {
    network_.peers_.erase(std::exchange(peer_, 0));
    hungUp_ = hungUpOn_ = false;
    up_ = down_ = {};
}

void Terminal::send(std::string_view packet, Delivery delivery) {
    allSent += packet;
    if (!isCut)
        up_.put(network_.now, packet, delivery, quality, network_.random_);
}

ServerSettings serving(const Level& level, std::optional<std::size_t> players) {
    return {.rooms = {.venue = must(prepareVenue(trackText(level))), .players = players}};
}

SeededNetwork::SeededNetwork(const ServerSettings& settings, std::uint64_t seed)
    : server(settings, *this, cryptography), random_(seed) {}

Terminal& SeededNetwork::addRaw(const std::string& address) {
    Terminal& terminal = terminals_.emplace_back(*this, LinkQuality{});
    terminal.address = address;
    return terminal;
}

Terminal& SeededNetwork::addRawMember(const std::string& name, const std::string& room) {
    Terminal& terminal = addRaw();
    terminal.say(Hello{});
    terminal.say(Join{room, name});
    run(1);
    return terminal;
}

Terminal& SeededNetwork::addClient(ClientSettings settings, LinkQuality quality) {
    Terminal& terminal = terminals_.emplace_back(*this, quality);
    terminal.client.emplace(std::move(settings), terminal, cryptography);
    return terminal;
}

Terminal& SeededNetwork::addPlayer(const std::string& name, LinkQuality quality) {
    return addClient({{"main", name}}, quality);
}

Terminal& SeededNetwork::addBot(const std::string& name, LinkQuality quality) {
    Terminal& terminal = addClient({{.room = "main", .name = name, .isBot = true}}, quality);
    terminal.bot.emplace(*terminal.client, terminals_.size());
    return terminal;
}

void SeededNetwork::run(std::int64_t ticks) {
    for (; ticks > 0; --ticks, ++now) {
        for (Terminal& terminal : terminals_)
            carryUp(terminal);
        if (!choresAreStuck)
            for (const std::function<void()>& chore : std::exchange(chores_, {}))
                chore();
        server.advance();
        for (Terminal& terminal : terminals_)
            if (now % terminal.ticksPerAdvance == 0)
                carryDown(terminal);
    }
}

void SeededNetwork::runUntil(const std::function<bool()>& done, int mostSeconds) {
    for (const std::int64_t end = now + std::int64_t{mostSeconds} * ticksPerSecond; !done(); run(1))
        if (now > end)
            throw std::runtime_error(fmt::format("it did not happen in {} s", mostSeconds));
}

void SeededNetwork::carryUp(Terminal& terminal) {
    if (terminal.isCut)
        return;
    if (terminal.peer_ == 0 && !terminal.hungUp_) {
        peers_[terminal.peer_ = ++lastPeer_] = &terminal;
        server.connected(terminal.peer_, terminal.address);
        if (terminal.client)
            terminal.client->connected();
    }
    for (const std::string& packet : terminal.up_.take(now))
        server.received(terminal.peer_, packet);
    if (terminal.hungUp_ && terminal.up_.isEmpty() && peers_.erase(terminal.peer_) > 0)
        server.disconnected(terminal.peer_);
}

void SeededNetwork::carryDown(Terminal& terminal) const {
    for (const std::string& packet : terminal.down_.take(now)) {
        terminal.bytesHeard += packet.size() + headerBytes;
        if (!terminal.client)
            terminal.heard.push_back(must(decode(packet)));
        else if (!terminal.hungUp_)
            terminal.client->received(packet);
    }
    if (!terminal.client)
        return;
    if (terminal.hungUpOn_ && terminal.down_.isEmpty() && !std::exchange(terminal.hungUp_, true))
        terminal.client->disconnected();
    const int ticks = terminal.ticksPerAdvance * terminal.clockSpeed;
    if (terminal.bot)
        terminal.bot->advance(ticks);
    else
        terminal.client->advance(ticks, terminal.steer);
}

void SeededNetwork::send(PeerId peer, std::string_view packet, Delivery delivery) {
    const auto found = peers_.find(peer);
    if (found == peers_.end() || found->second->isCut)
        return;
    Terminal& terminal = *found->second;
    terminal.down_.put(now, packet, delivery, terminal.quality, random_);
    if (&terminal == costlySnapshots.first && std::holds_alternative<Snapshot>(must(decode(packet))))
        workSeconds_ += costlySnapshots.second;
}

void SeededNetwork::hangUp(PeerId peer) {
    if (const auto known = peers_.extract(peer))
        known.mapped()->hungUpOn_ = !known.mapped()->isCut;
}

void SeededNetwork::defer(std::function<void()> work, std::function<void()> done) {
    chores_.push_back(std::move(work));
    chores_.push_back(std::move(done));
}

Result<std::optional<std::string>> SeededNetwork::keepReplay(std::string_view text) {
    replays.emplace_back(text);
    return fmt::format("{}.replay", replays.size());
}

} // namespace roulis::scenes
