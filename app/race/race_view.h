// A joined race as it is to be seen: the player's own marble as predicted, and the rivals' played back.
#pragma once

#include "app/viewport/live_run.h"
#include "core/game/world/race_standings.h"
#include "core/net/client/joined_race.h"
#include "core/net/client/playback.h"

namespace roulis {

class RaceView {
public:
    /// One racer, `share` of the way from one tick to the next.
    struct Moment {
        const Race& previous;
        const Race& race;
        std::size_t seat; ///< In those two, which may hold this racer alone.
        double share;
        Vec3 offset{0};
    };

    explicit RaceView(std::shared_ptr<const JoinedRace> joined);

    const JoinedRace& joined() const { return *joined_; }
    const std::vector<Entrant>& seats() const { return joined_->start().seats; }
    /// By seat.
    const std::vector<Colour>& paints() const { return paints_; }
    bool isRegatta() const { return joined_->start().kind == RaceKind::regatta; }

    /// `share` is how far the player's own clock is towards its next tick. `playedBack` sees each tick of the
    /// rivals' race.
    void advance(std::chrono::nanoseconds elapsed, double share,
                 const std::function<void(const Race&)>& playedBack);

    bool isPredicted(std::size_t seat) const;
    Moment momentOf(std::size_t seat) const;
    bool isOver(std::size_t seat) const;
    /// As the server has them.
    std::vector<Standing> standings() const { return standings_.of(joined_->confirmed().race()); }

    /// This racer's board or raft, and everyone else on it or around it. Only a regatta's has its camera.
    Frame picture(std::size_t watched) const;
    /// Just over a racer, in the world of a frame that picture() gave. None for one who is out of sight,
    /// or whose tag would be taken for the watched racer's.
    std::optional<Vec3> placeOfTag(const Frame& frame, std::size_t watched, std::size_t seat) const;

private:
    Frame regattaPicture(std::size_t watched) const;

    std::shared_ptr<const JoinedRace> joined_;
    std::vector<Colour> paints_;
    RaceStandings standings_;
    Playback playback_;
    double share_ = 0;
    /// Once a regatta is over, its rafts go on riding the swell: the tick before, and the latest.
    std::optional<std::pair<Race, Race>> drift_;
    TickClock driftClock_;
};

} // namespace roulis
