// A race, for one who drives or one who watches. Its clock runs on under the menu.
#pragma once

#include "app/play/run/steering_screen.h"
#include "app/race/name_tags.h"
#include "app/race/race_link.h"

namespace roulis {

class RacerList;
class SailingDisplay;

class RaceScreen : public SteeringScreen {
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

signals:
    void lobbyRequested();
    void leaveRequested();
    void settingsRequested();

protected:
    bool isUnderWay() const override { return view_ && !race()->results(); }
    void obey(Command command) override;
    QRegion placeNames() override;

private:
    /// Whether the player has a marble or a raft that is still in the race.
    bool isDriving() const;
    /// Sounds and announces what has just happened to this racer.
    void hear(const Race& race, std::size_t seat);
    void countDown();
    void watch(std::size_t seat);
    void watchNext(int step);
    bool isAbsent(std::size_t seat) const;
    void moveOn(double seconds);
    bool show(double seconds);
    void updateHud();
    QString bannerText() const;
    QString hintText() const;
    QString keysText() const;

    // In race_screen_cards.cpp.
    void showMenu();
    void showResults();
    void addWaysOut(MenuCard& card);

    RaceLink& link_;
    RacerList* standings_;
    SailingDisplay* sailing_;
    NameTags tags_;

    std::optional<RaceView> view_;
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
    QString trackName_;
};

} // namespace roulis
