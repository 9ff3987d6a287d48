#include "app/race/lobby_screen.h"

#include "app/common/labels.h"
#include "app/common/qt_text.h"
#include "app/play/widgets/side_menu.h"
#include "app/race/race_settings.h"
#include "app/race/race_words.h"
#include "app/race/racer_list.h"
#include "app/race/track_menu.h"
#include "render/folding.h"
#include "render/staging.h"

#include <QGridLayout>
#include <QLabel>

namespace roulis {
namespace {

constexpr int newsMilliseconds = 8000;

QPoint below(const QWidget& widget) {
    return widget.mapToGlobal(widget.rect().bottomLeft());
}

QIcon swatch(RacerColour colour) {
    QPixmap square(32, 32);
    square.fill(racerPaint(colour));
    return square;
}

/// It never widens the panel, whatever a stranger has put in it.
QLabel* clippedLine(const char* name, const char* role) {
    QLabel* label = plainLabel({}, role);
    label->setObjectName(name);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return label;
}

void setElided(QLabel& label, const QString& text) {
    label.ensurePolished();
    label.setText(label.fontMetrics().elidedText(text, Qt::ElideRight, sideMenuWidth));
}

std::size_t serverBots(const Lobby& lobby) {
    return std::ranges::count(lobby.racers, MemberId{0}, &Entrant::member);
}

} // namespace

LobbyScreen::LobbyScreen(RaceLink& link)
    : link_(link), panel_(new QWidget), whereabouts_(plainParagraph({}, "caption")),
      title_(clippedLine("trackTitle", "title")), rules_(plainParagraph({}, "body")),
      racers_(new RacerList("lineUp", false)), spectators_(clippedLine("spectators", "caption")),
      status_(plainParagraph({}, "body")), news_(plainLabel({}, "pill")), trackMenu_(new TrackMenu(this)) {
    setObjectName("lobbyScreen");
    whereabouts_->setObjectName("whereabouts");
    whereabouts_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    whereabouts_->setFocusPolicy(Qt::NoFocus);
    status_->setObjectName("lobbyStatus");
    news_->setObjectName("lobbyNews");
    newsTimer_.setSingleShot(true);
    connect(&newsTimer_, &QTimer::timeout, news_, &QWidget::hide);

    panel_->setFixedWidth(sideMenuWidth);
    auto* column = new QVBoxLayout(panel_);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(4);
    column->addStretch();
    for (QLabel* label : {whereabouts_, title_, rules_})
        column->addWidget(label);
    column->addSpacing(8);
    for (QWidget* part : std::initializer_list<QWidget*>{racers_, spectators_, status_})
        column->addWidget(part);
    column->addSpacing(6);
    column->addLayout(makeChoices());
    column->addStretch();

    auto* page = new QGridLayout(this);
    page->setContentsMargins(sideMenuMargin, 12, sideMenuMargin, 12);
    page->setSizeConstraint(QLayout::SetNoConstraint);
    page->setColumnStretch(1, 1);
    page->addWidget(panel_, 0, 0);
    page->addWidget(news_, 0, 1, Qt::AlignRight | Qt::AlignTop);
}

QLayout* LobbyScreen::makeChoices() {
    main_ = (new MenuButton("ready", {}, [this] { pressMain(); }))->asPrimary();
    colour_ = new MenuButton("colour", {}, [this] { chooseColour(); });
    spectate_ = new MenuButton("spectate", {},
                               [this] { link_.request(Choose{.spectating = !link_.isSpectating()}); });
    track_ = new MenuButton("track", tr("Choose the level…"), [this] { trackMenu_->popup(below(*track_)); });
    kind_ = new MenuButton("kind", {}, [this] { chooseKind(); });
    addBot_ = new MenuButton("addBot", tr("Add a bot"), [this] { changeBots(1); });
    removeBot_ = new MenuButton("removeBot", tr("Remove a bot"), [this] { changeBots(-1); });
    invite_ = new MenuButton("invite", tr("Invite others…"), [this] { emit inviteRequested(); });
    leave_ = new MenuButton("leaveRoom", {}, [this] { emit leaveRequested(); });

    auto* grid = new QGridLayout;
    grid->setSpacing(8);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    grid->addWidget(main_, 0, 0, 1, 2);
    int place = 2;
    for (MenuButton* button : {track_, kind_, addBot_, removeBot_, colour_, spectate_, leave_, invite_}) {
        grid->addWidget(button, place / 2, place % 2);
        ++place;
    }
    return grid;
}

void LobbyScreen::enter(const QString& whereabouts, bool hosting) {
    setWhereabouts(whereabouts);
    invite_->setVisible(hosting);
    leave_->setText(hosting ? tr("Stop hosting") : tr("Leave"));
    level_.reset();
    news_->hide();
}

void LobbyScreen::setWhereabouts(const QString& whereabouts) {
    whereabouts_->setText(whereabouts);
}

void LobbyScreen::showCard(MenuCard* card) {
    setFocusProxy(nullptr);
    card_.show(card);
    panel_->hide();
    news_->hide();
    update();
    emit changed();
}

void LobbyScreen::removeCard() {
    panel_->show();
    setFocusProxy(main_);
    if (isVisible())
        main_->setFocus();
    card_.clear();
    update();
}

void LobbyScreen::tell(const QString& news) {
    news_->ensurePolished();
    news_->setText(news);
    news_->setWordWrap(news_->fontMetrics().horizontalAdvance(news) > sideMenuWidth * 3 / 4);
    news_->setVisible(!card_);
    newsTimer_.start(newsMilliseconds);
}

void LobbyScreen::refresh() {
    if (link_.self() == nullptr)
        return;
    if (const std::shared_ptr<const Course>& course = link_.client()->course())
        level_ = {course, &course->level};
    setElided(*title_, link_.client()->course() ? trackLabel(*level_) : tr("The level is on its way…"));
    rules_->setText(kindRules(link_.lobby().kind));
    status_->setText(statusText());
    refreshLineUp();
    refreshChoices();
    if (card_)
        removeCard();
    emit changed();
}

void LobbyScreen::refreshLineUp() {
    const Lobby& lobby = link_.lobby();
    std::vector<RacerRow> rows;
    for (const Entrant& racer : std::span(lobby.racers).first(std::min(lobby.racers.size(), maxRacers))) {
        const bool isSelf = &racer == link_.self();
        QStringList remarks;
        if (isSelf || racer.isBot)
            remarks += isSelf ? tr("you") : tr("bot");
        if (racer.member == lobby.owner && !racer.isBot)
            remarks += tr("owner");
        const QString readiness = racer.ready ? tr("✓ Ready") : tr("Not ready");
        rows.push_back({.colour = racer.colour,
                        .name = toQt(racer.name),
                        .remark = remarks.join(", "),
                        .status = racer.away     ? tr("Away")
                                  : lobby.racing ? QString()
                                                 : readiness,
                        .isGood = racer.ready,
                        .isMarked = isSelf,
                        .isAbsent = racer.away});
    }
    racers_->setRows(std::move(rows), maxRacers);

    QStringList watching;
    for (const Entrant& spectator : lobby.spectators)
        watching += toQt(spectator.name);
    setElided(*spectators_, watching.isEmpty() ? QString() : tr("Watching: %1").arg(watching.join(", ")));
}

void LobbyScreen::refreshChoices() {
    const Lobby& lobby = link_.lobby();
    const bool spectating = link_.isSpectating();
    if (lobby.racing)
        main_->setText(tr("Go to the race"));
    else if (spectating)
        main_->setText(tr("Take a place"));
    else
        main_->setText(link_.self()->ready ? tr("I am not ready after all") : tr("I am ready"));
    colour_->setText(tr("Colour: %1").arg(colourLabel(link_.self()->colour)));
    spectate_->setText(spectating ? tr("Race next time") : tr("Just watch"));
    kind_->setText(tr("Kind: %1").arg(kindLabel(lobby.kind)));

    const bool arranges = link_.isOwner() && !lobby.racing;
    const auto allow = [this](MenuButton* button, bool allowed) {
        if (!allowed && button->hasFocus())
            main_->setFocus();
        button->setEnabled(allowed);
    };
    allow(track_, arranges);
    allow(kind_, arranges);
    allow(addBot_, arranges && lobby.racers.size() < maxRacers && serverBots(lobby) < maxRacers - 1);
    allow(removeBot_, arranges && serverBots(lobby) > 0);
    allow(colour_, !spectating);
}

QString LobbyScreen::statusText() const {
    const Lobby& lobby = link_.lobby();
    if (link_.state() == RaceClient::State::reconnecting)
        return tr("The connection is lost. Reconnecting…");
    if (lobby.racing)
        return tr("A race is on.");
    if (lobby.racers.size() < 2)
        return link_.isOwner() ? tr("A race needs two. Wait for a guest, or add a bot.")
                               : tr("A race needs two. Waiting for another racer.");
    if (std::ranges::all_of(lobby.racers, &Entrant::ready))
        return tr("Waiting for more players.");
    return tr("The race starts when everyone is ready.");
}

void LobbyScreen::pressMain() {
    const Entrant* self = link_.self();
    if (self == nullptr)
        return;
    if (link_.lobby().racing)
        emit watchRequested();
    else if (!link_.isSpectating())
        link_.request(Choose{.readyFor = self->ready ? 0 : link_.lobby().terms});
    else if (link_.lobby().racers.size() - serverBots(link_.lobby()) < maxRacers)
        link_.request(Choose{.spectating = false});
    else
        tell(tr("Every place is taken."));
}

void LobbyScreen::changeBots(int change) {
    const int bots = std::max(static_cast<int>(serverBots(link_.lobby())) + change, 0);
    link_.request(Arrange{.bots = static_cast<std::uint8_t>(bots)});
}

void LobbyScreen::chooseColour() {
    QMenu& menu = *new QMenu(this);
    menu.setAttribute(Qt::WA_DeleteOnClose);
    for (std::uint8_t number = 0; number < maxRacers; ++number) {
        const auto colour = static_cast<RacerColour>(number);
        QAction* action = menu.addAction(swatch(colour), colourLabel(colour), this, [this, colour] {
            keepFavouriteColour(colour);
            link_.request(Choose{.colour = colour});
        });
        action->setEnabled(std::ranges::none_of(link_.lobby().racers, [&](const Entrant& racer) {
            return racer.colour == colour && racer.member != 0 && &racer != link_.self();
        }));
    }
    menu.popup(below(*colour_));
}

void LobbyScreen::chooseKind() {
    constexpr int kinds = static_cast<int>(RaceKind::regatta) + 1;
    link_.request(Arrange{.kind = static_cast<RaceKind>((static_cast<int>(link_.lobby().kind) + 1) % kinds)});
}

bool LobbyScreen::advance(std::chrono::nanoseconds elapsed) {
    seconds_ += std::chrono::duration<double>(elapsed).count();
    return level_ && !card_ && level_->parameters.scene == Scene::sea;
}

Frame LobbyScreen::frame() {
    Frame frame{.seconds = seconds_};
    if (!level_)
        return frame;
    showLevel(frame, level_);
    frame.sheets = displayedView(*level_);
    if (const Entrant* self = link_.self(); self != nullptr && !link_.isSpectating())
        frame.marbles.front().paint = marblePaint(self->colour);
    frame.camera = besideSideMenu({.yawDegrees = -10, .pitchDegrees = 56}, *level_, size());
    return frame;
}

void LobbyScreen::paintEvent(QPaintEvent* /*event*/) {
    if (!card_)
        shadeSideMenu(*this, 1);
}

} // namespace roulis
