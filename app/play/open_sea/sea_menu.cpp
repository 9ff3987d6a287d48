#include "app/play/open_sea/sea_menu.h"

#include "app/common/labels.h"
#include "app/play/open_sea/sea_art.h"
#include "app/play/widgets/side_menu.h"
#include "app/viewport/tilt_settings.h"
#include "render/open_sea/show.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QSettings>

namespace roulis {
namespace {

constexpr auto botCrewKey = "play/seaBots";
constexpr std::size_t mostGamesOffered = 3;

World seaMenuScenery() {
    Parameters evening;
    evening.windMetresPerSecond = 4;
    evening.skyHour = 17.2;
    evening.clouds = 0.35;
    return openSeaWorld(std::make_shared<Archipelago>(makeCrossing(evening)));
}

} // namespace

std::size_t storedBotCrew() {
    return static_cast<std::size_t>(storedNumber(botCrewKey, 0, 0, maxCrew - 1));
}

SeaMenu::SeaMenu()
    : scenery_({seaMenuScenery()}), menu_(new QWidget), best_(plainLabel({}, "caption")),
      games_(new QGridLayout), choices_(new QGridLayout),
      crew_(new MenuButton("botCrew", {}, [this] { cycleCrew(); })) {
    setObjectName("seaMenu");
    for (QGridLayout* grid : {games_, choices_})
        grid->setSpacing(10);
    choices_->setColumnStretch(0, 1);
    choices_->setColumnStretch(1, 1);
    addChoice("chooseSeed", tr("Choose a seed…"), [this] { emit seedChosen(); });
    choices_->addWidget(crew_, 0, 1);
    describeCrew();

    menu_->setFixedWidth(sideMenuWidth);
    auto* column = new QVBoxLayout(menu_);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(10);
    column->addStretch(2);
    column->addWidget(plainLabel(tr("The open sea"), "headline"));
    column->addWidget(plainParagraph(
        tr("Five lighthouses have gone dark. Launch a raft, sail from island to island, and light them all."),
        "body"));
    column->addWidget(best_);
    column->addSpacing(8);
    column->addLayout(games_);
    column->addLayout(choices_);
    column->addWidget(new MenuButton("leaveSea", tr("Main menu"), [this] { emit backRequested(); }));
    column->addStretch(3);
    auto* page = new QGridLayout(this);
    page->setContentsMargins(sideMenuMargin, 8, sideMenuMargin, 8);
    page->setSizeConstraint(QLayout::SetNoConstraint);
    page->addWidget(menu_, 0, 0, Qt::AlignLeft);
}

void SeaMenu::addChoice(const QString& name, const QString& text, std::function<void()> chosen) {
    const int place = choices_->count();
    choices_->addWidget(new MenuButton(name, text, std::move(chosen)), place / 2, place % 2);
}

void SeaMenu::offer(std::span<const SavedSeas::Summary> saved, const QString& best) {
    best_->setText(best);
    best_->setVisible(!best.isEmpty());
    setFocusProxy(nullptr);
    while (const std::unique_ptr<QLayoutItem> item{games_->takeAt(0)})
        delete item->widget();
    const auto add = [this](MenuButton* button) {
        games_->addWidget(games_->count() == 0 ? button->asPrimary() : button, games_->count(), 0);
    };
    for (const SavedSeas::Summary& game : saved.first(std::min(saved.size(), mostGamesOffered)))
        add(new MenuButton(games_->count() == 0 ? "continueSea" : "continueOlderSea",
                           tr("Continue %1 · %2 of %3 lit · %4")
                               .arg(fontMetrics().elidedText(QString::number(game.seed), Qt::ElideMiddle, 80))
                               .arg(game.lit)
                               .arg(maxLighthouses)
                               .arg(clockText(game.ticks)),
                           [this, seed = game.seed] { emit resumeChosen(seed); }));
    add(new MenuButton("newSea", tr("New archipelago"), [this] { emit newChosen(); }));
    dropQuestion();
}

void SeaMenu::ask(MenuCard* question) {
    setFocusProxy(nullptr);
    question_.show(question, Qt::AlignLeft | Qt::AlignVCenter);
    menu_->hide();
}

void SeaMenu::dropQuestion() {
    question_.clear();
    menu_->show();
    QWidget* first = games_->itemAt(0)->widget();
    first->show();
    setFocusProxy(first);
    if (isVisible())
        setFocus();
}

void SeaMenu::cycleCrew() {
    // None, one, three, and then all seven.
    const std::size_t bots = storedBotCrew();
    QSettings().setValue(botCrewKey,
                         static_cast<int>(bots == maxCrew - 1 ? 0 : std::min(2 * bots + 1, maxCrew - 1)));
    describeCrew();
}

void SeaMenu::describeCrew() {
    const std::size_t bots = storedBotCrew();
    crew_->setText(bots == 0 ? tr("Bot crew: none") : tr("Bot crew: %1").arg(bots));
}

bool SeaMenu::advance(std::chrono::nanoseconds elapsed) {
    scenery_.advance(elapsed, [](const World& /*world*/) { return Input{}; });
    scenery_.takeEvents();
    return true;
}

Frame SeaMenu::frame() {
    const World& world = scenery_.shown();
    Frame frame;
    showOpenSea(frame, world, scenery_.seconds(), 0);
    const Vec2 raft = raftCalledBy(world, 0)->place();
    const Vec2 way = Vec2(world.sea.isles->islands.front().lighthouse->tower) - raft;
    // The raft and the lighthouse share the room that the menu leaves.
    const double halfView = std::max(height(), 1) / 2.0;
    const double room = std::max(width() - sideMenuMargin - sideMenuWidth, 200);
    const auto fromMiddle = [&](double share) { return (width() / 2.0 - (1 - share) * room) / halfView; };
    frame.camera = {.target = {raft, 3.4},
                    .distance = 19 * std::max(1.8 * halfView / room, 1.0),
                    .pitchDegrees = 2,
                    .fieldOfViewDegrees = 42};
    const double aside = std::atan(fromMiddle(0.72) * frame.camera.halfHeight() / frame.camera.distance);
    frame.camera.yawDegrees = glm::degrees(std::atan2(-way.x, way.y) + aside);
    frame.camera.target -= frame.camera.right() * (fromMiddle(0.33) * frame.camera.halfHeight());
    return frame;
}

void SeaMenu::paintEvent(QPaintEvent* /*event*/) {
    shadeSideMenu(*this, 0.6);
}

void SeaMenu::keyPressEvent(QKeyEvent* event) {
    if (question_ && event->key() == Qt::Key_Escape)
        dropQuestion();
    else
        GameScreen::keyPressEvent(event);
}

} // namespace roulis
