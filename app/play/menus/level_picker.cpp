#include "app/play/menus/level_picker.h"

#include "app/common/labels.h"
#include "app/common/qt_text.h"
#include "app/common/style.h"
#include "app/play/menus/level_tile.h"
#include "app/play/widgets/score_art.h"

#include <QApplication>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QScrollArea>

namespace roulis {
namespace {

constexpr int gap = 12;
constexpr int sideMargin = 28;

} // namespace

LevelPicker::LevelPicker()
    : title_(plainLabel({}, "title")), summary_(plainLabel({}, "caption")), scroller_(new QScrollArea) {
    setObjectName("levelPicker");
    summary_->setObjectName("packSummary");
    auto* heading = new QVBoxLayout;
    heading->setSpacing(0);
    for (QLabel* label : {title_, summary_}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        heading->addWidget(label);
    }
    auto* back = new MenuButton("pickerBack", tr("Back"), [this] { emit backRequested(); });
    back->setIcon(studioIcon("previous"));
    auto* header = new QHBoxLayout;
    header->setContentsMargins(sideMargin, 16, sideMargin, 10);
    header->setSpacing(20);
    header->addWidget(back);
    header->addLayout(heading, 1);
    header->addWidget(
        new MenuButton("packRun", tr("All levels against the clock"), [this] { emit packRunChosen(); }));

    scroller_->setWidgetResizable(true);
    scroller_->setFocusPolicy(Qt::NoFocus);
    scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* page = new QVBoxLayout(this);
    page->setContentsMargins({});
    page->setSpacing(0);
    page->setSizeConstraint(QLayout::SetNoConstraint);
    page->addLayout(header);
    page->addWidget(scroller_);

    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* now) {
        // Not under a click, or the tile would slide away from it.
        if (auto* tile = qobject_cast<LevelTile*>(now); tile != nullptr && !tile->underMouse())
            QTimer::singleShot(0, tile, [this, tile] { scroller_->ensureWidgetVisible(tile, 0, 60); });
    });
}

void LevelPicker::setPack(const SharedPack& pack, const Records& records) {
    if (pack != pack_) {
        pack_ = pack;
        makeTiles();
    }
    showRecords(records);
    setFocusProxy(tiles_[pack->firstUnfinished(records)]);
}

void LevelPicker::makeTiles() {
    setFocusProxy(nullptr);
    tiles_.clear();
    headings_.clear();
    auto* shelf = new QWidget;
    grid_ = new QGridLayout(shelf);
    grid_->setSpacing(gap);
    grid_->setContentsMargins(0, gap, 0, sideMargin);
    grid_->setAlignment(Qt::AlignTop | Qt::AlignHCenter);
    for (std::size_t place = 0; place < pack_->levels.size(); ++place) {
        const PackLevel& entry = pack_->levels[place];
        const bool opens = entry.chapter != (place == 0 ? "" : pack_->levels[place - 1].chapter);
        headings_.push_back(opens ? plainLabel(toQt(entry.chapter).left(60), "chapter") : nullptr);
        tiles_.push_back(new LevelTile({pack_, &entry.level}, place, levelName(*pack_, place), thumbnails_,
                                       [this, place] { emit levelChosen(place); }));
        if (!entry.hint.empty())
            tiles_.back()->setToolTip(plainToolTip(toQt(entry.hint)));
    }
    columns_ = 0;
    arrangeTiles();
    scroller_->setWidget(shelf);
    title_->setText(pack_->title.empty() ? tr("Untitled pack") : toQt(pack_->title));
}

void LevelPicker::arrangeTiles() {
    const int columns = std::max((width() - 2 * sideMargin) / (LevelTile::tileSize.width() + gap), 1);
    if (grid_ == nullptr || std::exchange(columns_, columns) == columns)
        return;
    while (const QLayoutItem* item = grid_->takeAt(0))
        delete item;
    int row = 0;
    int column = 0;
    for (std::size_t place = 0; place < tiles_.size(); ++place) {
        if (column == columns || (column > 0 && headings_[place] != nullptr)) {
            ++row;
            column = 0;
        }
        if (headings_[place] != nullptr)
            grid_->addWidget(headings_[place], row++, 0, 1, columns);
        grid_->addWidget(tiles_[place], row, column++);
    }
}

void LevelPicker::showRecords(const Records& records) {
    int finished = 0;
    std::array<int, 4> medals{};
    for (std::size_t place = 0; place < tiles_.size(); ++place) {
        const auto best = records.levels.find(pack_->levelHashes[place]);
        tiles_[place]->setBest(best != records.levels.end() ? std::optional(best->second) : std::nullopt);
        if (best != records.levels.end()) {
            ++finished;
            ++medals[static_cast<std::size_t>(best->second.medal)];
        }
    }
    QStringList facts;
    if (!pack_->author.empty())
        facts += tr("by %1").arg(toQt(pack_->author).left(60));
    facts += tr("%1 of %2 finished").arg(finished).arg(tiles_.size());
    if (finished > 0)
        facts += tr("%1 gold, %2 silver, %3 bronze").arg(medals[3]).arg(medals[2]).arg(medals[1]);
    if (const auto run = records.packs.find(pack_->hash);
        run != records.packs.end() && !run->second.splits.empty())
        facts += (run->second.assisted ? tr("all levels in %1, assisted") : tr("all levels in %1"))
                     .arg(timeText(run->second.splits.back()));
    summary_->setText(facts.join("  ·  "));
}

void LevelPicker::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), colours::field);
}

void LevelPicker::resizeEvent(QResizeEvent* /*event*/) {
    arrangeTiles();
}

} // namespace roulis
