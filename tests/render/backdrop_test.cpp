// The table is kept between frames, and that must never show.
#include "render/passes/models.h"
#include "tests/render/picture.h"

namespace roulis {
namespace {

class Backdrops : public Pictures {
protected:
    static int timesDrawn() {
        int times = 0;
        snapshots().withRenderer([&](const Renderer& renderer) { times = renderer.counts().backdropsDrawn; });
        return times;
    }

    /// With no backdrop, since the camera has only just arrived.
    static QImage takeAfresh(const Frame& frame, Tier tier) {
        Frame elsewhere = frame;
        elsewhere.camera.distance *= 1.01;
        take(elsewhere, tier);
        return take(frame, tier);
    }

    static double largestDifference(const QImage& one, const QImage& other) {
        double largest = 0;
        for (int y = 0; y < one.height(); ++y)
            for (int x = 0; x < one.width(); ++x)
                largest = std::max(largest, difference(one, other, around({x, y}, 0)));
        return largest;
    }

    static Frame tilted(Frame frame, double radians) {
        const Vec3 middle(frame.level->graph().bounds().centre(), 0);
        frame.board = Pose{middle, turnAbout(normalize(Vec3(1, 2, 0)), radians)} * Pose{-middle};
        return frame;
    }
};

TEST_F(Backdrops, OneIsDrawnForAStillCameraAndTheShadowStillFollowsTheTilt) {
    const Frame level = frameOf(scenes::openRoom(6, 6));
    for (const Tier tier : {Tier::low, Tier::medium})
        for (const double radians : {-0.15, 0.15}) {
            const QImage fresh = takeAfresh(tilted(level, radians), tier);
            const int before = timesDrawn();
            take(level, tier);
            take(tilted(level, -radians), tier);
            EXPECT_LE(largestDifference(take(tilted(level, radians), tier), fresh), 2) << nameOf(tier);
            EXPECT_EQ(timesDrawn(), before + 1);
        }
}

TEST_F(Backdrops, NoneIsDrawnForAMovingCamera) {
    Frame frame = frameOf(scenes::openRoom(6, 6));
    frame.camera.yawDegrees = 30;
    const int before = timesDrawn();
    for (int step = 0; step < 3; ++step) {
        frame.camera.yawDegrees += 0.1;
        take(frame, Tier::low);
    }
    EXPECT_EQ(timesDrawn(), before);
}

TEST_F(Backdrops, OneIsNeverShownForAnotherThemeOrTier) {
    const Frame maple = frameOf(scenes::openRoom(6, 6));
    const Frame steel = frameOf(scenes::openRoom(6, 6, parametersWith({"theme=steel"})));
    for (const auto& [frame, tier] : {std::pair(steel, Tier::low), std::pair(maple, Tier::high)}) {
        const QImage fresh = takeAfresh(frame, tier);
        take(maple, Tier::low);
        take(maple, Tier::low);
        EXPECT_EQ(take(frame, tier), fresh);
        EXPECT_EQ(take(frame, tier), fresh);
    }
}

TEST_F(Backdrops, TheTableHidesAMarbleThatHasFallenThroughIt) {
    Frame frame = frameOf(scenes::openRoom(6, 6));
    frame.marbles.front().pose.position = {-3, 3, -6};
    const QImage fresh = takeAfresh(frame, Tier::low);
    EXPECT_EQ(take(frame, Tier::low), fresh);
}

} // namespace
} // namespace roulis
