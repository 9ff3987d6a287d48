#include "app/play/open_sea/chase_camera.h"
#include "tests/app/driver/sea_visit.h"

namespace roulis {

class ChaseCameraTest : public QObject {
    Q_OBJECT

    static constexpr double frameSeconds = 8 * tickSeconds;

    /// Empty if nothing is.
    static QString whatIsWrong(const World& world, const Camera& camera) {
        const Archipelago& isles = *world.sea.isles;
        const Vec3 marble = roamerOf(world, 0)->position();
        const Vec3 eye = camera.eye();
        if (eye.z < isles.groundAt(eye).height + 0.15)
            return "the eye is in the ground";
        if (eye.z < waterHeight(world, eye) + 0.3)
            return "the eye is in the water";
        const Vec2 seen = camera.project(marble, 1.5);
        if (dot(marble - eye, camera.forward()) < 1 || std::abs(seen.x) > 1 || std::abs(seen.y) > 1)
            return "the marble is out of the picture";
        const Island* island = isles.islandAt(marble);
        for (int stride = 1; island != nullptr && stride <= 30; ++stride) {
            const Vec3 point = glm::mix(marble, eye, stride / 30.0);
            if (point.z < island->relief.height(point))
                return "the ground hides the marble";
            if (island->lighthouse && point.z < island->lighthouse->tower.z + Lighthouse::towerHeight &&
                distance(Vec2(point), Vec2(island->lighthouse->tower)) < Lighthouse::towerRadius)
                return "the tower hides the marble";
        }
        return {};
    }

    static World atTheStart() {
        return botsGameUntil([](const World& /*world*/) { return true; }).world;
    }

    static void put(World& world, Vec3 place, Vec2 velocity = Vec2(0)) {
        Roamer& marble = world.get<Roamer>(world.sea.marbles[0]);
        marble.body.pose.position = place;
        marble.body.velocity = {velocity, 0};
    }

    /// In degrees, over five seconds of rolling that way as the camera sees it.
    static double turnWhileRolling(Vec2 onScreen) {
        World world = atTheStart();
        ChaseCamera camera;
        camera.cut({0, 1});
        for (int frame = 0; frame * frameSeconds < 5; ++frame) {
            const Vec2 right = camera.camera().right();
            put(world, roamerOf(world, 0)->position(),
                (right * onScreen.x + leftOf(right) * onScreen.y) * 6.0);
            camera.advance(world, 0, frameSeconds);
        }
        return camera.camera().yawDegrees;
    }

private slots:
    void itSeesTheMarbleThroughAWholeGame_data() {
        QTest::addColumn<double>("degreesPerSecond");
        QTest::newRow("left alone") << 0.0;
        QTest::newRow("spun round") << 130.0;
    }
    void itSeesTheMarbleThroughAWholeGame() {
        QFETCH(const double, degreesPerSecond);
        ChaseCamera camera;
        QString wrong;
        const SeaGame game = botsGameUntil([&](const World& world) {
            if (world.tick % 8 != 0)
                return false;
            if (degreesPerSecond > 0 && world.tick % 4000 == 0)
                camera.cycleRange();
            camera.turn(degreesPerSecond * frameSeconds);
            camera.advance(world, 0, frameSeconds);
            wrong = whatIsWrong(world, camera.camera());
            return !wrong.isEmpty() || world.isOver();
        });
        QVERIFY2(wrong.isEmpty(), qPrintable(QString("%1 at tick %2").arg(wrong).arg(game.world.tick)));
    }

    void itSeesAMarbleThatLeansOnTheTower() {
        World world = atTheStart();
        world.sea.litTicks[0] = 0;
        world.tick = 10 * ticksPerSecond;
        const Lighthouse& lighthouse = *world.sea.isles->islands.front().lighthouse;
        put(world, lighthouse.tower + Vec3(Lighthouse::towerRadius + roamerRadius, 0, roamerRadius));
        ChaseCamera camera;
        for (int frame = 0; frame < 100; ++frame) {
            camera.turn(9);
            camera.advance(world, 0, frameSeconds);
            QCOMPARE(whatIsWrong(world, camera.camera()), "");
        }
    }

    void itFollowsABendButSendsNoMarbleRoundInCircles() {
        for (const Vec2 way : {Vec2(0, 1), Vec2(1, 0), Vec2(-1, 0), Vec2(0, -1), Vec2(0.7, -0.7)})
            QVERIFY(std::abs(turnWhileRolling(way)) < 1e-6);
        const double bend = turnWhileRolling({0.7, 0.7});
        QVERIFY2(bend < -30 && bend > -150, qPrintable(QString::number(bend)));
    }

    void aMazeIsShownWholeAndSquareFromAbove() {
        ChaseCamera camera;
        std::array<int, maxLighthouses> framesInside{};
        botsGameUntil([&](const World& world) {
            if (world.tick % 8 != 0)
                return false;
            camera.advance(world, 0, frameSeconds);
            const std::size_t next = nextLighthouse(world);
            if (roamerOf(world, 0)->on != On::maze || ++framesInside[next] != 40)
                return world.isOver();
            [&] {
                const Lighthouse& lighthouse = *world.sea.isles->islands[next].lighthouse;
                const Camera& view = camera.camera();
                QVERIFY(view.pitchDegrees > 60);
                const Vec3 east = lighthouse.place.rotation * Vec3(1, 0, 0);
                QVERIFY(std::abs(dot(east, view.right()) * cross(Vec2(east), Vec2(view.right()))) < 0.02);
                for (const VertexId vertex : lighthouse.maze.graph().vertices()) {
                    const Vec2 seen = view.project(
                        lighthouse.place.apply({lighthouse.maze.graph().vertex(vertex), 0}), 1.5);
                    QVERIFY(std::abs(seen.x) < 1 && std::abs(seen.y) < 1);
                }
            }();
            return false;
        });
        QVERIFY(std::ranges::min(framesInside) >= 40);
    }

    void atTheHelmItLooksOverTheBowAndASteadyOneDoesNotBob() {
        std::array<ChaseCamera, 2> cameras;
        cameras[1].setSteady(true);
        std::array<double, 2> bobbing{};
        int frames = 0;
        const SeaGame game = botsGameUntil([&](const World& world) {
            const bool atSea =
                isAtHelm(world, 0) && !world.sea.isles->islandAt(roamerOf(world, 0)->position());
            for (std::size_t which = 0; which < 2 && world.tick % 8 == 0; ++which) {
                const double before = cameras[which].camera().eye().z;
                cameras[which].advance(world, 0, frameSeconds);
                bobbing[which] += atSea ? std::abs(cameras[which].camera().eye().z - before) : 0;
            }
            return atSea && ++frames > 10 * ticksPerSecond;
        });
        QVERIFY(bobbing[0] > 0.1);
        QVERIFY(bobbing[1] < bobbing[0] / 20);
        QVERIFY(cameras[0].camera().distance > 12);
        QVERIFY(cross(Vec2(cameras[0].camera().right()), raftCalledBy(game.world, 0)->heading()) > 0.95);
    }
};

} // namespace roulis

ROULIS_STUDIO_TEST(roulis::ChaseCameraTest)
#include "chase_camera_test.moc"
