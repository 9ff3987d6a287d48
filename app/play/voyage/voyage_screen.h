// The crossing to the next sea level. No clock runs and nothing is kept, so it may be skipped at any time.
#pragma once

#include "app/play/input/screen_control.h"
#include "app/play/voyage/helm.h"
#include "app/play/widgets/card_slot.h"
#include "app/play/widgets/game_screen.h"
#include "app/viewport/live_run.h"
#include "core/game/world/voyage.h"

namespace roulis {

class Hud;
class SailingDisplay;
class Speaker;
class TiltDisplay;

class VoyageScreen : public GameScreen {
    Q_OBJECT

public:
    VoyageScreen(Speaker& speaker, const Gamepad& gamepad);

    void begin(std::shared_ptr<const Crossing> crossing, const QString& destination);
    void pause();
    void resume();
    void skip();
    /// It takes the keyboard until the voyage resumes.
    void showCard(MenuCard* card);

    const Voyage& voyage() const { return *voyage_; }

    bool advance(std::chrono::nanoseconds elapsed) override;
    Frame frame() override { return frame_; }
    bool padPressed(PadButton button) override;

signals:
    void paused();
    /// Once, a moment after the raft has arrived, or when the crossing is skipped.
    void ended();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    enum class State { sailing, paused, ended };

    void takeControls();
    void sail(std::chrono::nanoseconds elapsed);
    QString hintText() const;

    Speaker& speaker_;
    const Gamepad& gamepad_;
    SailingDisplay* display_;
    Hud* hud_;
    TiltDisplay* tiltDisplay_;
    MenuButton* skip_;
    CardSlot card_{*this};
    ScreenControl control_{*this, gamepad_};
    Helm helm_;
    TickClock clock_;
    State state_ = State::ended;
    std::optional<Voyage> voyage_;
    std::optional<Voyage> previous_;
    int ticksUnderSail_ = 0;
    Frame frame_;
};

} // namespace roulis
