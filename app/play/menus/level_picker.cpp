#include "app/play/menus/level_picker.h"

#include "app/common/labels.h"
#include "app/common/qt_text.h"
#include "app/common/style.h"
#include "app/play/menus/earnings_tally.h"
#include "app/play/menus/island_chart.h"
#include "app/play/menus/level_tile.h"
#include "app/play/widgets/score_art.h"

#include <QApplication>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QScrollArea>
#include <QScrollBar>

namespace roulis {
namespace {

constexpr int gap = 8;
constexpr int sideMargin = 16;

QScrollArea* makeScroller() {
    auto* scroller = new QScrollArea;
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setFrameShape(QFrame::NoFrame);
    return scroller;
}

/// It takes what room is left, and asks for none.
QLayout* makeHeading(QLabel* name, QLabel* line) {
    auto* heading = new QVBoxLayout;
    heading->setSpacing(0);
    for (QLabel* label : {name, line}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        heading->addWidget(label);
    }
    return heading;
}

} // namespace

LevelPicker::LevelPicker()
    : title_(plainLabel({}, "name")), summary_(plainLabel({}, "caption")), tally_(new EarningsTally),
      otherPack_(new MenuButton("otherPack", {}, [this] { emit otherPackChosen(); })),
      chapterName_(plainLabel({}, "chapter")), chapterState_(plainLabel({}, "caption")), sea_(makeScroller()),
      shelf_(makeScroller()) {
    setObjectName("levelPicker");
    summary_->setObjectName("packSummary");
    chapterState_->setObjectName("chapterState");
    auto* quay = new QHBoxLayout;
    quay->setContentsMargins(sideMargin, 6, sideMargin, 0);
    quay->setSpacing(10);
    quay->addLayout(makeHeading(chapterName_, chapterState_), 1);
    quay->addWidget(tally_);
    quay->addWidget(new MenuButton("marbles", tr("Marbles"), [this] { emit marblesChosen(); }));

    sea_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    shelf_->viewport()->installEventFilter(this);
    auto* page = new QVBoxLayout(this);
    page->setContentsMargins({});
    page->setSpacing(0);
    page->setSizeConstraint(QLayout::SetNoConstraint);
    page->addLayout(makeHeader());
    page->addWidget(sea_, 1);
    page->addLayout(quay);
    page->addWidget(shelf_);

    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* now) {
        // Not under a click, or it would slide away from the pointer.
        for (QScrollArea* scroller : {sea_, shelf_})
            if (now != nullptr && scroller->isAncestorOf(now) && !now->underMouse())
                QTimer::singleShot(0, now, [scroller, now] { scroller->ensureWidgetVisible(now, 60, gap); });
    });
}

QLayout* LevelPicker::makeHeader() {
    auto* back = new MenuButton("pickerBack", tr("Back"), [this] { emit backRequested(); });
    back->setIcon(gameIcon("previous"));
    auto* header = new QHBoxLayout;
    header->setContentsMargins(sideMargin, 8, sideMargin, 8);
    header->setSpacing(10);
    header->addWidget(back);
    header->addLayout(makeHeading(title_, summary_), 1);
    header->addWidget(otherPack_);
    auto* run = new MenuButton("packRun", tr("Against the clock"), [this] { emit packRunChosen(); });
    run->setToolTip(tr("All levels against the clock"));
    header->addWidget(run);
    return header;
}

void LevelPicker::setPack(const SharedPack& pack, const Records& records, const QString& otherPack) {
    if (pack != pack_) {
        pack_ = pack;
        makeChartAndTiles();
    }
    otherPack_->setText(otherPack);
    otherPack_->setVisible(!otherPack.isEmpty());
    showRecords(records);
    turnTo(pack->firstUnfinished(records));
}

void LevelPicker::turnTo(std::size_t place) {
    const auto after = std::ranges::upper_bound(pack_->chapters, place, {}, &Chapter::first);
    chart_->choose(static_cast<std::size_t>(after - pack_->chapters.begin()) - 1);
    setFocusProxy(nullptr);
    if (isVisible())
        tiles_[place]->setFocus();
    setFocusProxy(tiles_[place]);
}

void LevelPicker::makeChartAndTiles() {
    setFocusProxy(nullptr);
    setFocus(); // Or it would pass from one old island to the next as they go.
    chart_ = new IslandChart(pack_);
    sea_->setWidget(chart_);
    connect(chart_, &IslandChart::chosen, this, &LevelPicker::showChapter);
    connect(chart_, &IslandChart::landed, this, &LevelPicker::land);

    tiles_.clear();
    chapter_ = 0;
    auto* shelf = new QWidget;
    grid_ = new QGridLayout(shelf);
    grid_->setSpacing(gap);
    grid_->setContentsMargins(sideMargin, gap, sideMargin, gap);
    grid_->setAlignment(Qt::AlignTop | Qt::AlignLeft);
    for (std::size_t place = 0; place < pack_->levels.size(); ++place) {
        const PackLevel& entry = pack_->levels[place];
        auto* tile = new LevelTile({pack_, &entry.level}, place, levelName(*pack_, place), thumbnails_,
                                   [this, place] { emit levelChosen(place); });
        tile->setParent(shelf);
        tile->hide();
        tile->installEventFilter(this);
        if (!entry.hint.empty())
            tile->setToolTip(plainToolTip(toQt(entry.hint)));
        tiles_.push_back(tile);
    }
    shelf_->setWidget(shelf);

    // One chapter makes no chart, and its levels have the whole page.
    const bool charted = pack_->chapters.size() > 1;
    sea_->setVisible(charted);
    shelf_->setVerticalScrollBarPolicy(charted ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAsNeeded);
    const int row =
        LevelTile::tileSize.height() + 2 * gap + shelf_->horizontalScrollBar()->sizeHint().height();
    shelf_->setMinimumHeight(row);
    shelf_->setMaximumHeight(charted ? row : QWIDGETSIZE_MAX);
    title_->setText(pack_->title.empty() ? tr("Level pack") : toQt(pack_->title));
}

void LevelPicker::showChapter(std::size_t chapter) {
    chapter_ = chapter;
    chapterName_->setText(chart_->chosenIsland().accessibleName());
    chapterState_->setText(chart_->chosenIsland().accessibleDescription());
    arrangeTiles();
}

void LevelPicker::arrangeTiles() {
    if (!pack_)
        return;
    const Chapter& chapter = pack_->chapters[chapter_];
    const auto count = static_cast<int>(chapter.count);
    const int columns = sea_->isHidden()
                            ? std::max((width() - 3 * sideMargin) / (LevelTile::tileSize.width() + gap), 1)
                            : count;
    while (const QLayoutItem* item = grid_->takeAt(0))
        delete item;
    for (int at = 0; at < count; ++at)
        grid_->addWidget(tiles_[chapter.first + at], at / columns, at % columns);
    for (std::size_t place = 0; place < tiles_.size(); ++place)
        tiles_[place]->setVisible(place >= chapter.first && place < chapter.first + chapter.count);
}

void LevelPicker::land() {
    if (LevelTile* first = tiles_[pack_->chapters[chapter_].first]; first->isEnabled())
        first->setFocus();
}

void LevelPicker::showRecords(const Records& records) {
    int finished = 0;
    for (const Chapter& chapter : pack_->chapters) {
        const bool isOpen = pack_->isOpen(chapter, records);
        for (std::size_t place = chapter.first; place < chapter.first + chapter.count; ++place) {
            const auto best = records.levels.find(pack_->levelHashes[place]);
            tiles_[place]->setBest(best != records.levels.end() ? std::optional(best->second) : std::nullopt);
            tiles_[place]->setEnabled(isOpen);
            finished += best != records.levels.end() ? 1 : 0;
        }
    }
    chart_->showRecords(records);
    tally_->setEarnings(pack_->earnings(records));
    QStringList facts{tr("%1 of %2 finished").arg(finished).arg(tiles_.size())};
    if (!pack_->author.empty())
        facts += tr("by %1").arg(toQt(pack_->author).left(60));
    if (const auto run = records.packs.find(pack_->hash);
        run != records.packs.end() && !run->second.splits.empty())
        facts += (run->second.assisted ? tr("all levels in %1, assisted") : tr("all levels in %1"))
                     .arg(timeText(run->second.splits.back()));
    summary_->setText(facts.join("  ·  "));
}

/// Under a chart, Up goes back to the chosen island, and the wheel moves along its levels.
bool LevelPicker::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (sea_->isHidden())
        return false;
    if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Up) {
        chart_->chosenIsland().setFocus();
        return true;
    }
    return event->type() == QEvent::Wheel && shelf_->horizontalScrollBar()->event(event);
}

void LevelPicker::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), colours::field);
}

void LevelPicker::resizeEvent(QResizeEvent* /*event*/) {
    arrangeTiles();
}

} // namespace roulis
