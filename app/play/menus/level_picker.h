// A pack's levels, chapter by chapter. None is locked: a level that is too hard never bars the rest.
#pragma once

#include "app/play/menus/thumbnails.h"
#include "app/play/packs/pack_files.h"
#include "app/play/widgets/game_screen.h"

class QGridLayout;
class QLabel;
class QScrollArea;

namespace roulis {

class LevelTile;

class LevelPicker : public GameScreen {
    Q_OBJECT

public:
    LevelPicker();

    /// The focus starts on the first level that is not finished.
    void setPack(const SharedPack& pack, const Records& records);
    const SharedPack& pack() const { return pack_; }

    bool advance(std::chrono::nanoseconds /*elapsed*/) override { return false; }
    /// The picker hides the board.
    Frame frame() override { return {}; }

signals:
    void levelChosen(std::size_t place);
    void packRunChosen();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void makeTiles();
    void arrangeTiles();
    void showRecords(const Records& records);

    SharedPack pack_;
    Thumbnails thumbnails_;
    QLabel* title_;
    QLabel* summary_;
    QScrollArea* scroller_;
    QGridLayout* grid_ = nullptr;
    std::vector<LevelTile*> tiles_;
    std::vector<QLabel*> headings_; ///< One for each tile; null unless it opens a chapter.
    int columns_ = 0;
};

} // namespace roulis
