// A pack's sea chart, over the levels of the chosen island. Only a bonus island is ever shut, so a level that
// is too hard never bars the rest.
#pragma once

#include "app/play/menus/thumbnails.h"
#include "app/play/packs/pack_files.h"
#include "app/play/widgets/game_screen.h"

class QGridLayout;
class QLabel;
class QScrollArea;

namespace roulis {

class EarningsTally;
class IslandChart;
class LevelTile;
class MenuButton;

class LevelPicker : public GameScreen {
    Q_OBJECT

public:
    LevelPicker();

    /// The focus starts on the first level that is not finished. `otherPack` names the pack to switch to, if
    /// any.
    void setPack(const SharedPack& pack, const Records& records, const QString& otherPack);
    const SharedPack& pack() const { return pack_; }
    /// Shows this level's island, and offers the level.
    void turnTo(std::size_t place);

    bool advance(std::chrono::nanoseconds /*elapsed*/) override { return false; }
    /// The picker hides the board.
    Frame frame() override { return {}; }

signals:
    void levelChosen(std::size_t place);
    void packRunChosen();
    void otherPackChosen();
    void marblesChosen();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* makeHeader();
    void makeChartAndTiles();
    void showChapter(std::size_t chapter);
    void arrangeTiles();
    void land();
    void showRecords(const Records& records);

    SharedPack pack_;
    Thumbnails thumbnails_;
    QLabel* title_;
    QLabel* summary_;
    EarningsTally* tally_;
    MenuButton* otherPack_;
    QLabel* chapterName_;
    QLabel* chapterState_;
    QScrollArea* sea_;
    QScrollArea* shelf_;
    IslandChart* chart_ = nullptr;
    QGridLayout* grid_ = nullptr;
    std::vector<LevelTile*> tiles_;
    std::size_t chapter_ = 0;
};

} // namespace roulis
