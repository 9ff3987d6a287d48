// The viewer of a game on the open sea, which can follow any of its marbles.
#pragma once

#include "app/play/open_sea/sea_display.h"
#include "app/play/replays/playback_screen.h"
#include "core/game/records/sea_replay.h"

namespace roulis {

/// A replay that has been verified, with a world for every few seconds of it, to seek from.
struct SeaFilm {
    SeaReplay replay;
    std::vector<World> stills;
    std::int64_t lastTick = 0; ///< To show, which is a little after a win.
};

/// Errors name the file.
Result<SeaFilm> loadSeaFilm(const QString& path);

class SeaReplayScreen : public PlaybackScreen {
    Q_OBJECT

public:
    explicit SeaReplayScreen(Speaker& speaker);

    /// Starts to play it.
    void watch(SeaFilm film);
    const World& world() const { return *world_; }
    std::size_t seat() const { return seat_; }

    bool advance(std::chrono::nanoseconds elapsed) override;
    bool padPressed(PadButton button) override;

protected:
    std::int64_t tick() const override { return world_->tick; }
    std::int64_t lastTick() const override { return film_.lastTick; }
    QString positionText(std::int64_t at) const override;
    void goTo(std::int64_t wanted) override;
    void playTick(bool isLastOfFrame) override;
    void cycleCamera() override;

    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void followNextMarble();

    SeaDisplay display_;
    SeaFilm film_;
    std::optional<World> world_;
    std::optional<World> previous_; ///< The tick before, while playing.
    std::vector<Event> events_;
    std::size_t seat_ = 0;
    QToolButton* nextMarble_;
};

} // namespace roulis
