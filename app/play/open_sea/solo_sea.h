// A game on the open sea that is simulated here: the player has the first seat, and bots have any others.
#pragma once

#include "app/play/open_sea/sea_session.h"
#include "app/viewport/live_run.h"
#include "core/game/pilot/crew/crew_bot.h"
#include "core/game/records/sea_replay.h"

#include <QCoreApplication>

namespace roulis {

/// All that is kept of such a game.
struct SeaGame {
    World world;
    std::optional<SeaReplay> replay = {}; ///< From its start until it is won, if it is being recorded.
    bool assisted = false;
};

/// At its start, and recorded. Making the archipelago takes a moment.
SeaGame newSeaGame(std::uint64_t seed, std::size_t bots);

class SoloSea : public SeaSession {
    Q_DECLARE_TR_FUNCTIONS(roulis::SoloSea)

public:
    explicit SoloSea(SeaGame game);

    const SeaGame& game() const { return game_; }
    void markAssisted() { game_.assisted = true; }
    /// Whether the player has done anything in it since it was started or resumed.
    bool isTouched() const { return touched_; }

    void advance(std::chrono::nanoseconds elapsed, const InputSource& nextInput) override;
    const World& shown() const override { return shown_; }
    double seconds() const override;
    std::size_t seat() const override { return 0; }
    std::vector<Event> takeEvents() override { return std::exchange(events_, {}); }
    CrewNames names() const override;
    bool canPause() const override { return true; }

private:
    void playTick(const Input& own);

    SeaGame game_;
    World previous_;
    World shown_;
    TickClock clock_;
    std::vector<CrewBot> bots_;
    std::vector<Event> events_;
    bool touched_ = false;
};

} // namespace roulis
