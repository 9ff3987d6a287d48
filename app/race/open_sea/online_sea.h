// A game on the open sea that a server plays. A timer keeps it going, whichever screen is showing.
#pragma once

#include "app/net/connection.h"
#include "app/net/metronome.h"
#include "app/play/open_sea/sea_session.h"

#include <QTimer>

namespace roulis {

class OnlineSea : public QObject, public SeaSession {
    Q_OBJECT

public:
    OnlineSea(const Endpoint& server, ClientSettings settings, IslesSource isles);

    const SeaClient& client() const { return connection_.client(); }
    /// Once the client has failed.
    Refusal failure() const;
    /// Until it has one, it cannot be shown.
    bool hasWorld() const { return shown_.has_value(); }
    /// As Connection does.
    void redirect(std::uint16_t port, const std::string& password) { connection_.redirect(port, password); }
    void setNotes(QStringList notes) { notes_ = std::move(notes); }

    /// The connection keeps its own time. Between frames, it goes on asking the last `nextInput`.
    void advance(std::chrono::nanoseconds elapsed, const InputSource& nextInput) override;
    const World& shown() const override { return *shown_; }
    double seconds() const override { return seconds_; }
    std::size_t seat() const override { return seat_; }
    std::vector<Event> takeEvents() override { return std::exchange(events_, {}); }
    CrewNames names() const override;
    bool canPause() const override { return false; }
    QStringList notes() const override;

signals:
    /// The client has started or stopped playing, or has failed. It may come in the middle of a frame.
    void changed();

private:
    void pump();
    void takePicture();
    void followCrew(std::span<const Event> events);

    Connection<SeaClient> connection_;
    Metronome metronome_;
    QTimer timer_;
    InputSource nextInput_ = [](const World& /*world*/) { return Input{}; };
    bool wasPlaying_ = false;

    std::optional<World> shown_;
    double seconds_ = 0;
    std::size_t seat_ = 0;
    std::vector<Event> events_;
    /// Whose marble is in each seat. The server's list runs a little ahead of the marbles.
    std::array<std::optional<Shipmate>, maxCrew> mates_;
    std::array<std::int64_t, maxCrew> mateAgreedAt_{};
    QStringList notes_;
};

} // namespace roulis
