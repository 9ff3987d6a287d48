// The base of every screen on which the player steers. It reads the mouse, the keys and the gamepad, pauses,
// and holds the card that floats over the picture. A screen adds what is simulated, and what is said of it.
#pragma once

#include "app/play/input/helm.h"
#include "app/play/run/run_screen.h"
#include "app/play/widgets/card_slot.h"

namespace roulis {

class SteeringScreen : public RunScreen {
    Q_OBJECT

public:
    /// Asks for the menu, if something is under way.
    void pause();
    void resume();
    /// It has the keyboard until the player takes the controls again.
    void showCard(MenuCard* card, Qt::Alignment place = Qt::AlignCenter);

    bool padPressed(PadButton button) override;

signals:
    /// To be answered at once with showCard(): the pause lasts for as long as that card is there.
    void paused();

protected:
    /// What losing the focus or the gamepad does.
    enum class Interruption { pauses, levelsTheBoard };
    /// What a press means, from whichever device, beyond steering, pausing and changing the camera.
    enum class Command {
        restart,
        ghost,
        back,    ///< From a card that is not the pause's.
        proceed, ///< This and the two below never come while there is a card.
        left,
        right,
    };

    SteeringScreen(Speaker& speaker, const Gamepad& gamepad, Interruption interruption);

    /// Whether there is something to pause. It stays so during the pause.
    virtual bool isUnderWay() const = 0;
    virtual void obey(Command command) = 0;
    /// Takes away any card, levels the board, and takes up the stored settings.
    virtual void takeControls();

    void setInterruption(Interruption interruption) { interruption_ = interruption; }
    bool hasCard() const { return static_cast<bool>(card_); }
    QRect cardArea() const { return card_.area(); }
    void removeCard();
    bool isPaused() const { return isUnderWay() && hasCard(); }
    bool isSteering() const { return isUnderWay() && !hasCard(); }

    /// One of these two gives the player's input for each tick.
    Input nextTilt(SeatView seat) { return control_.nextInput(seat); }
    Input nextHelm() { return helm_.next(control_); }
    void setSail(double share) { helm_ = Helm(share); }
    TiltControl& control() { return control_; }
    const TiltControl& control() const { return control_; }

    const Gamepad& gamepad() const { return gamepad_; }
    bool hasPad() const { return gamepad_.isConnected(); }
    QString sailingInstructions() const { return Helm::instructions(control_, hasPad()); }
    /// The line that names the hop's key or button. There is none for a level with no hop in it.
    QStringList hopReminder(const Level& level) const;

    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void escape();
    void interrupt();

    const Gamepad& gamepad_;
    Interruption interruption_;
    TiltControl control_;
    Helm helm_;
    CardSlot card_{*this};
};

} // namespace roulis
