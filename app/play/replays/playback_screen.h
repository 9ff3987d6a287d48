// What the replay viewers share: play, pause, scrub, step by a tick, and change the speed.
#pragma once

#include "app/play/run/run_screen.h"
#include "app/viewport/live_run.h"

class QBoxLayout;
class QComboBox;
class QLabel;
class QSlider;
class QToolButton;

namespace roulis {

class PlaybackScreen : public RunScreen {
    Q_OBJECT

public:
    bool padPressed(PadButton button) override;

protected:
    explicit PlaybackScreen(Speaker& speaker);

    virtual std::int64_t tick() const = 0;
    virtual std::int64_t lastTick() const = 0;
    virtual QString positionText(std::int64_t at) const = 0;
    /// The tick may lie beyond either end.
    virtual void goTo(std::int64_t wanted) = 0;
    virtual void playTick(bool isLastOfFrame) = 0;

    /// Before the one that closes the viewer. With no icon, it shows its text.
    QToolButton* addButton(const char* name, const QString& icon, const QString& text,
                           std::function<void()> pressed);
    /// Keeps the controls this far from the sides. They take two rows if one would be cramped.
    void placeTransport(int left, int right);
    /// For a new replay: plays it from its beginning.
    void start();
    /// On each frame.
    void playDue(std::chrono::nanoseconds elapsed);
    bool isPlaying() const { return playing_; }
    double speed() const;
    /// Of the way to the next tick.
    double share() const { return clock_.share(); }

    QRect controlsArea() const override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeTransport();
    QToolButton* makeButton(const char* name, const QString& icon, const QString& text,
                            std::function<void()> pressed);
    void arrangeTransport();
    void setPlaying(bool playing);
    void seek(std::int64_t wanted);
    void stepBy(int ticks);
    void changeSpeed(int steps);

    TickClock clock_;
    bool playing_ = false;
    QBoxLayout* upperRow_ = nullptr;
    QBoxLayout* row_ = nullptr;
    QToolButton* playButton_;
    QSlider* timeline_;
    QLabel* position_;
    QComboBox* speed_;
};

} // namespace roulis
