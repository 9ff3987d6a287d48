#include "app/race/open_sea/online_sea.h"

#include "app/common/qt_text.h"

namespace roulis {
namespace {

constexpr int seaPumpMilliseconds = 8;
/// What happened this long before a frame, as behind another screen, is no longer news.
constexpr double staleEventSeconds = 3;

} // namespace

OnlineSea::OnlineSea(const Endpoint& server, ClientSettings settings, IslesSource isles)
    : connection_(server, std::move(settings), std::move(isles)) {
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &OnlineSea::pump);
    timer_.start(seaPumpMilliseconds);
}

Refusal OnlineSea::failure() const {
    return {client().failure()->cause, translated(connection_.failureReason()).toStdString()};
}

void OnlineSea::pump() {
    if (client().failure())
        return;
    SeaClient& own = connection_.client();
    connection_.receive();
    const std::int64_t ticks = metronome_.takeDue(rejoinTicks);
    own.advance(
        ticks, [this](const World& world, std::size_t /*seat*/) { return nextInput_(world); },
        metronome_.share());
    connection_.flush();

    if (own.isPlaying() && !wasPlaying_)
        takePicture();
    const std::vector<Event> events = own.takeEvents();
    if (hasWorld()) {
        followCrew(events);
        events_.insert(events_.end(), events.begin(), events.end());
        if (own.sea()->seconds() > seconds_ + staleEventSeconds)
            events_.clear();
    }
    if (std::exchange(wasPlaying_, own.isPlaying()) != own.isPlaying() || own.failure())
        emit changed();
}

void OnlineSea::takePicture() {
    const JoinedSea& sea = *client().sea();
    shown_ = sea.shown();
    seconds_ = sea.seconds();
    seat_ = sea.seat();
}

void OnlineSea::advance(std::chrono::nanoseconds /*elapsed*/, const InputSource& nextInput) {
    nextInput_ = nextInput;
    pump();
    if (client().isPlaying())
        takePicture();
}

/// A seat keeps its name until a new marble is there, so that the old one's leaving is told under the old
/// name.
void OnlineSea::followCrew(std::span<const Event> events) {
    const std::int64_t tick = client().sea()->confirmed().tick;
    for (std::size_t number = 0; number < maxCrew; ++number) {
        const std::optional<Shipmate>& listed = client().crew()[number];
        std::optional<Shipmate>& known = mates_[number];
        const bool arrived = std::ranges::any_of(events, [&](const Event& event) {
            return event.kind == Event::Kind::joined && event.seat == number;
        });
        const bool overdue = std::abs(tick - mateAgreedAt_[number]) > 2 * ticksPerSecond;
        if (listed && (!known || known->name == listed->name || arrived || overdue))
            known = listed;
        if (!listed || known == listed)
            mateAgreedAt_[number] = tick;
    }
}

CrewNames OnlineSea::names() const {
    CrewNames names;
    for (std::size_t number = 0; number < maxCrew; ++number) {
        if (const std::optional<Shipmate>& mate = mates_[number])
            names[number] = (mate->away    ? tr("%1 (away)")
                             : mate->isBot ? tr("%1 (bot)")
                                           : QString("%1"))
                                .arg(toQt(mate->name));
    }
    return names;
}

QStringList OnlineSea::notes() const {
    return client().isPlaying() ? notes_ : QStringList(tr("Reconnecting…"));
}

} // namespace roulis
