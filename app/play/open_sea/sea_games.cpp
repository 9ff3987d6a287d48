#include "app/play/open_sea/sea_games.h"

#include "app/common/style.h"
#include "app/common/wait_for.h"
#include "app/play/open_sea/sea_art.h"
#include "app/play/progress/progress_store.h"
#include "app/play/replays/replay_files.h"
#include "app/play/widgets/outcome.h"
#include "app/viewport/board_view.h"
#include "core/base/text.h"

#include <QInputDialog>
#include <QRandomGenerator>

namespace roulis {
namespace {

constexpr int ticksBetweenSaves = 20 * ticksPerSecond;
/// Among the levels' records, in place of a level's hash. It spells "open sea".
constexpr std::uint64_t anySeaRecord = 0x6F70656E20736561;

std::uint64_t seaRecordOf(std::uint64_t seed) {
    return mixBits(anySeaRecord ^ seed);
}

} // namespace

SeaGames::SeaGames(BoardView& view, ProgressStore& store, Speaker& speaker, const Gamepad& gamepad)
    : view_(view), store_(store), saved_(playerFolder().filePath("open-sea")), screen_(speaker, gamepad) {
    connect(&menu_, &SeaMenu::backRequested, this, &SeaGames::leaveRequested);
    connect(&menu_, &SeaMenu::resumeChosen, this, &SeaGames::resume);
    connect(&menu_, &SeaMenu::newChosen, this, &SeaGames::startAnywhere);
    connect(&menu_, &SeaMenu::seedChosen, this, &SeaGames::askForSeed);
    connect(&screen_, &OpenSeaScreen::paused, this, &SeaGames::showPause);
    connect(&screen_, &OpenSeaScreen::won, this, &SeaGames::showWin);
    connect(&view, &BoardView::modeChanged, this, [this] {
        if (view_.mode() != &screen_)
            stop();
    });
    watch_.setInterval(250);
    connect(&watch_, &QTimer::timeout, this, [this] {
        const World& world = game()->world;
        if (world.tick - keptTick_ >= ticksBetweenSaves || countLit(world) != keptLights_)
            keep();
    });
}

SeaGames::~SeaGames() {
    stop();
}

void SeaGames::showMenu() {
    stop();
    store_.refresh();
    const std::optional<LevelRecord> best = store_.best(anySeaRecord);
    menu_.offer(saved_.list(), best ? tr("Your best is %1").arg(clockText(best->ticks)) : QString());
    view_.setMode(&menu_);
}

void SeaGames::play(std::optional<std::uint64_t> seed) {
    if (const std::vector<SavedSeas::Summary> games = saved_.list(); !seed && !games.empty())
        seed = games.front().seed;
    if (!seed)
        startAnywhere();
    else if (saved_.has(*seed))
        resume(*seed);
    else
        start(*seed);
}

void SeaGames::play(SeaGame game) {
    stop();
    keptTick_ = game.world.tick;
    keptLights_ = countLit(game.world);
    recorded_ = game.world.isOver();
    isNewBest_ = false;
    toBeat_.reset();
    session_ = std::make_shared<SoloSea>(std::move(game));
    view_.setMode(&screen_);
    screen_.begin(session_);
    watch_.start();
}

void SeaGames::startAnywhere() {
    std::uint64_t seed = 0;
    do
        seed = QRandomGenerator::global()->bounded(1, 100'000);
    while (saved_.has(seed));
    start(seed);
}

/// In place of any saved game on that archipelago.
void SeaGames::start(std::uint64_t seed) {
    std::optional<SeaGame> game =
        waitFor(view_.window(), tr("Raising the islands…"),
                [seed, bots = storedBotCrew()](Progress& /*progress*/) { return newSeaGame(seed, bots); });
    if (game)
        play(std::move(*game));
}

void SeaGames::resume(std::uint64_t seed) {
    saved_.finishWriting();
    std::optional<Result<SeaGame>> game =
        waitFor(view_.window(), tr("Raising the islands…"),
                [seed, folder = saved_.folderOf(seed)](Progress& /*progress*/) {
                    return SavedSeas::load(folder, seed);
                });
    if (!game)
        return;
    if (*game) {
        play(std::move(**game));
        return;
    }
    const QString aside = saved_.setAside(seed);
    showMenu();
    const QString cause = translated(game->error());
    showWarning(view_.window(), tr("The saved game cannot be read."),
                aside.isEmpty() ? cause
                                : tr("%1\n\nIt has been set aside, unchanged, in %2.").arg(cause, aside));
}

void SeaGames::askForSeed() {
    auto* dialog = new QInputDialog(view_.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Choose an Archipelago"));
    dialog->setLabelText(tr("Type a whole number. The same seed always gives the same islands."));
    dialog->setOkButtonText(tr("Play"));
    connect(dialog, &QInputDialog::textValueSelected, this, &SeaGames::chooseSeed, Qt::QueuedConnection);
    dialog->open();
}

void SeaGames::chooseSeed(const QString& text) {
    const std::optional<std::uint64_t> chosen =
        valueOrTell(view_.window(), tr("That is not a seed."),
                    std::optional(parseUnsigned(text.trimmed().toStdString())));
    if (!chosen)
        return;
    const std::uint64_t seed = *chosen;
    if (!saved_.has(seed)) {
        start(seed);
        return;
    }
    auto* card = new MenuCard("savedSeaCard", tr("You have a game here"));
    card->addLine(tr("Starting again on archipelago %1 replaces the game that you saved there.").arg(seed));
    card->addChoice("continueSaved", tr("Continue it"), [this, seed] { resume(seed); });
    card->addChoice("startAgain", tr("Start again"), [this, seed] { start(seed); });
    card->addChoice("keepSaved", tr("Cancel"), [this] { menu_.dropQuestion(); });
    menu_.ask(card);
}

void SeaGames::keep() {
    if (!session_ || recorded_ || game()->world.tick == keptTick_ ||
        (!session_->isTouched() && !game()->world.isOver()))
        return;
    // A change of the setting pauses the game, and so comes here first.
    if (loadPlaySettings().isAssisted())
        session_->markAssisted();
    keptTick_ = game()->world.tick;
    keptLights_ = countLit(game()->world);
    if (game()->world.isOver()) {
        keepRecord();
        return;
    }
    const Result<void> written = saved_.save(*game());
    if (std::exchange(saving_, written.has_value()) && !written)
        emit store_.trouble(tr("Your game cannot be saved."), translated(written.error()));
}

void SeaGames::keepRecord() {
    const std::uint64_t seed = game()->world.sea.isles->seed;
    const LevelRecord run{game()->world.sea.wonTick, Medal::none, game()->assisted};
    recorded_ = true;
    store_.update([&](Records& records) {
        toBeat_ = store_.best(anySeaRecord);
        isNewBest_ = recordLevel(records, anySeaRecord, run);
        recordLevel(records, seaRecordOf(seed), run);
    });
    saved_.remove(seed);
}

void SeaGames::stop() {
    keep();
    watch_.stop();
    screen_.end();
    session_.reset();
}

void SeaGames::addReplayChoice(MenuCard& card) {
    if (game()->replay && game()->replay->ticks() > 0)
        card.addChoice("saveRun", tr("Save the replay…"), [this] {
            const QString name = tr("archipelago %1").arg(game()->replay->seed);
            const auto text =
                waitFor(view_.window(), tr("Saving…"),
                        [replay = *game()->replay](Progress& /*progress*/) { return seaReplayText(replay); });
            if (text)
                saveReplayAs(view_.window(), name, *text);
        });
}

void SeaGames::showPause() {
    keep();
    if (game()->world.isOver()) {
        showWin();
        return;
    }
    auto* card = new MenuCard("seaPauseCard", tr("Paused"));
    if (saving_ && saved_.has(game()->world.sea.isles->seed) && session_->isTouched())
        card->addLine(tr("Your game is saved."), "caption");
    card->addChoice("resume", tr("Resume"), [this] { screen_.resume(); });
    screen_.addSeaChoices(*card);
    card->addChoice("settings", tr("Settings…"), [this] { emit settingsRequested(); });
    addReplayChoice(*card);
    card->addChoice("leave", tr("Leave"), [this] { showMenu(); });
    screen_.showCard(card);
}

void SeaGames::showWin() {
    keep();
    MenuCard* card = screen_.describeWin();
    const std::optional<LevelRecord> here = store_.best(seaRecordOf(game()->world.sea.isles->seed));
    if (isNewBest_ && toBeat_)
        card->addLine(tr("New best! The last was %1").arg(clockText(toBeat_->ticks)), "body", colours::good);
    else if (toBeat_)
        card->addLine(tr("Your best is %1").arg(clockText(toBeat_->ticks)));
    if (here && here->ticks < game()->world.sea.wonTick)
        card->addLine(tr("Your best on this archipelago is %1").arg(clockText(here->ticks)), "caption");
    card->addLine(marksText({.assisted = game()->assisted}), "caption");
    card->addChoice("newSea", tr("New archipelago"), [this] { startAnywhere(); });
    card->addChoice("resume", tr("Keep exploring"), [this] { screen_.resume(); });
    card->addChoice("retry", tr("Play it again"), [this] { start(game()->world.sea.isles->seed); });
    addReplayChoice(*card);
    card->addChoice("leave", tr("Leave"), [this] { showMenu(); });
    screen_.showCard(card, Qt::AlignRight | Qt::AlignVCenter);
}

} // namespace roulis
