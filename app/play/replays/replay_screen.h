// The replay viewer: play, pause, scrub, step by a tick, and change the speed.
#pragma once

#include "app/play/run/run_screen.h"
#include "app/viewport/live_run.h"
#include "core/game/records/replay_player.h"

class QComboBox;
class QLabel;
class QSlider;
class QToolButton;

namespace roulis {

class ReplayScreen : public RunScreen {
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
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeTransport();
    QToolButton* makeButton(const char* name, const QString& icon, const QString& text,
                            std::function<void()> pressed);
    void setPlaying(bool playing);
    void seek(std::int64_t tick);
    void stepBy(int ticks);
    void changeSpeed(int steps);

    std::optional<ReplayPlayer> player_;
    std::optional<World> previous_; ///< The tick before, while playing.
    TickClock clock_;
    bool playing_ = false;
    QToolButton* playButton_;
    QSlider* timeline_;
    QLabel* position_;
    QComboBox* speed_;
};

} // namespace roulis
