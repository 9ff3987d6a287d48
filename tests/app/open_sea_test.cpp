#include "app/play/open_sea/isles_chart.h"
#include "app/play/replays/replay_files.h"
#include "app/shell/play_actions.h"
#include "app/viewport/board_view.h"
#include "tests/app/driver/sea_visit.h"
#include "tests/app/driver/virtual_pad.h"

namespace roulis {

class OpenSeaTest : public QObject {
    Q_OBJECT

    static SeaGame atTheStart(std::size_t crew = 1) {
        return botsGameUntil([](const World& /*world*/) { return true; }, crew);
    }

    static bool holdsInOrder(const QStringList& all, const QStringList& some) {
        qsizetype at = 0;
        return std::ranges::all_of(some,
                                   [&](const QString& one) { return (at = all.indexOf(one, at)) >= 0; });
    }

    static double yawOf(SeaVisit& visit) { return visit.seaScreen().frame().camera.yawDegrees; }

private slots:
    void theKeysTakeAFirstTimerFromTheBeachToTheFirstLight() {
        SeaVisit visit;
        visit.press(Qt::Key_F2);
        visit.pick("openSea");
        visit.typeSeed(QString::number(SeaVisit::seed));
        visit.awaitGame();

        QStringList prompts;
        const auto noting = [&](const std::function<bool()>& moment) {
            return [&, moment] {
                if (const QString prompt = visit.prompt(); !prompts.endsWith(prompt))
                    prompts += prompt;
                return moment();
            };
        };
        QVERIFY(visit.playUntil(noting([&] { return isAtHelm(visit.sea(), 0); }), 60));
        QVERIFY2(visit.playUntil(noting([&] { return countLit(visit.sea()) == 1; }), 420),
                 qPrintable(prompts.join('\n')));
        QVERIFY2(holdsInOrder(prompts, {"Roll to the jetty with the arrow keys.",
                                        "Roll towards the raft, and hop aboard with Space.",
                                        "Steer for the marker with Left and Right.",
                                        "Follow the path up to the lighthouse.", "Roll in through the gate.",
                                        "Find your way to the brazier to light the lamp."}),
                 qPrintable(prompts.join('\n')));
        QCOMPARE(visit.seaScreen().findChild<QWidget*>("banner")->accessibleName(), "1 of 5 lit!");
        VERIFY_SOON(visit.scratch.has("data/roulis/open-sea/1/game.json"));
        QVERIFY(verifySeaReplay(*visit.games().game()->replay).has_value());
    }

    void everyStepOfAWholeGameHasItsPromptAndEachClimbItsOwn() {
        const ControlNames names(TiltSettings{}, InputDevice::keys);
        std::vector<Chore> chores;
        QSet<QString> climbs;
        bool silent = false;
        botsGameUntil([&](const World& world) {
            if (world.tick % 4 != 0 || world.isOver())
                return world.isOver();
            const NextStep step = nextStep(world, 0);
            const QString words = Prompter::wordsFor(step, names);
            silent = silent || (words.isEmpty() && step.chore != Chore::awaitRescue);
            if (step.chore == Chore::climb)
                climbs += words;
            chores.push_back(step.chore);
            return false;
        });
        QVERIFY(!silent);
        QCOMPARE(climbs.size(), 5);
        using enum Chore;
        auto at = chores.begin();
        for (const Chore chore : {rollToJetty, callRaft, board, takeHelm, setSail, sail, leaveHelm, land,
                                  followPath, climb, enterMaze, threadMaze, goDown, board, takeHelm}) {
            at = std::find(at, chores.end(), chore);
            QVERIFY2(at != chores.end(), qPrintable(QString::number(static_cast<int>(chore))));
        }
    }

    void aPassengerIsSentToWindward() {
        const World world =
            botsGameUntil(
                [](const World& now) { return isAtHelm(now, 0) && raftCalledBy(now, 0)->canvas == 1; }, 2)
                .world;
        const NextStep step = nextStep(world, 1);
        QCOMPARE(step.chore, Chore::lean);
        QVERIFY(dot(Vec2(step.place) - raftCalledBy(world, 0)->place(), windOf(world)) < 0);
    }

    void fromTheSandBesideAJettyTheWayIsByItsRoot() {
        World world = openSeaWorld(std::make_shared<Archipelago>(makeCrossing({})), 1);
        const Jetty& jetty = *nextStep(world, 0).destination->jetty;
        Roamer& marble = world.get<Roamer>(world.sea.marbles[0]);
        marble.deck = nobody;
        marble.on = marble.lastOn = On::land;
        const Vec2 along = jetty.root + jetty.outwards() * 2.0;
        marble.body.pose.position = {along + leftOf(jetty.outwards()) * 1.9, 0.6};
        QVERIFY(Vec2(nextStep(world, 0).place) == jetty.root);
        marble.body.pose.position = {along, Jetty::top + 0.3};
        QVERIFY(distance(Vec2(nextStep(world, 0).place), jetty.end) < distance(along, jetty.end));
    }

    void aSwimmerIsSentToWhatIsWithinReach() {
        World world = botsGameUntil([](const World& now) { return raftCalledBy(now, 0) != nullptr; }).world;
        const auto stepFrom = [&](Vec2 place) {
            Roamer& marble = world.get<Roamer>(world.sea.marbles[0]);
            marble.body.pose.position = {place, 0};
            marble.on = marble.lastOn = On::water;
            return nextStep(world, 0);
        };
        QCOMPARE(stepFrom(raftCalledBy(world, 0)->place() + 5.0).chore, Chore::swimToRaft);
        const Island& first = world.sea.isles->islands.front();
        QCOMPARE(stepFrom(first.jetty->berth(0)).chore, Chore::swimToJetty);
        const NextStep behind = stepFrom(first.centre() - first.jetty->outwards() * (first.shoreRadius + 2));
        QCOMPARE(behind.chore, Chore::swimAshore);
        QVERIFY(std::abs(first.relief.height(behind.place) - 0.5) < 0.5);
    }

    void aPromptNamesTheControlsInUse() {
        const auto words = [](Chore chore, const TiltSettings& settings, InputDevice device) {
            return Prompter::wordsFor({chore}, ControlNames(settings, device));
        };
        TiltSettings settings;
        QCOMPARE(words(Chore::callRaft, settings, InputDevice::keys), "Call a raft with F.");
        QCOMPARE(words(Chore::callRaft, settings, InputDevice::pad), "Call a raft with RB.");
        QCOMPARE(words(Chore::setSail, settings, InputDevice::pointer),
                 "Hold the pointer high to set the sail.");
        settings.bind(KeyCommand::hop, 0, Qt::Key_F);
        QCOMPARE(words(Chore::callRaft, settings, InputDevice::keys), "Call a raft with a middle click.");
        QVERIFY(words(Chore::board, settings, InputDevice::keys).endsWith("with F."));
    }

    void aLessonGoesOnceLearntAndComesBackToAPlayerWhoStandsStill() {
        const ControlNames names(TiltSettings{}, InputDevice::keys);
        Prompter prompter;
        const QString lesson = prompter.next({Chore::threadMaze}, names, true, 0.1);
        QCOMPARE(prompter.next({Chore::enterMaze}, names, true, 0.1), lesson);
        QCOMPARE(prompter.next({Chore::threadMaze}, names, true, 30), "");
        QCOMPARE(prompter.next({Chore::threadMaze}, names, false, 5), lesson);
        QVERIFY(!prompter.next({Chore::board}, names, true, 300).isEmpty());
    }

    void keysThatWereChosenBeforeThereWasAnOpenSeaKeepTheirMeaning() {
        const SeaVisit visit;
        QSettings().setValue("keys/left2", Qt::Key_Q);
        const TiltSettings settings = loadTiltSettings();
        QCOMPARE(settings.commandOf(Qt::Key_Q), KeyCommand::left);
        QCOMPARE(settings.keyName(KeyCommand::lookLeft), ",");
    }

    void upIsAwayHoweverTheCameraIsTurned() {
        SeaVisit visit;
        visit.games().play(atTheStart());
        const double before = yawOf(visit);
        visit.setKey(Qt::Key_Q, true);
        visit.passTicks(ticksPerSecond);
        visit.setKey(Qt::Key_Q, false);
        QVERIFY(std::abs(yawOf(visit) - before - 130) < 2);
        const QPointF middle = visit.window().rect().center();
        QWheelEvent wheel(middle, middle, {}, {0, -240}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(visit.window().windowHandle(), &wheel);
        visit.passTicks(ticksPerSecond);
        QVERIFY(std::abs(yawOf(visit) - before - 90) < 2);

        visit.setKey(Qt::Key_Up, true);
        visit.passTicks(ticksPerSecond / 2);
        visit.setKey(Qt::Key_Up, false);
        const Vec2 right = visit.seaScreen().frame().camera.right();
        QVERIFY(cross(right, normalize(Vec2(visit.marble().body.velocity))) > 0.95);
        visit.passTicks(2 * ticksPerSecond);
        QVERIFY(length(visit.marble().body.velocity) < 0.05);
    }

    void aPadRollsLooksChartsAndCallsARaft() {
        SeaVisit visit;
        visit.games().play(atTheStart());
        VirtualPad pad;
        VERIFY_SOON(visit.arcade().gamepad().isConnected());
        pad.push({0, 1});
        while (visit.prompt() != "Call a raft with RB." && visit.sea().tick < 20 * ticksPerSecond)
            visit.passFrame(4);
        pad.push({0, 0});
        pad.press(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
        pad.press(SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
        const double before = yawOf(visit);
        pad.pushRightStick(1);
        visit.passTicks(ticksPerSecond / 2);
        QVERIFY(raftCalledBy(visit.sea(), 0) != nullptr);
        QVERIFY(visit.find<IslesChart>("islesChart").height() > 400);
        QVERIFY(yawOf(visit) < before - 55);
        pad.press(SDL_CONTROLLER_BUTTON_B);
        visit.passTicks(1);
        QCOMPARE(visit.find<IslesChart>("islesChart").height(), 200);
    }

    void aRescueIsAskedForTwiceAndCountsDown() {
        SeaVisit visit;
        visit.games().play(atTheStart());
        const Vec3 start = visit.marble().position();
        visit.setKey(Qt::Key_Right, true);
        visit.passTicks(ticksPerSecond);
        visit.setKey(Qt::Key_Right, false);
        visit.press(Qt::Key_R);
        visit.passTicks(2);
        QCOMPARE(visit.marble().ticksToRescue, 0);
        visit.press(Qt::Key_R);
        visit.passTicks(2);
        QCOMPARE(visit.seaScreen().findChild<QWidget*>("banner")->accessibleName(), "Rescue in 8…");
        visit.passTicks(rescueWaitTicks);
        QVERIFY(distance(visit.marble().position(), start) < 0.2);

        visit.press(Qt::Key_Escape);
        const std::int64_t paused = visit.sea().tick;
        visit.passTicks(10);
        QCOMPARE(visit.sea().tick, paused);
        visit.pick("rescue");
        visit.passTicks(2);
        QVERIFY(visit.marble().ticksToRescue > 0);
    }

    void botsCrewANewGameAndWearTheirNames() {
        SeaVisit visit;
        visit.games().showMenu();
        visit.pick("botCrew");
        visit.pick("botCrew");
        QCOMPARE(visit.find<QPushButton>("botCrew").text(), "Bot crew: 3");
        visit.pick("newSea");
        visit.awaitGame();
        visit.passTicks(2);
        QVERIFY(roamerOf(visit.sea(), 3) != nullptr && roamerOf(visit.sea(), 4) == nullptr);
        QVERIFY(
            std::ranges::any_of(visit.seaScreen().findChildren<QLabel*>("crewTag"), [](const QLabel* tag) {
                return tag->isVisible() && tag->text() == "Bot 1";
            }));
    }

    void whatHappensToOthersIsHeardOnlyFromNearby() {
        const Event splash{.kind = Event::Kind::overboard, .position = {100, 0}, .seat = 2};
        QCOMPARE(loudnessAtSea(splash, 2, {0, 0}), 1);
        QCOMPARE(loudnessAtSea(splash, 0, {0, 0}), 0);
        QVERIFY(loudnessAtSea(splash, 0, {98, 0}) > loudnessAtSea(splash, 0, {85, 0}));
        QCOMPARE(loudnessAtSea({.kind = Event::Kind::lit, .position = {900, 0}, .seat = 2}, 0, {0, 0}), 1);
    }

    void aReplayOpensPlaysAndSeeks() {
        SeaVisit visit;
        const SeaGame game = botsGameUntil([](const World& world) { return world.tick == 4000; }, 2);
        const std::string text = seaReplayText(*game.replay);
        visit.scratch.write("game.replay", text);
        const QString path = visit.scratch.path("game.replay").c_str();
        visit.dropFile(path);
        COMPARE_SOON(visit.modeName(), "seaReplayScreen");
        const auto& viewer = visit.find<SeaReplayScreen>("seaReplayScreen");
        visit.passTicks(50);
        QCOMPARE(viewer.world().tick, 50);
        visit.press(Qt::Key_End);
        QCOMPARE(hashWorld(viewer.world()), hashWorld(game.world));
        visit.press(Qt::Key_Left, Qt::ShiftModifier);
        const World earlier = botsGameUntil([](const World& world) { return world.tick == 3880; }, 2).world;
        QCOMPARE(hashWorld(viewer.world()), hashWorld(earlier));
        visit.pick("nextMarble");
        QCOMPARE(viewer.seat(), 1);
        visit.press(Qt::Key_Escape);
        QCOMPARE(visit.modeName(), "editor");

        QVERIFY(loadReplay(path).error().message.ends_with("can be watched, but not raced"));
        visit.scratch.write("game.replay", text.substr(0, text.size() / 2));
        QVERIFY(!visit.window().play().open(path));
    }
};

} // namespace roulis

ROULIS_STUDIO_TEST(roulis::OpenSeaTest)
#include "open_sea_test.moc"
