// The open sea for one player: starting, saving, resuming and winning a game.
#pragma once

#include "app/play/open_sea/open_sea_screen.h"
#include "app/play/open_sea/sea_menu.h"
#include "core/game/records/records.h"

namespace roulis {

class BoardView;
class ProgressStore;

class SeaGames : public QObject {
    Q_OBJECT

public:
    SeaGames(BoardView& view, ProgressStore& store, Speaker& speaker, const Gamepad& gamepad);
    /// It saves the game that is under way.
    ~SeaGames() override;

    void showMenu();
    /// Resumes the game on that archipelago, or else starts one. With no seed, it resumes the latest.
    void play(std::optional<std::uint64_t> seed);
    void play(SeaGame game);

    SeaMenu& menu() { return menu_; }
    OpenSeaScreen& screen() { return screen_; }
    /// Null unless one is under way.
    const SeaGame* game() const { return session_ ? &session_->game() : nullptr; }

signals:
    void leaveRequested();
    void settingsRequested();

private:
    void startAnywhere();
    void start(std::uint64_t seed);
    void resume(std::uint64_t seed);
    void askForSeed();
    void chooseSeed(const QString& text);
    /// Saves a game that is not yet won, and records one that is.
    void keep();
    void keepRecord();
    void stop();
    void showPause();
    void showWin();
    void addReplayChoice(MenuCard& card);

    BoardView& view_;
    ProgressStore& store_;
    SavedSeas saved_;
    SeaMenu menu_;
    OpenSeaScreen screen_;
    std::shared_ptr<SoloSea> session_;
    QTimer watch_;
    std::int64_t keptTick_ = 0;
    std::size_t keptLights_ = 0;
    bool saving_ = true; ///< Whether the last attempt worked, so that a full disk is reported once.
    bool recorded_ = false;
    std::optional<LevelRecord> toBeat_; ///< On any archipelago, before this win.
    bool isNewBest_ = false;
};

} // namespace roulis
