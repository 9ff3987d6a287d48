// The game as a whole: its screens, the ways between them, and the devices and records that they share.
#pragma once

#include "app/common/preference.h"
#include "app/desktop/screen_waker.h"
#include "app/play/menus/level_picker.h"
#include "app/play/modes/play_session.h"
#include "app/play/open_sea/sea_games.h"
#include "app/play/open_sea/sea_replay_screen.h"
#include "app/play/progress/progress_store.h"
#include "app/play/replays/replay_screen.h"
#include "app/sound/speaker.h"

namespace roulis {

class HomeScreen;
class MarbleScreen;

class Arcade : public QObject {
    Q_OBJECT

public:
    explicit Arcade(BoardView& view);
    ~Arcade() override;

    void showHome();
    void showCampaign();
    void showClassics();
    /// Starts on its first unfinished level, and leaves to its level picker.
    void playPack(Pack pack);
    void play(const Round& round);
    void playEndless();
    void playDaily();
    void playLabyrinth();
    void askForCode();
    void copyShareCode(const std::shared_ptr<const Level>& level);
    /// Its hashes are not needed.
    void watch(const Replay& replay);
    void watchSea(SeaFilm film);
    void showOpenSea() { openSea().showMenu(); }
    void showSettings();
    /// The studio's own, which the settings then show beside the game's.
    void setPreferences(std::vector<Preference> preferences) { preferences_ = std::move(preferences); }

    PlaySession& session() { return session_; }
    SeaGames& openSea();
    ReplayScreen& viewer() { return viewer_; }
    Speaker& speaker() { return speaker_; }
    const Gamepad& gamepad() const { return gamepad_; }

signals:
    /// The view should go back to the editor.
    void designRequested();
    /// Start was pressed on a gamepad while the editor had the view.
    void designPlayRequested();
    void hostRequested();
    void joinRequested();
    /// Once, when the open sea is first wanted. Other layers may then add to its menu.
    void openSeaMade();

private:
    enum class Place { editor, home, picker };

    /// `kept` is loaded the first time.
    void showBuiltIn(SharedPack& kept, Result<Pack> (*load)());
    void showPack(const SharedPack& pack);
    void showMarbles();
    /// Notes where the game is being entered from, unless a run is under way.
    void markWayOut();
    void setWayOut(Place place);
    void leave();
    void raceWatchedRun();
    void saveWatchedRun();
    void routePad(PadButton button);
    QWidget* window() const;

    BoardView& view_;
    Gamepad gamepad_;
    ScreenWaker waker_;
    Speaker speaker_;
    ProgressStore store_;
    PlaySession session_;
    ReplayScreen viewer_;
    LevelPicker picker_;
    std::unique_ptr<HomeScreen> home_;  ///< Made when first wanted, since it sets the autopilot to work.
    std::unique_ptr<SeaGames> openSea_; ///< These are also made when first wanted.
    std::unique_ptr<SeaReplayScreen> seaViewer_;
    std::unique_ptr<MarbleScreen> marbles_;
    SharedPack campaign_;
    SharedPack classics_;
    std::vector<Preference> preferences_;
    QString lastCode_;
    Place wayOut_ = Place::editor;
    bool watchingOwnRun_ = false; ///< Then the viewer goes back to the results.
};

} // namespace roulis
