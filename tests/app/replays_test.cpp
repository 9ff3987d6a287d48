#include "app/common/qt_text.h"
#include "app/play/replays/replay_files.h"
#include "app/play/widgets/score_art.h"
#include "tests/app/driver/arcade_visit.h"
#include "tests/scenes/scenes.h"

#include <QSignalSpy>

namespace roulis {
namespace {

QString latestRun() {
    return recentRunsFolder().entryInfoList(QDir::Files, QDir::Name).last().filePath();
}

void record(ProgressStore& store, std::uint64_t level, std::int64_t ticks) {
    store.update([=](Records& records) { recordLevel(records, level, {ticks}); });
}

} // namespace

class ReplaysTest : public QObject {
    Q_OBJECT

private slots:
    void aRunCanBePlayedBackAtAnyMomentAndAfterQuitting() {
        ArcadeVisit visit;
        visit.play(corridor(30));
        visit.setKey(Qt::Key_Right, true);
        visit.passTicks(300);
        visit.setKey(Qt::Key_Right, false);
        const Replay asIfKilled = scenes::must(loadReplay(latestRun()));
        QVERIFY(asIfKilled.cutShort);
        QCOMPARE(asIfKilled.inputs.size(), 240);

        const std::uint64_t reached = hashWorld(visit.world());
        visit.restart();
        const Replay left = scenes::must(loadReplay(latestRun()));
        QVERIFY(!left.cutShort && left.marks == Marks{});
        QCOMPARE(hashWorld(scenes::must(verifyReplay(left))), reached);
    }

    void aSavedWinIsVerifiedByTheCommandLine() {
        ArcadeVisit visit;
        visit.play(corridor());
        visit.rollEast();
        visit.answerFileDialog(toQt(visit.scratch.path("win")));
        visit.pick("saveRun");
        const scenes::Outcome verified = visit.scratch.run("roulis-cli verify win.replay --json | tr -d ' '");
        QVERIFY2(toQt(verified.out).contains("\"finished\":true"), verified.err.c_str());
        QVERIFY(toQt(verified.out).contains(QString("\"ticks\":%1,").arg(visit.world().tick)));
    }

    void theViewerSeeksToWhatPlayingGives() {
        ArcadeVisit visit;
        const Level level = scenes::generated({.seed = 3});
        const Replay replay = makeReplay(level, prove(level).inputs, {.autopilot = true});
        std::vector<std::uint64_t> straight{hashWorld(World(level))};
        for (World world(level); const Input& input : replay.inputs) {
            step(world, input);
            straight.push_back(hashWorld(world));
        }
        visit.dropFile(toQt(visit.scratch.write("run.replay", replayText(replay))));
        COMPARE_SOON(visit.modeName(), "replayScreen");
        QCOMPARE(visit.notes(), "Autopilot");
        const ReplayPlayer& player = visit.arcade().viewer().player();

        visit.passTicks(100);
        QCOMPARE(player.tick(), 100);
        visit.press(Qt::Key_Up);
        visit.passTicks(50);
        QCOMPARE(player.tick(), 200);
        visit.press(Qt::Key_Space);
        visit.passTicks(50);
        visit.press(Qt::Key_Left);
        QCOMPARE(hashWorld(player.world()), straight[199]);
        visit.pick("tickOn");
        QCOMPARE(hashWorld(player.world()), straight[200]);

        visit.click(visit.find("timeline"));
        QVERIFY(std::abs(player.tick() - player.lastTick() / 2) < player.lastTick() / 20);
        QCOMPARE(hashWorld(player.world()), straight[player.tick()]);

        visit.pick("race");
        COMPARE_SOON(visit.modeName(), "playScreen");
        VERIFY_SOON(visit.notes().contains("Ghost " + timeText(std::ssize(replay.inputs))));
    }

    void anAlteredReplayIsRefused() {
        ArcadeVisit visit;
        std::string text = replayText(makeReplay(corridor(), prove(corridor()).inputs, {.autopilot = true}));
        text.replace(text.rfind("autopilot"), 9, "paused");
        visit.dropFile(toQt(visit.scratch.write("run.replay", text)));
        QVERIFY(visit.takeMessage().contains("run.replay"));
        QCOMPARE(visit.modeName(), "editor");
    }

    void theBestRunIsAGhostUntilTheLevelChanges() {
        ArcadeVisit visit;
        visit.play(corridor());
        visit.rollEast();
        const Replay best = scenes::must(loadReplay(latestRun()));
        visit.press(Qt::Key_R);
        visit.setKey(Qt::Key_Left, true);
        visit.passTicks(30);
        visit.setKey(Qt::Key_Left, false);
        visit.rollEast();
        QVERIFY(visit.cardText().contains("Your best is " + timeText(std::ssize(best.inputs))));

        visit.play(corridor());
        visit.passTicks(100);
        ReplayPlayer expected(best);
        expected.seek(99); // Drawing is up to a tick behind.
        const Frame frame = visit.screen().frame();
        QCOMPARE(frame.marbles.size(), 2);
        QVERIFY(distance(Vec2(frame.marbles[1].pose.position), expected.world().ball().position) < 1e-3);
        QVERIFY(!visit.notes().contains("Stale"));

        Level heavier = corridor();
        heavier.parameters.ballMass = 2;
        visit.play(heavier);
        QVERIFY(visit.notes().contains("Stale ghost") && !visit.notes().contains("Best"));
    }

    void twoCopiesKeepEachOthersRecords() {
        const scenes::Scratch scratch;
        const QDir folder(toQt(scratch.path("data")));
        const auto playLevels = [&](int first) {
            ProgressStore store(folder);
            for (int level = first; level < 40; level += 2)
                record(store, level, 100 + level);
            record(store, 99, 500 + first);
        };
        const std::unique_ptr<QThread> other(QThread::create(playLevels, 1));
        other->start();
        playLevels(0);
        other->wait();

        ProgressStore later(folder);
        later.refresh();
        QCOMPARE(later.records().levels.size(), 41);
        QCOMPARE(later.best(99)->ticks, 500);
    }

    void aDamagedFileIsSetAsideWithAMessage() {
        ArcadeVisit visit;
        QVERIFY(playerFolder().mkpath("."));
        visit.scratch.write("data/roulis/progress.json.damaged", "an earlier one");
        visit.scratch.write("data/roulis/progress.json", "{\"format\": \"rou");
        visit.press(Qt::Key_F5);
        QVERIFY(visit.takeMessage().contains("progress.json.damaged-2"));
        QCOMPARE(visit.scratch.read("data/roulis/progress.json.damaged"), "an earlier one");
        QCOMPARE(visit.scratch.read("data/roulis/progress.json.damaged-2"), "{\"format\": \"rou");
    }

    void aRecordThatCannotBeSavedGoesOutWithTheNext() {
        const scenes::Scratch scratch;
        const QString blocked = toQt(scratch.write("data", "a file in the folder's place"));
        ProgressStore store{QDir(blocked)};
        const QSignalSpy troubles(&store, &ProgressStore::trouble);
        record(store, 1, 100);
        record(store, 2, 100);
        QCOMPARE(troubles.size(), 1);

        QVERIFY(QFile::remove(blocked));
        record(store, 3, 100);
        QCOMPARE(scenes::must(parseRecords(scratch.read("data/progress.json"))).levels.size(), 3);
    }
};

} // namespace roulis

ROULIS_STUDIO_TEST(roulis::ReplaysTest)
#include "replays_test.moc"
