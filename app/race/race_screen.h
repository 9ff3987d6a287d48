// A race, for one who drives or one who watches. Nothing here can pause it.
#pragma once

#include "app/play/input/screen_control.h"
#include "app/play/run/run_screen.h"
#include "app/play/voyage/helm.h"
#include "app/play/widgets/card_slot.h"
#include "app/race/name_tags.h"
#include "app/race/race_link.h"

namespace roulis {

class RacerList;
class SailingDisplay;

class RaceScreen : public RunScreen {
    Q_OBJECT

public:
    RaceScreen(RaceLink& link, Speaker& speaker, const Gamepad& gamepad);

    /// Starts on the link's race. After a reconnection, that may be the same one again.
    void begin(bool hosting);
    /// Forgets it, as the link closes.
    void end();
    void tell(const Notice& notice);

    /// Null until it has begun.
    const JoinedRace* race() const { return view_ ? &view_->joined() : nullptr; }
    std::size_t watchedSeat() const { return watched_; }
    /// The player's input for their race's next tick.
    Input steer(const Race& race, std::size_t seat);

    bool advance(std::chrono::nanoseconds elapsed) override;
    Frame frame() override { return regatta_ ? *regatta_ : RunScreen::frame(); }
    bool padPressed(PadButton button) override;

signals:
    void lobbyRequested();
    void leaveRequested();
    void settingsRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    /// Whether the player has a marble or a raft that is still in the race.
    bool isDriving() const;
    void takeControls();
    /// Sounds and announces what has just happened to this racer.
    void hear(const Race& race, std::size_t seat);
    void countDown();
    void watch(std::size_t seat);
    void watchNext(int step);
    void moveOn(double seconds);
    bool show(double seconds);
    void updateHud();
    QString bannerText() const;
    QString hintText() const;
    QString keysText() const;

    // In race_screen_cards.cpp.
    void escape();
    void showMenu();
    void showResults();
    void addWaysOut(MenuCard& card);
    void showCard(MenuCard* card, Qt::Alignment place);

    RaceLink& link_;
    const Gamepad& gamepad_;
    ScreenControl control_{*this, gamepad_};
    Helm helm_;
    RacerList* standings_;
    SailingDisplay* sailing_;
    NameTags tags_;
    CardSlot card_{*this};

    std::optional<RaceView> view_;
    std::optional<Frame> regatta_;
    std::uint32_t terms_ = 0; ///< The lobby's, while this race was on.
    bool hosting_ = false;
    bool gaveUp_ = false;
    bool showsResults_ = false;
    std::size_t watched_ = 0;
    bool choseWhomToWatch_ = false;
    double secondsSinceOver_ = 0; ///< For the watched racer, or for everyone.
    std::int64_t count_ = 0;
    std::int64_t heardTick_ = 0;
    QString stopReason_;
};

} // namespace roulis
