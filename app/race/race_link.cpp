#include "app/race/race_link.h"

#include "app/common/qt_text.h"

namespace roulis {
namespace {

constexpr int racingMilliseconds = 8;
constexpr int idleMilliseconds = 30;

} // namespace

const Entrant* findEntrant(std::span<const Entrant> entrants, MemberId member) {
    const auto found = std::ranges::find(entrants, member, &Entrant::member);
    return found == entrants.end() ? nullptr : &*found;
}

RaceLink::RaceLink() {
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &RaceLink::pump);
}

void RaceLink::open(const Endpoint& server, ClientSettings settings) {
    connection_.emplace(server, std::move(settings));
    connection_->client().setTrackReader(readTrackInBackground);
    metronome_ = {};
    revision_ = 0;
    timer_.start(idleMilliseconds);
    emit changed();
}

void RaceLink::redirect(std::uint16_t port, const std::string& password) {
    if (connection_)
        connection_->redirect(port, password);
}

void RaceLink::close() {
    timer_.stop();
    connection_.reset();
}

void RaceLink::pass(std::int64_t ticks) {
    if (!connection_)
        return;
    RaceClient& client = connection_->client();
    connection_->receive();
    client.advance(ticks, steer_);
    connection_->flush();

    for (const Notice& notice : client.takeNotices())
        emit noticed(notice);
    if (client.foundOpenSea()) {
        close();
        emit foundOpenSea();
    } else if (client.failure()) {
        const Refusal refusal{client.failure()->cause,
                              translated(connection_->failureReason()).toStdString()};
        close();
        emit failed(refusal);
    } else if (std::exchange(revision_, client.revision()) != client.revision()) {
        timer_.setInterval(client.lobby().racing ? racingMilliseconds : idleMilliseconds);
        emit changed();
    }
}

void RaceLink::request(const Message& message) {
    if (connection_)
        connection_->client().request(message);
}

void RaceLink::offerLevel(std::string_view text) {
    if (connection_)
        connection_->client().offerLevel(text);
}

const Lobby& RaceLink::lobby() const {
    static const Lobby none;
    return connection_ ? client()->lobby() : none;
}

const Entrant* RaceLink::self() const {
    if (!connection_)
        return nullptr;
    const Entrant* racer = findEntrant(lobby().racers, client()->self());
    return racer != nullptr ? racer : findEntrant(lobby().spectators, client()->self());
}

bool RaceLink::isSpectating() const {
    return connection_ && findEntrant(lobby().spectators, client()->self()) != nullptr;
}

} // namespace roulis
