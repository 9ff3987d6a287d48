// One attempt after another at one level, under the player's hands. What follows a run is up to PlaySession.
#pragma once

#include "app/play/replays/ghost.h"
#include "app/play/replays/run_log.h"
#include "app/play/run/steering_screen.h"
#include "app/viewport/live_run.h"
#include "core/game/pilot/stranding_watch.h"

namespace roulis {

class PlayScreen : public SteeringScreen {
    Q_OBJECT

public:
    static constexpr int ticksPerCount = 96;
    static constexpr int countdownTicks = 3 * ticksPerCount;

    /// However it starts, the clock waits for the first tilt.
    enum class Start {
        afterCountdown,
        afterReading, ///< The countdown waits until the player takes the controls.
        onFirstInput,
        notAtAll,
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
        std::optional<FlyOver> flyOver = {};      ///< Before a countdown.
    };

    PlayScreen(Speaker& speaker, const Gamepad& gamepad);
    ~PlayScreen() override;

    void begin(Attempt attempt, Start start);
    /// Ends the attempt where it stands, leaving its replay.
    void stop();

    void skipFlyOver();
    /// Starts the countdown or the clock without waiting for the player.
    void setOff();

    /// Null for none.
    void setGhost(std::shared_ptr<Ghost> ghost);
    const Ghost* ghost() const { return ghost_.get(); }

    State state() const { return isPaused() ? State::paused : state_; }
    const World& world() const { return run_->world(); }
    const RunLog& log() const { return *log_; }

    bool advance(std::chrono::nanoseconds elapsed) override;

signals:
    void restartRequested();
    /// At the moment that the run is won or lost.
    void ended();
    /// A moment later, once that has been seen.
    void resultsDue();

protected:
    bool isUnderWay() const override { return state_ == State::waiting || state_ == State::running; }
    void obey(Command command) override;
    void takeControls() override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    bool isWaitOver() const;
    void callSplit();
    void play(std::chrono::nanoseconds elapsed);
    void stepped(const World& world, const Input& input);
    void updateHud();
    QString bannerText() const;
    QString hintText() const;
    QString keysText() const;
    void showResults();
    void toggleGhost();

    Attempt attempt_;
    State state_ = State::stopped; ///< Under any pause.
    Start start_ = Start::notAtAll;
    std::size_t nextSplit_ = 0; ///< The first of the ghost's that the marble has yet to reach.
    bool hasHopped_ = false;    ///< In this attempt. Until then, a hop bonus comes with a hint.
    std::optional<LiveRun> run_;
    std::optional<RunLog> log_;
    StrandingWatch stranding_;
    std::shared_ptr<Ghost> ghost_;
};

} // namespace roulis
