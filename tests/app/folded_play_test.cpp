#include "app/play/feel/sights.h"
#include "app/play/replays/ghost.h"
#include "app/viewport/sheet_follower.h"
#include "app/viewport/tilt_settings.h"
#include "core/game/pilot/proof.h"
#include "render/folding.h"
#include "render/staging.h"
#include "tests/app/driver/racer.h"
#include "tests/scenes/scenes.h"
#include "tests/scenes/sheet_levels.h"

namespace roulis {

class FoldedPlayTest : public QObject {
    Q_OBJECT

    static Level withoutWalls(const Recipe& recipe) {
        Level level = scenes::generated(recipe);
        for (const EdgeId edge : level.graph().edges())
            if (level.graph().canOpen(edge))
                level.maze.setOpen(edge, true);
        return level;
    }

    static Vec2 onScreen(ArcadeVisit& visit, const Frame& frame, Vec3 inSpace) {
        return frame.camera.project((frame.board * foldedToScene(frame)).apply(inSpace),
                                    visit.screen().aspect());
    }

    static double radiansBetween(const Rotation& one, const Rotation& other) {
        return 2 * std::acos(std::min(std::abs(dot(one, other)), 1.0));
    }

    static Vec3 centreOf(const Frame& frame, std::size_t marble) {
        return marbleInSpace(*frame.level, frame.marbles[marble]).position;
    }

    /// By marching from the marble to the eye, through the solid cube or drum.
    static bool isBehindTheBoard(const Frame& frame, std::size_t marble) {
        const CellGraph& graph = frame.level->graph();
        const Vec3 eye = (frame.board * foldedToScene(frame)).inverse().apply(frame.camera.eye());
        const Vec3 centre = centreOf(frame, marble);
        const Vec3 halfCube(graph.sheets().pitch / 2);
        for (int step = 0; step < 200; ++step) {
            const Vec3 point = centre + normalize(eye - centre) * (0.05 * step);
            if (graph.form() == BoardForm::cube
                    ? glm::all(glm::lessThan(glm::abs(point - halfCube), halfCube))
                    : std::hypot(point.x, point.z) < drumRadius(graph))
                return true;
        }
        return false;
    }

private slots:
    void rivalsAreNamedOnlyWhereTheyShowAndNoNameHidesThePlayersMarble() {
        for (const Recipe& recipe : {Recipe{.width = 3, .height = 3, .seed = 4, .surface = "cube"},
                                     Recipe{.width = 10, .height = 5, .seed = 1, .surface = "cylinder"}}) {
            Racer ada;
            Level level = scenes::generated(recipe);
            level.parameters.timePace = 30;
            ada.host(level);
            ada.pickSoon("addBot");
            ada.club().link().request(Arrange{.kind = RaceKind::ghosts, .bots = 7});
            VERIFY_SOON(ada.lobby().bots == 7);
            ada.pick("ready");
            VERIFY_SOON(ada.modeName() == "raceScreen");
            RaceScreen& screen = ada.club().raceScreen();
            QCOMPARE(screen.watchedSeat(), 0);
            const auto tags = screen.findChildren<QLabel*>("nameTag");
            const auto tagOf = [&](std::size_t seat) {
                return *std::ranges::find(tags, toQt(ada.race()->start().seats[seat].name), &QLabel::text);
            };
            int hidden = 0;
            int named = 0;
            for (const QDeadlineTimer deadline(patienceMilliseconds); hidden < 20 || named < 20;
                 QTest::qWait(20)) {
                QVERIFY(!deadline.hasExpired());
                ada.passTicks(1);
                const Frame frame = screen.frame();
                const QRect own =
                    areaOnScreen(frame, centreOf(frame, 0), level.parameters.ballRadius, screen.size());
                for (std::size_t seat = 1; seat < frame.marbles.size(); ++seat) {
                    const bool isBehind = isBehindTheBoard(frame, seat);
                    const bool isNamed = tagOf(seat)->isVisible();
                    QVERIFY(!isNamed || (!isBehind && !tagOf(seat)->geometry().intersects(own)));
                    QVERIFY(!isBehind || ada.race()->countdownTicksLeft() == 0);
                    hidden += isBehind ? 1 : 0;
                    named += isNamed ? 1 : 0;
                }
            }
        }
    }

    void aGhostRollsOverSeamsBridgesAndFloorsWithNoJumpAndHasNoSplitAtACrossing() {
        for (const std::string_view form : scenes::sheetForms) {
            const Level level = scenes::generated(scenes::sheetRecipe(form, 0));
            Ghost ghost(makeReplay(level, prove(level).inputs, {.autopilot = true}), level);
            QVERIFY(!ghost.splits().empty());
            for (const Ghost::Split& split : ghost.splits())
                QVERIFY(bridgeAt(level.graph(), split.place.cell) == nullptr);
            Vec3 before = marbleInSpace(level, ghost.view(1)).position;
            for (std::int64_t tick = 1; tick <= ghost.lastTick(); ++tick) {
                ghost.keepUpWith(tick);
                for (const double share : {0.5, 1.0}) {
                    const Vec3 now = marbleInSpace(level, ghost.view(share)).position;
                    QVERIFY2(distance(std::exchange(before, now), now) < 0.15, form.data());
                }
            }
        }
    }

    void theViewerShowsTheMarbleWhereverItSeeksTo() {
        ArcadeVisit visit;
        for (const std::string_view form : scenes::sheetForms) {
            const Level level = scenes::generated(scenes::sheetRecipe(form, 0));
            const Replay replay = makeReplay(level, prove(level).inputs, {.autopilot = true});
            visit.dropFile(toQt(visit.scratch.write("run.replay", replayText(replay))));
            VERIFY_SOON(visit.modeName() == "replayScreen" &&
                        visit.arcade().viewer().frame().level->maze == level.maze);
            visit.press(Qt::Key_Space);
            for (const int percent : {70, 10, 95, 40}) {
                visit.find<QSlider>("timeline")
                    .setValue(static_cast<int>(replay.inputs.size()) * percent / 100);
                visit.passTicks(ticksPerSecond);
                ReplayScreen& viewer = visit.arcade().viewer();
                const Frame frame = viewer.frame();
                QVERIFY2(isInSight(frame, viewer.player().world().ball().position), form.data());
                QVERIFY2(viewer.rect().contains(areaOnScreen(frame, centreOf(frame, 0), 0.3, viewer.size())),
                         form.data());
            }
        }
    }

    void aFlyOverTurnsFromTheGoalToTheMarble() {
        ArcadeVisit visit;
        for (const std::string_view form : scenes::sheetForms) {
            const Level level = scenes::generated(scenes::sheetRecipe(form, 0));
            const auto shows = [&](Vec2 place) {
                const Frame frame = visit.screen().frame();
                const Vec2 seen = glm::abs(onScreen(visit, frame, inBoardSpace(level, place)));
                return isInSight(frame, place) && std::max(seen.x, seen.y) < 0.9;
            };
            visit.arcade().playPack({.levels = {{level}}});
            QVERIFY2(shows(goalPoints(level).front()), form.data());
            visit.passTicks(5 * ticksPerSecond + 2);
            QVERIFY2(shows(startPoint(level)), form.data());
        }
    }

    void aHeldKeyRollsTheMarbleThatWayOnTheScreenAllRoundACubeAndADrum() {
        ArcadeVisit visit;
        Level cube = withoutWalls({.width = 3, .height = 3, .seed = 1, .surface = "cube"});
        cube.start = CellId{4}; // From the middle of a face, a straight run meets no corner.
        cube.goals = {CellId{0}};
        const Level drum = withoutWalls({.width = 10, .height = 5, .seed = 1, .surface = "cylinder"});
        for (const auto& [level, key, way] : {std::tuple(cube, Qt::Key_Up, Vec2(0, 1)),
                                              {cube, Qt::Key_Right, {1, 0}},
                                              {drum, Qt::Key_Left, {-1, 0}}}) {
            visit.arcade().playPack({.levels = {{level}}});
            catchUp();
            visit.passCountdown();
            visit.setKey(key, true);
            visit.passTicks(30);
            double rolled = 0;
            for (int tick = 0; tick < 3 * ticksPerSecond; ++tick) {
                const Vec3 before = marbleInSpace(visit.world());
                visit.passTicks(1);
                const Frame frame = visit.screen().frame();
                const Vec2 now = onScreen(visit, frame, marbleInSpace(visit.world()));
                const Vec2 moved = (now - onScreen(visit, frame, before)) * Vec2(visit.screen().aspect(), 1);
                QVERIFY2(dot(normalize(moved), way) > 0.9,
                         fmt::format("key {}, tick {}: {} {}", static_cast<int>(key), tick, moved.x, moved.y)
                             .c_str());
                QVERIFY2(length(now) < 0.8,
                         fmt::format("key {}: {} {}", static_cast<int>(key), now.x, now.y).c_str());
                QVERIFY(isInSight(frame, visit.world().ball().position));
                rolled += distance(before, marbleInSpace(visit.world()));
            }
            visit.setKey(key, false);
            QVERIFY(rolled > 12);
        }
    }

    void theMarbleStaysInViewAndThePictureNeverJumpsOnTheWayToTheGoal() {
        ArcadeVisit visit;
        saveTiltSettings({.smoothingMilliseconds = 0});
        for (const std::string_view form : scenes::sheetForms) {
            visit.arcade().playPack({.levels = {{scenes::generated(scenes::sheetRecipe(form, 0))}}});
            std::optional<Vec2> before;
            double farthest = 0;
            double longestStep = 0;
            visit.steerToTheGoal([&] {
                const Frame frame = visit.screen().frame();
                const Vec2 now =
                    onScreen(visit, frame, marbleInSpace(*frame.level, frame.marbles[0]).position);
                farthest = std::max({farthest, std::abs(now.x), std::abs(now.y)});
                longestStep = std::max(longestStep, distance(now, before.value_or(now)));
                before = now;
            });
            QVERIFY2(visit.world().phase == Phase::won, form.data());
            QVERIFY2(farthest < 0.9 && longestStep < 0.04, form.data());
        }
    }

    void aCubeTurnsSmoothlyToAMarbleThatIsPutBackOnItsOtherSide() {
        Frame frame;
        showLevel(frame, std::make_shared<Level>(scenes::generated(scenes::sheetRecipe("cube", 2))));
        const CellGraph& graph = frame.level->graph();
        SheetFollower follower;
        const auto follow = [&](int face) {
            frame.marbles = {{.pose = {{sheetBounds(graph, face).centre(), 0.3}}}};
            frame.focus = focusOn(*frame.level, frame.marbles[0]);
            return follower.follow(frame, 1.0 / 60);
        };
        follow(4);
        int frames = 0;
        for (Rotation before = frame.focus->turn; follow(5); before = frame.focus->turn, ++frames)
            QVERIFY(radiansBetween(before, frame.focus->turn) < 0.5);
        QVERIFY(frames > 10 && frames < 70);
        QVERIFY((frame.focus->turn * Vec3(0, 0, -1)).z > 0.999);
    }

    void theGaugesSayWhichFloorTheMarbleIsOnAndTheViewGoesWithIt() {
        ArcadeVisit visit;
        saveTiltSettings({.smoothingMilliseconds = 0});
        visit.arcade().playPack({.levels = {{scenes::generated(scenes::sheetRecipe("floors", 0))}}});
        visit.screen().skipFlyOver();
        visit.screen().advance({});
        QCOMPARE(visit.screen().findChild<QWidget*>("effects")->accessibleName(), "Floor · goal below 2/2");
        QCOMPARE(floorInView(visit.screen().frame()), 1.0);
        int between = 0;
        visit.steerToTheGoal(
            [&] { between += std::abs(floorInView(visit.screen().frame()) - 0.5) < 0.45 ? 1 : 0; });
        QCOMPARE(visit.screen().findChild<QWidget*>("effects")->accessibleName(), "Floor 1/2");
        QCOMPARE(floorInView(visit.screen().frame()), 0.0);
        QVERIFY(between > 20);
    }
};

} // namespace roulis

ROULIS_STUDIO_TEST(roulis::FoldedPlayTest)
#include "folded_play_test.moc"
