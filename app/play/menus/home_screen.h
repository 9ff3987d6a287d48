// The front door: Play and Design side by side, while the autopilot rolls a marble behind them.
#pragma once

#include "app/common/background_job.h"
#include "app/play/widgets/game_screen.h"
#include "app/viewport/live_run.h"
#include "core/game/records/records.h"

class QLabel;

namespace roulis {

class HomeScreen : public GameScreen {
    Q_OBJECT

public:
    HomeScreen();

    /// The daily streak and the best endless score, if there are any.
    void showRecords(const Records& records);

    bool advance(std::chrono::nanoseconds elapsed) override;
    Frame frame() override;

signals:
    void campaignChosen();
    void designChosen();
    void openSeaChosen();
    void endlessChosen();
    void dailyChosen();
    void labyrinthChosen();
    void hostChosen();
    void joinChosen();
    void codeChosen();
    void settingsChosen();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* strapline_;
    LiveRun run_;
    std::vector<Input> inputs_;
    BackgroundJob proving_;
    bool isStill_ = false;
    double seconds_ = 0;
    double secondsSinceWin_ = 0;
};

} // namespace roulis
