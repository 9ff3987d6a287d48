// A race as the server runs it. It plays one input a seat each tick, whenever and however fast they arrive.
#pragma once

#include "core/game/pilot/race_driver.h"
#include "core/game/records/race_replay.h"
#include "core/net/wire/messages.h"

#include <functional>

namespace roulis {

/// A level that a room can race on.
struct Venue {
    std::string text;
    std::shared_ptr<const Course> course;
    std::shared_ptr<const RouteGuide> guide;
    std::shared_ptr<const Crossing> crossing;
    /// The same under the rules of the version before, for a room that has an older client in it.
    std::shared_ptr<const Venue> older;

    bool suits(Rulebook newestRules) const {
        return course->rulebook.version <= newestRules.version || (older && older->suits(newestRules));
    }
};

/// Slow for a large level. It asks `mayGoOn` as it works.
Result<std::shared_ptr<const Venue>> prepareVenue(std::string_view text,
                                                  const std::function<bool()>& mayGoOn = {});

class HostedRace {
public:
    HostedRace(RaceStart start, const Venue& venue);

    const RaceStart& start() const { return start_; }
    const Race& race() const { return race_; }
    /// Negative in the countdown.
    std::int32_t tick() const { return tick_; }
    std::optional<std::size_t> seatOf(MemberId member) const;

    void receive(std::size_t seat, const Inputs& message);
    /// For a new connection, whose clock is another one.
    void forgetClock(std::size_t seat);
    void retire(std::size_t seat) { seats_[seat].retired = true; }

    void advance();
    /// Nobody is left to wait for.
    bool isOver() const;

    /// The ticks since the last one, and where they fit, those of the one before again.
    std::string nextSnapshot();
    /// As many of the ticks from `first` to `end` as one message holds.
    Snapshot history(std::int32_t first, std::int32_t end) const;

    Results results() const;
    RaceReplay replay() const;

private:
    struct Seat {
        std::array<std::optional<Input>, maxTicksAhead> waiting; ///< By tick, round and round.
        std::vector<Input> played;
        int ticksWithoutInput = 0;
        std::optional<std::int32_t> clock;
        std::optional<std::int32_t> lag;
        std::optional<RaceDriver> bot;
        bool retired = false;
    };

    void playTick();
    Input takeInput(std::size_t seat);

    RaceStart start_;
    Race race_;
    std::vector<Seat> seats_;
    std::vector<std::uint64_t> hashes_;
    std::int32_t tick_ = -countdownTicks;
    std::int32_t snapshotEnd_ = 0;
    std::int32_t lastTickOfPlayers_ = 0;
    bool anyoneRacing_ = true;
    bool anyoneStayed_ = true;
};

} // namespace roulis
