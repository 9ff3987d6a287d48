// What playing a run and watching one share: the camera, the display, the dial, and the finish.
#pragma once

#include "app/play/input/play_settings.h"
#include "app/play/run/hud.h"
#include "app/play/run/idle_sea.h"
#include "app/play/run/play_camera.h"
#include "app/play/widgets/game_screen.h"

namespace roulis {

class Speaker;
class TiltDisplay;

class RunScreen : public GameScreen {
    Q_OBJECT

public:
    explicit RunScreen(Speaker& speaker);

    Frame frame() override { return frame_; }
    Hud& hud() { return *hud_; }

protected:
    /// Makes `picture`, which shows the world, the one to draw. Returns whether it is still moving.
    /// The sea goes on once the world is over, and while it is `waiting` to be stepped.
    bool present(Frame picture, const World& world, double seconds, bool waiting = false);
    /// Takes up the volume and the steady horizon. It is called whenever the screen is shown.
    void apply(const PlaySettings& settings);
    /// After each step.
    void react(const World& world);
    void cycleCamera();

    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

    Speaker& speaker() { return speaker_; }
    PlayCamera& camera() { return camera_; }
    TiltDisplay& tiltDisplay() { return *tiltDisplay_; }
    /// Since the run was won or lost; 0 until then.
    double secondsSinceEnd() const { return secondsSinceEnd_; }

private:
    Speaker& speaker_;
    Hud* hud_;
    TiltDisplay* tiltDisplay_;
    PlayCamera camera_;
    IdleSea idleSea_;
    bool steadyHorizon_ = false;
    Frame frame_;
    double secondsSinceEnd_ = 0;
};

} // namespace roulis
