// A fixture that takes pictures and fails on any GL or shader error, and ways to measure what they show.
#pragma once

#include "render/snapshot.h"
#include "render/staging.h"
#include "tests/scenes/scenes.h"

#include <gmock/gmock.h>

namespace roulis {

constexpr QSize pictureSize{320, 180};
constexpr double pictureAspect = 320.0 / 180;
inline constexpr std::array everyTier{Tier::low, Tier::medium, Tier::high};

class Pictures : public testing::Test {
protected:
    static void SetUpTestSuite();
    static void TearDownTestSuite();
    void TearDown() override;

    static QImage take(const Frame& frame, Tier tier = Tier::high, QSize size = pictureSize);
    /// With the context current.
    static void withContext(const std::function<void()>& use);
    static Snapshots& snapshots();
};

/// With these KEY=VALUE settings.
Parameters parametersWith(std::initializer_list<std::string_view> settings);
/// The level at rest, framed to fit.
Frame frameOf(Level level);

/// Where a point of the board is drawn.
QPoint pixelOf(const Frame& frame, Vec3 point, QSize size = pictureSize);

/// The mean, from 0 to 255.
Vec3 colourIn(const QImage& image, const QRect& area);
Vec3 colourAt(const QImage& image, QPoint pixel);
double brightness(Vec3 colour);
/// The mean over the pixels of the largest change in a channel.
double difference(const QImage& a, const QImage& b, const QRect& area);
double difference(const QImage& a, const QImage& b);
/// A square around a pixel.
QRect around(QPoint pixel, int reach);

} // namespace roulis
