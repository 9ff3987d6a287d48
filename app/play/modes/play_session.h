// Plays a chain of rounds: makes each level, keeps the records and the ghosts, and offers what comes next.
#pragma once

#include "app/common/background_job.h"
#include "app/play/modes/pack_run.h"
#include "app/play/modes/round.h"
#include "app/play/run/play_screen.h"
#include "app/play/voyage/voyage_screen.h"

namespace roulis {

class BoardView;
class ProgressStore;

class PlaySession : public QObject {
    Q_OBJECT

public:
    PlaySession(BoardView& view, ProgressStore& store, Speaker& speaker, const Gamepad& gamepad);

    /// These two return false, with the view as it was, if the level cannot be made or the user cancels.
    bool play(const Round& round);
    bool runPack(const SharedPack& pack);
    /// Until the next round, this run is the ghost in place of the player's best.
    void race(Replay replay);
    /// What the choice that leaves is called, such as "Levels".
    void setWayOut(const QString& text) { wayOut_ = text; }

    const Round& round() const { return round_; }
    PlayScreen& screen() { return screen_; }
    VoyageScreen& voyageScreen() { return voyage_; }

signals:
    void leaveRequested();
    void settingsRequested();
    void watchRequested(const roulis::Replay& replay);
    void shareRequested(std::shared_ptr<const roulis::Level> level);
    void editRequested(const roulis::Level& level);
    /// The player wants their win to be the open document's proof.
    void proofOffered(const std::vector<roulis::Input>& inputs);

private:
    /// A round's level, ready to play.
    struct Stage {
        PlayScreen::Attempt attempt;
        std::uint64_t hash = 0;
        QStringList errors;
        std::shared_ptr<Ghost> ghost;
    };

    static Result<Stage> prepare(const Round& round, Progress& progress);
    bool enter(Round round, std::optional<PackRun> packRun);
    PlayScreen::Start firstStart() const;
    void begin(PlayScreen::Start start);
    void retry();
    void retryEndless();
    void setSail();
    void findMedals();
    void keepScore();
    void keepRecord(const LevelRecord& run);
    void keepEndlessScore(const EndlessRun& run);
    void updateNotes();

    // In play_session_cards.cpp.
    void showErrors();
    void showPause();
    void showVoyagePause();
    void showResults();
    MenuCard* describeWin() const;
    MenuCard* describeSplit() const;
    void describeFinds(MenuCard& card) const;
    EndlessRun afterThisStage(const EndlessRun& run) const;
    void showEndlessResults(const EndlessRun& run);
    void addReplayChoices(MenuCard& card);
    void addLevelChoices(MenuCard& card);

    std::shared_ptr<const Level> level() const;
    QString title() const;
    bool setsRecords() const { return round_.origin != Round::Origin::trial; }

    BoardView& view_;
    ProgressStore& store_;
    PlayScreen screen_;
    VoyageScreen voyage_;
    QString wayOut_;
    Round round_;
    Stage stage_;
    std::optional<PackRun> packRun_;
    MedalTimes medals_;
    QString warning_;                   ///< Why the autopilot holds the level to be impossible.
    std::optional<LevelRecord> toBeat_; ///< The best when this attempt began.
    QStringList prizesBefore_;          ///< Those that were open when this attempt began.
    std::int64_t scoreToBeat_ = 0;      ///< The best when this endless game began.
    bool isNewBest_ = false;
    bool racingChosenRun_ = false;
    BackgroundJob medalJob_;
    BackgroundJob ghostJob_;
};

} // namespace roulis
