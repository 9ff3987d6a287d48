#include "app/play/arcade.h"

#include "app/common/wait_for.h"
#include "app/play/input/pad_navigation.h"
#include "app/play/input/settings_dialog.h"
#include "app/play/menus/home_screen.h"
#include "app/play/menus/marble_screen.h"
#include "app/play/replays/replay_files.h"
#include "app/play/widgets/outcome.h"
#include "app/viewport/board_view.h"
#include "core/level/making/share_code.h"

#include <QApplication>
#include <QClipboard>
#include <QInputDialog>
#include <QMessageBox>
#include <QRandomGenerator>

namespace roulis {

Arcade::Arcade(BoardView& view)
    : QObject(&view), view_(view), store_(playerFolder()), session_(view, store_, speaker_, gamepad_),
      viewer_(speaker_) {
    connect(&gamepad_, &Gamepad::pressed, this, &Arcade::routePad);
    connect(&gamepad_, &Gamepad::handled, this, [this] {
        if (QApplication::activeWindow() != nullptr)
            waker_.stir();
    });
    connect(
        &store_, &ProgressStore::trouble, this,
        [this](const QString& headline, const QString& details) { showWarning(window(), headline, details); },
        Qt::QueuedConnection);

    connect(&session_, &PlaySession::leaveRequested, this, &Arcade::leave);
    connect(&session_, &PlaySession::settingsRequested, this, &Arcade::showSettings);
    connect(&session_, &PlaySession::shareRequested, this, &Arcade::copyShareCode);
    connect(&session_, &PlaySession::watchRequested, this, [this](const Replay& replay) {
        watch(replay);
        watchingOwnRun_ = true;
    });

    connect(&viewer_, &ReplayScreen::raceRequested, this, &Arcade::raceWatchedRun);
    connect(&viewer_, &ReplayScreen::saveRequested, this, &Arcade::saveWatchedRun);
    connect(&viewer_, &ReplayScreen::backRequested, this, [this] {
        if (watchingOwnRun_)
            view_.setMode(&session_.screen());
        else
            leave();
    });

    connect(&picker_, &LevelPicker::backRequested, this, &Arcade::showHome);
    connect(&picker_, &LevelPicker::levelChosen, this,
            [this](std::size_t place) { play(packRound(picker_.pack(), place)); });
    connect(&picker_, &LevelPicker::marblesChosen, this, &Arcade::showMarbles);
    connect(&picker_, &LevelPicker::otherPackChosen, this,
            [this] { picker_.pack() == campaign_ ? showClassics() : showCampaign(); });
    connect(&picker_, &LevelPicker::packRunChosen, this, [this] {
        markWayOut();
        session_.runPack(picker_.pack());
    });
}

Arcade::~Arcade() = default;

QWidget* Arcade::window() const {
    return view_.window();
}

void Arcade::showHome() {
    if (!home_) {
        home_ = std::make_unique<HomeScreen>();
        connect(home_.get(), &HomeScreen::campaignChosen, this, &Arcade::showCampaign);
        connect(home_.get(), &HomeScreen::designChosen, this, &Arcade::designRequested);
        connect(home_.get(), &HomeScreen::openSeaChosen, this, &Arcade::showOpenSea);
        connect(home_.get(), &HomeScreen::endlessChosen, this, &Arcade::playEndless);
        connect(home_.get(), &HomeScreen::dailyChosen, this, &Arcade::playDaily);
        connect(home_.get(), &HomeScreen::labyrinthChosen, this, &Arcade::playLabyrinth);
        connect(home_.get(), &HomeScreen::hostChosen, this, &Arcade::hostRequested);
        connect(home_.get(), &HomeScreen::joinChosen, this, &Arcade::joinRequested);
        connect(home_.get(), &HomeScreen::codeChosen, this, &Arcade::askForCode);
        connect(home_.get(), &HomeScreen::settingsChosen, this, &Arcade::showSettings);
    }
    store_.refresh();
    home_->showRecords(store_.records());
    view_.setMode(home_.get());
}

SeaGames& Arcade::openSea() {
    if (!openSea_) {
        openSea_ = std::make_unique<SeaGames>(view_, store_, speaker_, gamepad_);
        connect(openSea_.get(), &SeaGames::leaveRequested, this, &Arcade::showHome);
        connect(openSea_.get(), &SeaGames::settingsRequested, this, &Arcade::showSettings);
        emit openSeaMade();
    }
    return *openSea_;
}

void Arcade::showCampaign() {
    showBuiltIn(campaign_, loadCampaign);
}

void Arcade::showClassics() {
    showBuiltIn(classics_, loadClassics);
}

void Arcade::showBuiltIn(SharedPack& kept, Result<Pack> (*load)()) {
    if (!kept) {
        std::optional<Pack> pack = valueOrTell(window(), tr("The campaign cannot be opened."),
                                               waitFor(window(), tr("Opening the campaign…"),
                                                       [load](Progress& /*progress*/) { return load(); }));
        if (!pack)
            return;
        kept = std::make_shared<PlayablePack>(std::move(*pack));
    }
    showPack(kept);
}

void Arcade::showPack(const SharedPack& pack) {
    store_.refresh();
    picker_.setPack(pack, store_.records(),
                    pack == campaign_   ? tr("Classics")
                    : pack == classics_ ? tr("Campaign")
                                        : QString());
    view_.setMode(&picker_);
}

void Arcade::showMarbles() {
    if (!marbles_) {
        marbles_ = std::make_unique<MarbleScreen>();
        connect(marbles_.get(), &MarbleScreen::backRequested, this, [this] { view_.setMode(&picker_); });
    }
    marbles_->setEarnings(earningsOf(store_.records()));
    view_.setMode(marbles_.get());
}

void Arcade::playPack(Pack pack) {
    if (pack.levels.empty()) {
        showError(window(), tr("The pack cannot be played."), tr("It has no levels."));
        return;
    }
    showPack(std::make_shared<PlayablePack>(std::move(pack)));
    play(packRound(picker_.pack(), picker_.pack()->firstUnfinished(store_.records())));
}

void Arcade::markWayOut() {
    const Mode* mode = view_.mode();
    if (openSea_ && (mode == &openSea_->menu() || mode == &openSea_->screen()))
        setWayOut(Place::home);
    else if (qobject_cast<const RunScreen*>(mode) == nullptr)
        setWayOut(mode == &picker_ ? Place::picker : mode == home_.get() ? Place::home : Place::editor);
}

void Arcade::setWayOut(Place place) {
    wayOut_ = place;
    const std::array names{tr("Back to the editor"), tr("Main menu"), tr("Levels")};
    session_.setWayOut(names[static_cast<std::size_t>(place)]);
}

void Arcade::leave() {
    if (wayOut_ == Place::picker) {
        showPack(picker_.pack());
        if (const Round& last = session_.round(); last.pack == picker_.pack())
            picker_.turnTo(store_.best(last.pack->levelHashes[last.place])
                               ? levelAfter(*last.pack, last.place).value_or(last.place)
                               : last.place);
    } else if (wayOut_ == Place::home) {
        showHome();
    } else {
        emit designRequested();
    }
}

void Arcade::play(const Round& round) {
    markWayOut();
    if (round.origin == Round::Origin::design || round.origin == Round::Origin::trial)
        setWayOut(Place::editor);
    session_.play(round);
}

void Arcade::playEndless() {
    play(endlessRound({QRandomGenerator::global()->generate()}));
}

void Arcade::playDaily() {
    play(dailyRound(QDateTime::currentDateTimeUtc().date()));
}

void Arcade::playLabyrinth() {
    play(labyrinthRound());
}

void Arcade::askForCode() {
    markWayOut();
    auto* dialog = new QInputDialog(window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Share Code"));
    dialog->setLabelText(tr("Type or paste the code. Case, spaces and dashes do not matter."));
    dialog->setOkButtonText(tr("Play"));
    dialog->setTextValue(lastCode_); // After a typing mistake, only that needs mending.
    connect(
        dialog, &QInputDialog::textValueSelected, this,
        [this](const QString& code) { lastCode_ = session_.play(codeRound(code)) ? QString() : code; },
        Qt::QueuedConnection);
    dialog->open();
}

void Arcade::copyShareCode(const std::shared_ptr<const Level>& level) {
    const std::optional<std::string> code =
        valueOrTell(window(), tr("This level has no share code. Send its file instead."),
                    waitFor(window(), tr("Making the code…"),
                            [level](Progress& progress) { return shareCode(*level, &progress); }));
    if (!code)
        return;
    QApplication::clipboard()->setText(toQt(*code));
    auto* box = new QMessageBox(QMessageBox::NoIcon, tr("Share Code"),
                                toQt(*code) + "\n\n" +
                                    tr("It is on the clipboard. Anyone who enters it gets this maze."),
                                QMessageBox::Ok, window());
    box->setTextInteractionFlags(Qt::TextSelectableByMouse);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

void Arcade::watch(const Replay& replay) {
    auto player = waitFor(window(), tr("Setting up the replay…"),
                          [replay](Progress& /*progress*/) { return ReplayPlayer(replay); });
    if (!player)
        return;
    markWayOut();
    watchingOwnRun_ = false;
    view_.setMode(&viewer_);
    viewer_.watch(std::move(*player));
}

void Arcade::watchSea(SeaFilm film) {
    if (!seaViewer_) {
        seaViewer_ = std::make_unique<SeaReplayScreen>(speaker_);
        connect(seaViewer_.get(), &SeaReplayScreen::backRequested, this, &Arcade::leave);
    }
    markWayOut();
    seaViewer_->watch(std::move(film));
    view_.setMode(seaViewer_.get());
}

void Arcade::raceWatchedRun() {
    const Replay replay = viewer_.player().replay();
    if (watchingOwnRun_)
        view_.setMode(&session_.screen());
    else if (!session_.play(givenRound(std::make_shared<Level>(replay.level), Round::Origin::generated,
                                       tr("Ghost race"))))
        return;
    session_.race(replay);
}

void Arcade::saveWatchedRun() {
    const Replay& replay = viewer_.player().replay();
    const std::string& title = replay.level.parameters.title;
    const auto text = waitFor(window(), tr("Saving…"), [replay](Progress& /*progress*/) {
        return replayText(makeReplay(replay.level, replay.inputs, replay.marks));
    });
    if (text)
        saveReplayAs(window(), title.empty() ? tr("run") : toQt(title), *text);
}

void Arcade::showSettings() {
    auto* dialog = new SettingsDialog(gamepad_, preferences_, window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &SettingsDialog::volumeEdited, this, [this](double volume) {
        speaker_.setVolume(volume);
        speaker_.play(Cue::wall);
    });
    dialog->open();
}

void Arcade::routePad(PadButton button) {
    QWidget* focused = QApplication::focusWidget();
    if (focused == nullptr) // Another program has the focus, and the pad with it.
        return;
    // An open menu has the keyboard, although the focus stays with what opened it.
    if (QWidget* popup = QApplication::activePopupWidget())
        focused = popup->focusWidget() != nullptr ? popup->focusWidget() : popup;
    auto* screen = qobject_cast<GameScreen*>(view_.mode());
    if (focused->window() != window() || (screen != nullptr && !screen->padPressed(button)))
        navigateByPad(*focused, button);
    else if (screen == nullptr && button == PadButton::pause)
        emit designPlayRequested();
}

} // namespace roulis
