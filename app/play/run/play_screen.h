// One attempt after another at one level, under the player's hands. What follows a run is up to PlaySession.
#pragma once

#include "app/play/input/play_settings.h"
#include "app/play/input/screen_control.h"
#include "app/play/replays/ghost.h"
#include "app/play/replays/run_log.h"
#include "app/play/run/run_screen.h"
#include "app/play/widgets/card_slot.h"
#include "app/viewport/live_run.h"

namespace roulis {

class PlayScreen : public RunScreen {
    Q_OBJECT

public:
    static constexpr int ticksPerCount = 96;
    static constexpr int countdownTicks = 3 * ticksPerCount;

    enum class Start {
        afterCountdown,
        afterReading, ///< The countdown waits until the player takes the controls.
        onFirstInput,
        never,
    };
    enum class State {
        waiting, ///< For the first input.
        running, ///< Or counting down.
        paused,
        finishing, ///< The run is over, and its end is being shown.
        stopped,
    };

    /// What one attempt needs.
    struct Attempt {
        std::shared_ptr<const Course> course;
        std::shared_ptr<const ReplayOpening> opening;
        QString hint;
        std::optional<std::int64_t> earlierTicks; ///< In a run through a whole pack.
    };

    PlayScreen(Speaker& speaker, const Gamepad& gamepad);
    ~PlayScreen() override;

    void begin(Attempt attempt, Start start);
    void pause();
    void resume();
    /// Ends the attempt where it stands, leaving its replay.
    void stop();

    /// Null for none.
    void setGhost(std::shared_ptr<Ghost> ghost);
    const Ghost* ghost() const { return ghost_.get(); }
    /// It takes the keyboard until the next attempt, or until play resumes.
    void showCard(MenuCard* card, Qt::Alignment place = Qt::AlignCenter);

    State state() const { return state_; }
    const World& world() const { return run_->world(); }
    const RunLog& log() const { return *log_; }

    bool advance(std::chrono::nanoseconds elapsed) override;
    bool padPressed(PadButton button) override;

signals:
    void paused();
    void restartRequested();
    /// At the moment that the run is won or lost.
    void ended();
    /// A moment later, once that has been seen.
    void resultsDue();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    bool isLive() const { return state_ == State::waiting || state_ == State::running; }
    void takeControls();
    void setOff();
    void play(std::chrono::nanoseconds elapsed);
    void stepped(const World& world, const Input& input);
    void updateHud();
    QString bannerText() const;
    QString hintText() const;
    QString keysText() const;
    void showResults();
    /// What Escape does: pauses, resumes, or moves on from the end.
    void escape();
    void toggleGhost();

    const Gamepad& gamepad_;
    Attempt attempt_;
    PlaySettings settings_;
    ScreenControl control_{*this, gamepad_};
    State state_ = State::stopped;
    bool hasHopped_ = false; ///< In this attempt. Until then, a hop bonus comes with a hint.
    std::optional<LiveRun> run_;
    std::optional<RunLog> log_;
    std::shared_ptr<Ghost> ghost_;
    CardSlot card_{*this};
};

} // namespace roulis
