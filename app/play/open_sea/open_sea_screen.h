// The screen on which the open sea is played: it turns the player's controls into a marble's, and teaches
// them. Its owner gives it a session, and answers paused() and won() with cards.
#pragma once

#include "app/play/open_sea/prompts.h"
#include "app/play/open_sea/sea_display.h"
#include "app/play/run/steering_screen.h"

namespace roulis {

class OpenSeaScreen : public SteeringScreen {
    Q_OBJECT

public:
    OpenSeaScreen(Speaker& speaker, const Gamepad& gamepad);

    void begin(std::shared_ptr<SeaSession> session);
    /// Lets go of the session. The last picture stays.
    void end();
    /// As it is shown. There must be a session.
    const World& world() const { return session_->shown(); }
    const NextStep& step() const { return display_.step(); }

    /// For a pause card: the rescue, the chart, and a raft if one can be called. Each resumes the game.
    void addSeaChoices(MenuCard& card);
    /// A card with the time and the pearls of a game that is won, to which its owner adds the rest.
    MenuCard* describeWin() const;

    bool advance(std::chrono::nanoseconds elapsed) override;
    bool padPressed(PadButton button) override;

signals:
    /// Once for each session, when there has been time to see the win.
    void won();

protected:
    bool isUnderWay() const override { return session_ != nullptr; }
    void obey(Command command) override;
    void takeControls() override;
    void cycleCamera() override;
    QRegion placeNames() override { return display_.namesArea(); }
    ControlNames controlNames() const;

    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    Input nextInput(const World& now);
    void callRaft();
    void askForRescue();
    void toggleChart();
    void lookRound(double seconds);
    void instruct(double seconds);

    SeaDisplay display_;
    std::shared_ptr<SeaSession> session_;
    Prompter prompter_;
    Order order_ = Order::none; ///< For the next tick.
    QSet<int> lookKeysDown_;
    double wheelDegrees_ = 0;     ///< Of the camera's turn, still to be made.
    double secondsToConfirm_ = 0; ///< For which a second press calls the rescue.
    bool waiting_ = false;        ///< A game that is resumed stands still until the player is ready.
    bool winTold_ = false;
};

} // namespace roulis
