// Where the player chooses a marble. The one that has the focus rolls beside the list, open or not.
#pragma once

#include "app/play/progress/prizes.h"
#include "app/play/widgets/game_screen.h"

namespace roulis {

class EarningsTally;
class MarbleChoice;

class MarbleScreen : public GameScreen {
    Q_OBJECT

public:
    MarbleScreen();

    void setEarnings(const Earnings& earnings);

    bool advance(std::chrono::nanoseconds elapsed) override;
    Frame frame() override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void choose(const MarblePrize& prize);

    std::shared_ptr<const Level> stand_;
    EarningsTally* tally_;
    std::vector<MarbleChoice*> choices_;
    Earnings earnings_;
    bool isStill_ = false;
    double seconds_ = 0;
};

} // namespace roulis
