// What playing a run and watching one share: the camera, the display, the dial, and the finish.
#pragma once

#include "app/play/feel/flourishes.h"
#include "app/play/feel/fly_over.h"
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
    /// The same for a picture that brings its own camera, which the player cannot change.
    void present(Frame picture);
    /// Takes up the stored settings. It is called whenever the screen is shown.
    void loadSettings();
    /// For a card on the right: the camera puts a marble that has won in the middle of what is left.
    void leaveRoomBesideFinish(int pixels) { roomBesideFinish_ = pixels; }
    /// After each step.
    void react(const World& world);
    virtual void cycleCamera();
    /// Once each picture is settled: places the names that float over it, and returns what they take.
    virtual QRegion placeNames() { return {}; }
    /// What the screen's own controls take, which the display's words keep off.
    virtual QRect controlsArea() const { return {}; }

    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

    const PlaySettings& settings() const { return settings_; }
    Speaker& speaker() { return speaker_; }
    PlayCamera& camera() { return camera_; }
    TiltDisplay& tiltDisplay() { return *tiltDisplay_; }
    /// While there is one, it has the camera.
    std::optional<FlyOver>& flyOver() { return flyOver_; }
    bool isFlyingOver() const { return flyOver_.has_value(); }
    /// Since the run was won or lost; 0 until then.
    double secondsSinceEnd() const { return secondsSinceEnd_; }

private:
    /// Returns whether it is still moving.
    bool aimCamera(Frame& picture, const World& world, double seconds);
    void makeWay(const World& world, double seconds);

    Speaker& speaker_;
    Hud* hud_;
    TiltDisplay* tiltDisplay_;
    PlayCamera camera_;
    bool usesCamera_ = false; ///< For the present picture.
    std::optional<FlyOver> flyOver_;
    double standBack_ = 1; ///< Times the camera's own distance, so that no panel covers a goal.
    double wantedStandBack_ =
        1; ///< For one level in one size of window it only grows, or the picture would breathe.
    int roomBesideFinish_ = 0;
    Flourishes flourishes_;
    IdleSea idleSea_;
    PlaySettings settings_;
    Frame frame_;
    double secondsSinceEnd_ = 0;
};

} // namespace roulis
