#include "app/play/menus/marble_screen.h"

#include "app/common/labels.h"
#include "app/common/style.h"
#include "app/play/input/play_settings.h"
#include "app/play/menus/chart_drawing.h"
#include "app/play/menus/earnings_tally.h"
#include "app/play/widgets/menu_button.h"
#include "app/play/widgets/score_art.h"
#include "app/play/widgets/side_menu.h"
#include "core/level/making/generate.h"
#include "render/passes/models.h"
#include "render/staging.h"

#include <QApplication>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>

namespace roulis {

class MarbleChoice : public MenuButton {
public:
    MarbleChoice(const MarblePrize& offered, std::function<void()> chosen)
        : MenuButton(offered.key, {}, std::move(chosen)), prize(offered) {
        setAccessibleName(prize.name());
        setMinimumWidth(sideMenuWidth / 2 - 5);
        setPictureHeight(60);
    }

    const MarblePrize& prize;
    bool isOpen = false;
    bool isInUse = false;

protected:
    void paintEvent(QPaintEvent* event) override {
        MenuButton::paintEvent(event);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const MarbleSkin skin = prize.skin.value_or(MarbleSkin{{}, {244, 239, 230}, {212, 22, 28}});
        const QRectF ball(10, 11, 38, 38);
        painter.setPen(Qt::NoPen);
        painter.setOpacity(isOpen ? 1 : 0.35);
        painter.setBrush(QColor(skin.body.red, skin.body.green, skin.body.blue));
        painter.drawEllipse(ball);
        painter.setBrush(QColor(skin.veins.red, skin.veins.green, skin.veins.blue));
        for (const int degrees : {20, 200})
            painter.drawChord(ball, degrees * 16, 125 * 16);
        QRadialGradient shine(ball.center() - QPointF(7, 8), 32);
        shine.setStops(
            {{0, QColor(255, 255, 255, 200)}, {0.3, QColor(255, 255, 255, 0)}, {1, QColor(0, 0, 0, 130)}});
        painter.setBrush(shine);
        painter.drawEllipse(ball);
        painter.setOpacity(1);
        if (!isOpen)
            paintPadlock(painter, ball.center(), 20);
        painter.setPen(isInUse ? colours::accent : colours::text);
        painter.setFont(gameFont(15, QFont::Bold));
        painter.drawText(QRect(58, 9, width() - 62, 22), Qt::AlignVCenter, accessibleName());
        painter.setPen(isInUse ? colours::accent : colours::quietText);
        painter.setFont(gameFont(12));
        painter.drawText(QRect(58, 31, width() - 62, 20), Qt::AlignVCenter, accessibleDescription());
    }
};

MarbleScreen::MarbleScreen()
    : stand_(std::make_shared<Level>(*generateLevel({.tiling = "hex", .width = 4, .height = 4, .seed = 2}))),
      tally_(new EarningsTally) {
    setObjectName("marbleScreen");
    auto* grid = new QGridLayout;
    grid->setSpacing(8);
    for (const MarblePrize& prize : marblePrizes()) {
        const auto at = static_cast<int>(choices_.size());
        choices_.push_back(new MarbleChoice(prize, [this, &prize] { choose(prize); }));
        grid->addWidget(choices_.back(), at / 2, at % 2);
    }
    auto* heading = new QHBoxLayout;
    heading->addWidget(plainLabel(tr("Marbles"), "title"), 1);
    heading->addWidget(tally_);
    auto* menu = new QVBoxLayout;
    menu->addStretch();
    menu->addLayout(heading);
    menu->addWidget(plainLabel(tr("They all roll alike. What you earn on any level counts."), "caption"));
    menu->addLayout(grid);
    menu->addWidget(new MenuButton("marblesBack", tr("Back"), [this] { emit backRequested(); }));
    menu->addStretch();
    auto* page = new QHBoxLayout(this);
    page->setContentsMargins(sideMenuMargin / 2, 8, 0, 8);
    page->setSizeConstraint(QLayout::SetNoConstraint);
    page->addLayout(menu);
    page->addStretch();
    connect(qApp, &QApplication::focusChanged, this, &Mode::changed);
}

void MarbleScreen::setEarnings(const Earnings& earnings) {
    earnings_ = earnings;
    tally_->setEarnings(earnings);
    const PlaySettings settings = loadPlaySettings();
    isStill_ = settings.reducedMotion;
    for (MarbleChoice* choice : choices_) {
        choice->isOpen = covers(earnings, choice->prize.price);
        choice->isInUse = &choice->prize == &marblePrize(settings.marble);
        const QString state = choice->isInUse ? tr("In use") : tr("Yours");
        choice->setAccessibleDescription(choice->isOpen ? state : priceText(choice->prize.price, earnings));
        if (choice->isInUse)
            setFocusProxy(choice);
    }
    update();
}

void MarbleScreen::choose(const MarblePrize& prize) {
    if (!covers(earnings_, prize.price))
        return;
    PlaySettings settings = loadPlaySettings();
    settings.marble = prize.key;
    savePlaySettings(settings);
    setEarnings(earnings_);
}

bool MarbleScreen::advance(std::chrono::nanoseconds elapsed) {
    seconds_ += isStill_ ? 0 : std::chrono::duration<double>(elapsed).count();
    return !isStill_;
}

Frame MarbleScreen::frame() {
    Frame frame;
    showLevel(frame, stand_);
    MarbleView& marble = frame.marbles.front();
    marble.pose.rotation = turnAbout(normalize(Vec3(0.5, 0.2, 1)), seconds_ + 1);
    for (const MarbleChoice* choice : choices_)
        if (choice->hasFocus() || (choice->isInUse && !marble.skin && !choices_.front()->hasFocus()))
            marble.skin = choice->prize.skin;
    const double menuShare = std::min((sideMenuWidth + sideMenuMargin / 2.0) / std::max(width(), 1), 0.7);
    frame.camera = {.target = marble.pose.position, .distance = 3.4, .pitchDegrees = 58};
    frame.camera.target -= frame.camera.right() * (frame.camera.halfHeight() * aspect() * menuShare);
    return frame;
}

void MarbleScreen::paintEvent(QPaintEvent* /*event*/) {
    shadeSideMenu(*this, 0.6);
}

} // namespace roulis
