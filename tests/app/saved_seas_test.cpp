#include "app/play/open_sea/sea_art.h"
#include "tests/app/driver/sea_visit.h"

namespace roulis {

class SavedSeasTest : public QObject {
    Q_OBJECT

    static constexpr auto statePath = "data/roulis/open-sea/1/game.json";

    /// Under sail, and played on for a moment. Returns the world's hash.
    static std::uint64_t playAWhile(SeaVisit& visit, std::size_t crew = 1) {
        visit.resume(botsGameUntil(
            [](const World& world) { return isAtHelm(world, 0) && raftCalledBy(world, 0)->canvas == 1; },
            crew));
        visit.passTicks(30);
        return hashWorld(visit.games().game()->world);
    }

private slots:
    void aGameIsSavedOnQuittingAndGoesOnAsItWasWithItsCrewAndItsRecording() {
        SeaVisit visit;
        const std::uint64_t left = playAWhile(visit, 3);
        visit.restart();
        visit.press(Qt::Key_F2);
        visit.pick("openSea");
        QVERIFY(visit.find<QPushButton>("continueSea").text().startsWith("Continue 1 · 0 of 5 lit · 0:"));
        visit.press(Qt::Key_Return);
        visit.awaitGame();
        QCOMPARE(hashWorld(visit.games().game()->world), left);
        visit.passTicks(10);
        QCOMPARE(hashWorld(visit.games().game()->world), left);

        visit.press(Qt::Key_Left);
        visit.passTicks(2 * ticksPerSecond);
        QVERIFY(hashWorld(visit.games().game()->world) != left);
        QCOMPARE(raftCalledBy(visit.sea(), 0)->canvas, 1);
        const Result<World> replayed = verifySeaReplay(visit.games().game()->replay.value());
        QCOMPARE(hashWorld(replayed.value()), hashWorld(visit.games().game()->world));
    }

    void aGameSavesItselfAsItGoes() {
        SeaVisit visit;
        playAWhile(visit);
        QVERIFY(!visit.scratch.has(statePath));
        for (int second = 0; second < 20; ++second)
            visit.passFrame(ticksPerSecond);
        VERIFY_SOON(visit.scratch.has(statePath));
    }

    void aNewGameLeavesTheSavedOneAloneAndTheSameSeedAsksFirst() {
        SeaVisit visit;
        const std::uint64_t left = playAWhile(visit);
        visit.games().showMenu();
        const std::string saved = visit.scratch.read(statePath);
        visit.pick("newSea");
        visit.awaitGame();
        visit.press(Qt::Key_Space);
        visit.passTicks(30);
        visit.games().showMenu();
        QCOMPARE(visit.scratch.read(statePath), saved);
        QVERIFY(visit.find<QPushButton>("continueOlderSea").text().startsWith("Continue 1 "));

        visit.typeSeed("one");
        QVERIFY(visit.takeMessage().startsWith("That is not a seed."));
        visit.typeSeed(" 1");
        VERIFY_SOON(visit.cardText().contains("replaces the game"));
        visit.pick("continueSaved");
        visit.awaitGame();
        QCOMPARE(hashWorld(visit.games().game()->world), left);

        visit.games().showMenu();
        visit.typeSeed("1");
        VERIFY_SOON(visit.cardText().contains("replaces the game"));
        visit.pick("startAgain");
        visit.awaitGame();
        QCOMPARE(visit.sea().tick, 0);
    }

    void aDamagedSaveIsExplainedAndSetAside() {
        SeaVisit visit;
        playAWhile(visit);
        visit.games().showMenu();
        const std::string damaged = visit.scratch.read(statePath).substr(0, 300);
        visit.scratch.write(statePath, damaged);
        visit.games().play(SeaVisit::seed);
        const QString message = visit.takeMessage();
        QVERIFY2(message.contains("cannot be read") && message.contains("1.damaged"), qPrintable(message));
        QCOMPARE(visit.scratch.read("data/roulis/open-sea/1.damaged/game.json"), damaged);
        QCOMPARE(visit.modeName(), "seaMenu");
        QVERIFY(visit.window().findChild<QWidget*>("continueSea") == nullptr);
    }

    void aGameGoesOnWithoutARecordingThatIsDamaged() {
        SeaVisit visit;
        const std::uint64_t left = playAWhile(visit);
        visit.restart();
        visit.scratch.write("data/roulis/open-sea/1/game.replay", "{");
        visit.games().play(std::nullopt);
        QCOMPARE(hashWorld(visit.games().game()->world), left);
        QVERIFY(!visit.games().game()->replay);
    }

    void aGameThatCannotBeSavedSaysSo() {
        SeaVisit visit;
        playerFolder().mkpath(".");
        visit.scratch.write("data/roulis/open-sea", "in the way");
        playAWhile(visit);
        visit.press(Qt::Key_Escape);
        QVERIFY(visit.takeMessage().startsWith("Your game cannot be saved."));
        QVERIFY(!visit.cardText().contains("is saved"));
    }

    void aWinIsRecordedAndItsReplayCanBeKept() {
        SeaVisit visit;
        visit.games().play(botsGameUntil([](const World& world) {
            const Vec3 brazier = world.sea.isles->islands[nextLighthouse(world)].lighthouse->brazier;
            return countLit(world) == maxLighthouses - 1 &&
                   distance(roamerOf(world, 0)->position(), brazier) < 1;
        }));
        visit.press(Qt::Key_Space);
        visit.passTicks(1);
        visit.press(Qt::Key_Escape);
        QVERIFY(visit.scratch.has(statePath));
        visit.pick("resume");
        QVERIFY(visit.playUntil([&] { return visit.sea().isOver(); }, 20));
        const std::int64_t wonTick = visit.sea().sea.wonTick;
        for (int second = 0; second < 5; ++second)
            visit.passFrame(ticksPerSecond);
        QVERIFY(visit.cardText().startsWith("All five are lit!\n" + clockText(wonTick) + "\nPearls: "));
        QVERIFY(!visit.scratch.has(statePath));

        const QString path = visit.scratch.path("won.replay").c_str();
        visit.answerFileDialog(path);
        visit.pick("saveRun");
        VERIFY_SOON(visit.scratch.has("won.replay"));
        const SeaFilm film = loadSeaFilm(path).value();
        QCOMPARE(film.replay.ticks(), wonTick);
        QCOMPARE(film.lastTick, wonTick + 4 * ticksPerSecond);

        visit.restart();
        visit.games().showMenu();
        QVERIFY(std::ranges::any_of(visit.games().menu().findChildren<QLabel*>(), [&](const QLabel* label) {
            return label->text() == "Your best is " + clockText(wonTick);
        }));
    }
};

} // namespace roulis

ROULIS_STUDIO_TEST(roulis::SavedSeasTest)
#include "saved_seas_test.moc"
