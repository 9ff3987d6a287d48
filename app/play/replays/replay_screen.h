// The viewer of a run on a board.
#pragma once

#include "app/play/replays/playback_screen.h"
#include "core/game/records/replay_player.h"

namespace roulis {

class ReplayScreen : public PlaybackScreen {
    Q_OBJECT

public:
    explicit ReplayScreen(Speaker& speaker);

    /// Starts to play it.
    void watch(ReplayPlayer player);
    const ReplayPlayer& player() const { return *player_; }

    bool advance(std::chrono::nanoseconds elapsed) override;
    bool padPressed(PadButton button) override;

signals:
    void raceRequested();
    void saveRequested();

protected:
    std::int64_t tick() const override { return player_->tick(); }
    std::int64_t lastTick() const override { return player_->lastTick(); }
    QString positionText(std::int64_t at) const override;
    void goTo(std::int64_t wanted) override;
    void playTick(bool isLastOfFrame) override;

    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::optional<ReplayPlayer> player_;
    std::optional<World> previous_; ///< The tick before, while playing.
};

} // namespace roulis
