#include "app/play/menus/home_screen.h"

#include "app/common/labels.h"
#include "app/common/style.h"
#include "app/play/input/play_settings.h"
#include "app/play/modes/round.h"
#include "app/play/open_sea/sea_art.h"
#include "app/play/widgets/menu_button.h"
#include "app/play/widgets/score_art.h"
#include "app/play/widgets/side_menu.h"
#include "core/game/pilot/proof.h"
#include "core/level/making/generate.h"
#include "core/level/making/scatter.h"

#include <QGridLayout>
#include <QLabel>
#include <QPainter>

namespace roulis {
namespace {

Level showpiece() {
    Level level = *generateLevel({.tiling = "hex", .width = 8, .height = 8, .seed = 7, .braid = 0.3});
    scatterItems(level, {.seed = 3});
    return level;
}

/// One of the two large choices: a picture over a name and a line about it. It shrinks in a short window.
class LargeChoice : public MenuButton {
public:
    LargeChoice(const QString& name, const QString& icon, const QString& title, const QString& line,
                std::function<void()> chosen)
        : MenuButton(name, {}, std::move(chosen)), icon_(gameIcon(icon)) {
        setAccessibleName(title);
        setAccessibleDescription(line);
        setPictureHeight(tallest);
        setMinimumHeight(shortest);
        setSizePolicy(sizePolicy().horizontalPolicy(), QSizePolicy::Maximum);
    }

    QSize sizeHint() const override { return {MenuButton::sizeHint().width(), tallest}; }

protected:
    void paintEvent(QPaintEvent* event) override {
        MenuButton::paintEvent(event);
        QPainter painter(this);
        const int side = std::min(height() - wordsHeight - 16, 56);
        const int top = (height() - side - wordsHeight) / 2;
        icon_.paint(&painter, QRect((width() - side) / 2, top, side, side));
        painter.setPen(property("role").isValid() ? colours::field : colours::text);
        painter.setFont(gameFont(30, QFont::Bold));
        painter.drawText(QRect(0, top + side + 6, width(), 42), Qt::AlignCenter, accessibleName());
        painter.setFont(gameFont(14));
        painter.drawText(rect().adjusted(18, top + side + 54, -18, 0), Qt::AlignHCenter | Qt::TextWordWrap,
                         accessibleDescription());
    }

private:
    static constexpr int tallest = 196;
    static constexpr int shortest = 140;
    static constexpr int wordsHeight = 96;

    QIcon icon_;
};

/// A lighthouse beside a name and a line about it.
class OpenSeaChoice : public MenuButton {
public:
    OpenSeaChoice(const QString& title, const QString& line, std::function<void()> chosen)
        : MenuButton("openSea", {}, std::move(chosen)) {
        setAccessibleName(title);
        setAccessibleDescription(line);
        setProperty("role", "sea");
        setPictureHeight(64);
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        MenuButton::paintEvent(event);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        paintLighthouse(painter, {46, height() / 2.0}, 44, true);
        painter.setPen(colours::text);
        painter.setFont(gameFont(21, QFont::Bold));
        painter.drawText(QRect(90, 6, width() - 96, 30), Qt::AlignVCenter, accessibleName());
        painter.setFont(gameFont(14));
        painter.drawText(QRect(90, 35, width() - 96, 22), Qt::AlignVCenter, accessibleDescription());
    }
};

} // namespace

HomeScreen::HomeScreen() : strapline_(plainLabel({}, "name")), run_(World(showpiece())) {
    setObjectName("homeScreen");
    MenuButton* play =
        (new LargeChoice("campaign", "play-dark", tr("Play"), tr("Tilt the board, and beat the clock"),
                         [this] { emit campaignChosen(); }))
            ->asPrimary();
    auto* choices = new QGridLayout;
    choices->setSpacing(10);
    choices->addWidget(play, 0, 0);
    choices->addWidget(new LargeChoice("design", "wall", tr("Design"),
                                       tr("Make a maze to play, print or cut"),
                                       [this] { emit designChosen(); }),
                       0, 1);
    choices->addWidget(new OpenSeaChoice(tr("The open sea"), tr("Sail a raft, and light five lighthouses"),
                                         [this] { emit openSeaChosen(); }),
                       1, 0, 1, 2);
    auto* games = new QHBoxLayout;
    games->addWidget(new MenuButton("endless", tr("Endless"), [this] { emit endlessChosen(); }));
    games->addWidget(new MenuButton("daily", tr("Daily maze"), [this] { emit dailyChosen(); }));
    games->addWidget(new MenuButton("labyrinth", tr("60 holes"), [this] { emit labyrinthChosen(); }));
    choices->addLayout(games, 2, 0, 1, 2);
    choices->addWidget(new MenuButton("host", tr("Host a race"), [this] { emit hostChosen(); }), 3, 0);
    choices->addWidget(new MenuButton("join", tr("Join a race…"), [this] { emit joinChosen(); }), 3, 1);
    choices->addWidget(new MenuButton("code", tr("Enter a share code…"), [this] { emit codeChosen(); }), 4,
                       0);
    choices->addWidget(new MenuButton("homeSettings", tr("Settings…"), [this] { emit settingsChosen(); }), 4,
                       1);
    choices->setColumnMinimumWidth(0, sideMenuWidth / 2 - 5);
    choices->setColumnMinimumWidth(1, sideMenuWidth / 2 - 5);
    setFocusProxy(play);

    auto* menu = new QVBoxLayout;
    menu->addStretch(2);
    menu->addWidget(plainLabel("Roulis", "logo"));
    strapline_->setObjectName("strapline");
    menu->addWidget(strapline_);
    menu->addSpacing(12);
    menu->addLayout(choices);
    menu->addStretch(3);
    auto* page = new QHBoxLayout(this);
    page->setContentsMargins(sideMenuMargin, 8, 0, 8);
    page->setSizeConstraint(QLayout::SetNoConstraint);
    page->addLayout(menu);
    page->addStretch();

    proving_.start(
        [course = run_.world().course](Progress& progress) { return prove(course->level, &progress); },
        [this](Proof proof) { inputs_ = std::move(proof.inputs); });
}

void HomeScreen::showRecords(const Records& records) {
    QStringList feats;
    if (const int streak = dailyStreak(records, dayNumber(QDateTime::currentDateTimeUtc().date()));
        streak > 0)
        feats += tr("Daily streak: %L1").arg(streak);
    if (records.endlessScore > 0)
        feats += tr("Endless: %L1").arg(records.endlessScore);
    strapline_->setText(feats.isEmpty() ? tr("Marble mazes on a tilting board") : feats.join("  ·  "));
}

bool HomeScreen::advance(std::chrono::nanoseconds elapsed) {
    if (isStill_)
        return false;
    const double seconds = std::chrono::duration<double>(elapsed).count();
    seconds_ += seconds;
    if (!inputs_.empty())
        run_.advance(elapsed,
                     [this](const World& world) { return inputs_[static_cast<std::size_t>(world.tick)]; });
    secondsSinceWin_ = run_.world().isOver() ? secondsSinceWin_ + seconds : 0;
    if (secondsSinceWin_ > 4)
        run_ = LiveRun(World(run_.world().course));
    return true;
}

Frame HomeScreen::frame() {
    Frame frame{.seconds = seconds_};
    run_.show(frame);
    frame.board = blend(Pose{}, frame.board, 0.35); // The full tilt would be restless behind a menu.
    if (run_.world().isOver())
        frame.secondsSinceWin = secondsSinceWin_;

    frame.camera = besideSideMenu({.yawDegrees = -14 + 9 * std::sin(seconds_ / 7), .pitchDegrees = 54},
                                  *frame.level, size());
    return frame;
}

/// The settings may have changed while a dialog had the focus.
bool HomeScreen::event(QEvent* event) {
    if (event->type() == QEvent::Show || event->type() == QEvent::WindowActivate) {
        isStill_ = loadPlaySettings().reducedMotion;
        emit changed();
    }
    return GameScreen::event(event);
}

void HomeScreen::paintEvent(QPaintEvent* /*event*/) {
    shadeSideMenu(*this, 0.6);
}

} // namespace roulis
