#include "tests/scenes/seeded_link.h"

#include "core/math/hash.h"

#include <algorithm>
#include <stdexcept>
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

LinkEnd::LinkEnd(SeededLinks& links, LinkQuality linkQuality) : quality(linkQuality), links_(links) {
    links.ends_.push_back(this);
}

void LinkEnd::dial() {
    links_.peers_.erase(std::exchange(peer_, 0));
    hungUp_ = hungUpOn_ = false;
    up_ = down_ = {};
}

void LinkEnd::send(std::string_view packet, Delivery delivery) {
    allSent += packet;
    if (!isCut)
        up_.put(links_.now, packet, delivery, quality, links_.random_);
}

void SeededLinks::run(std::int64_t ticks) {
    for (; ticks > 0; --ticks, ++now) {
        for (LinkEnd* end : ends_)
            carryUp(*end);
        if (!choresAreStuck)
            for (const std::function<void()>& chore : std::exchange(chores_, {}))
                chore();
        served().advance();
        for (LinkEnd* end : ends_)
            if (now % end->ticksPerAdvance == 0)
                carryDown(*end);
    }
}

void SeededLinks::runUntil(const std::function<bool()>& done, int mostSeconds) {
    for (const std::int64_t end = now + std::int64_t{mostSeconds} * ticksPerSecond; !done(); run(1))
        if (now > end)
            throw std::runtime_error(fmt::format("it did not happen in {} s", mostSeconds));
}

void SeededLinks::carryUp(LinkEnd& end) {
    if (end.isCut)
        return;
    if (end.peer_ == 0 && !end.hungUp_) {
        peers_[end.peer_ = ++lastPeer_] = &end;
        served().connected(end.peer_, end.address);
        if (end.user())
            end.user()->connected();
    }
    for (const std::string& packet : end.up_.take(now))
        served().received(end.peer_, packet);
    if (end.hungUp_ && end.up_.isEmpty() && peers_.erase(end.peer_) > 0)
        served().disconnected(end.peer_);
}

void SeededLinks::carryDown(LinkEnd& end) const {
    GameClient* const user = end.user();
    for (const std::string& packet : end.down_.take(now)) {
        end.bytesHeard += packet.size() + headerBytes;
        if (!user)
            end.hear(packet);
        else if (!end.hungUp_)
            user->received(packet);
    }
    if (!user)
        return;
    if (end.hungUpOn_ && end.down_.isEmpty() && !std::exchange(end.hungUp_, true))
        user->disconnected();
    end.advanceUser(end.ticksPerAdvance * end.clockSpeed);
}

void SeededLinks::send(PeerId peer, std::string_view packet, Delivery delivery) {
    const auto found = peers_.find(peer);
    if (found == peers_.end() || found->second->isCut)
        return;
    LinkEnd& end = *found->second;
    end.down_.put(now, packet, delivery, end.quality, random_);
    workSeconds_ += costOf(end, packet);
}

void SeededLinks::hangUp(PeerId peer) {
    if (const auto known = peers_.extract(peer))
        known.mapped()->hungUpOn_ = !known.mapped()->isCut;
}

void SeededLinks::defer(std::function<void()> work, std::function<void()> done) {
    chores_.push_back(std::move(work));
    chores_.push_back(std::move(done));
}

Result<std::optional<std::string>> SeededLinks::keepReplay(std::string_view text) {
    replays.emplace_back(text);
    return fmt::format("{}.replay", replays.size());
}

} // namespace roulis::scenes
