#include "app/editor/panels/gallery_panel.h"

#include "app/common/actions.h"
#include "app/editor/board_space.h"
#include "core/level/model/sketched_level.h"
#include "core/level/model/walls.h"
#include "core/maze/difficulty.h"
#include "core/maze/routes.h"
#include "core/maze/sheets.h"

#include <QHBoxLayout>
#include <QListWidget>
#include <QPainter>
#include <QToolButton>
#include <cmath>

namespace roulis {
namespace {

constexpr int pictureSide = 104;
constexpr int placeWidth = pictureSide + 14;

struct Thumbnail {
    QImage picture;
    double difficulty = 0;
};

QPointF pointOf(Vec2 point) {
    return {point.x, point.y};
}

Thumbnail thumbnailOf(const Level& level, int pixels) {
    const CellGraph& graph = level.graph();
    const Level lattice = latticeLevel(level).value_or(level);
    const std::vector<CellId> route = doorRoute(lattice);
    Thumbnail made{QImage(pixels, pixels, QImage::Format_RGB32), difficultyOf(lattice.maze, route)};
    made.picture.fill(QColor(0xEE, 0xDF, 0xC4));
    QPainter painter(&made.picture);
    painter.setRenderHint(QPainter::Antialiasing);
    // A row of floors would be too small, so they are set in a square.
    const int floors = graph.sheets().floors;
    const int columns = static_cast<int>(std::ceil(std::sqrt(floors)));
    const Vec2 pitch = boundsOfFloor(graph, 0).size() * 1.08;
    const auto placeOf = [&](Vec2 point) {
        const int floor = floorAt(graph, point);
        const Vec2 own = floor == 0 ? point : point - sheetOrigin(graph, floor);
        return own + Vec2(floor % columns, floor / columns) * pitch;
    };
    Box bounds = boundsOfFloor(graph, 0);
    bounds.max += Vec2(columns - 1, (floors - 1) / columns) * pitch;
    const double scale = 0.93 * pixels / std::max(bounds.size().x, bounds.size().y);
    painter.translate(pixels / 2.0, pixels / 2.0);
    painter.scale(scale, -scale);
    painter.translate(-pointOf(bounds.centre()));
    const auto drawLine = [&](Vec2 from, Vec2 to) {
        painter.drawLine(pointOf(placeOf(from)), pointOf(placeOf(to)));
    };

    if (scale > 1.5) { // Any finer, and the walls are only a grey that hides the route.
        painter.setPen(
            QPen(QColor(0x4A, 0x2F, 0x1A), std::max(0.12, 0.6 / scale), Qt::SolidLine, Qt::RoundCap));
        for (const Stretch& wall : Walls(level).all())
            if (!isUnderBridge(graph, wall.cell) || !graph.edge(wall.edge).onOutline())
                drawLine(wall.line.from, wall.line.to);
    }
    painter.setPen(QPen(QColor(20, 110, 235), std::max(0.2, 1.4 / scale), Qt::SolidLine, Qt::RoundCap));
    for (const LineRun& run : routeRuns(lattice.maze, route))
        for (std::size_t at = 1; at < run.points.size() && !isUnderBridge(lattice.graph(), run.cell); ++at)
            drawLine(run.points[at - 1], run.points[at]);
    return made;
}

} // namespace

GalleryPanel::GalleryPanel(Remaker& remaker) : remaker_(remaker), list_(new QListWidget) {
    list_->setObjectName("gallery");
    list_->setAccessibleName(tr("Neighbouring seeds"));
    list_->setViewMode(QListView::IconMode);
    list_->setMovement(QListView::Static);
    list_->setWrapping(false);
    list_->setFrameShape(QFrame::NoFrame);
    list_->setIconSize({pictureSide, pictureSide});
    list_->setGridSize({placeWidth, pictureSide + 2 * fontMetrics().lineSpacing() + 12});
    list_->setFixedHeight(list_->gridSize().height() + 4);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    const auto arrow = [this](const ActionLook& look, auto turn) {
        auto* button = new QToolButton;
        button->setDefaultAction(makeAction(this, look, turn));
        button->setAutoRaise(true);
        return button;
    };
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(arrow({"earlierSeeds", tr("Earlier Seeds"), "previous"}, [this] {
        turnTo(first_->seed - std::min<std::uint64_t>(first_->seed, placeCount()));
    }));
    row->addWidget(list_);
    row->addWidget(
        arrow({"laterSeeds", tr("Later Seeds"), "next"}, [this] { turnTo(first_->seed + placeCount()); }));

    const auto pick = [this](const QListWidgetItem* item) {
        remaker_.setSeed(first_->seed + list_->row(item));
    };
    connect(list_, &QListWidget::itemClicked, this, pick);
    connect(list_, &QListWidget::itemActivated, this, pick);
    connect(&remaker, &Remaker::recipeChanged, this, &GalleryPanel::followRecipe);
    connect(&remaker, &Remaker::lockedCellsChanged, this, [this] {
        if (isVisible() && first_)
            drawPicture(0);
    });
}

void GalleryPanel::showEvent(QShowEvent* /*event*/) {
    list_->clear(); // Its pictures may be out of date.
    followRecipe();
}

void GalleryPanel::resizeEvent(QResizeEvent* /*event*/) {
    followRecipe();
}

void GalleryPanel::followRecipe() {
    if (!isVisible())
        return;
    list_->setGridSize({std::max(list_->width() / placeCount() - 1, placeWidth), list_->gridSize().height()});
    // The row stays as it is while the seed is one of those in it, so that a click moves no picture.
    Recipe recipe = remaker_.recipe();
    const std::uint64_t seed = std::exchange(recipe.seed, first_ ? first_->seed : 0);
    const auto places = static_cast<std::uint64_t>(placeCount());
    if (recipe == first_ && list_->count() == placeCount() && seed - first_->seed < places)
        markCurrent();
    else
        turnTo(seed - std::min(seed, places / 2));
}

void GalleryPanel::turnTo(std::uint64_t firstSeed) {
    first_ = remaker_.recipe();
    first_->seed = firstSeed;
    QPixmap blank(pictureSide, pictureSide);
    blank.fill(Qt::transparent);
    list_->clear();
    for (int place = 0; place < placeCount(); ++place)
        new QListWidgetItem(blank, tr("Seed %1\n…").arg(firstSeed + place), list_);
    markCurrent();
    drawPicture(0);
}

void GalleryPanel::drawPicture(int place) {
    const std::uint64_t seed = first_->seed + place;
    job_.start(
        [trial = remaker_.trial(seed),
         pixels = qRound(pictureSide * devicePixelRatioF())](Progress& progress) {
            const Result<Level> level = trial(progress);
            return level ? thumbnailOf(*level, pixels) : Thumbnail{};
        },
        [this, place, seed](const Thumbnail& made) {
            if (made.picture.isNull())
                return; // The document reports what is wrong with the recipe.
            QIcon icon(QPixmap::fromImage(made.picture));
            icon.addPixmap(QPixmap::fromImage(made.picture), QIcon::Selected);
            QListWidgetItem& item = *list_->item(place);
            item.setIcon(icon);
            item.setText(tr("Seed %1\ndifficulty %L2").arg(seed).arg(made.difficulty, 0, 'f', 1));
            if (place + 1 < list_->count())
                drawPicture(place + 1);
        });
}

void GalleryPanel::markCurrent() {
    const std::uint64_t place = remaker_.recipe().seed - first_->seed;
    list_->setCurrentRow(place < static_cast<std::uint64_t>(list_->count()) ? static_cast<int>(place) : -1);
}

int GalleryPanel::placeCount() const {
    return std::max(list_->width() / placeWidth, 1);
}

} // namespace roulis
