#include "tests/render/picture.h"

#include "core/level/model/parameter_table.h"
#include "render/gl/objects.h"
#include "tests/render/glslang.h"

#include <cmath>

namespace roulis {
namespace {

std::unique_ptr<Snapshots>& shared() {
    static std::unique_ptr<Snapshots> snapshots;
    return snapshots;
}

Vec3 vectorOf(QRgb colour) {
    return {qRed(colour), qGreen(colour), qBlue(colour)};
}

template <class Measure>
auto meanOver(const QRect& area, Measure measure) {
    decltype(measure(0, 0)) sum(0);
    for (int y = area.top(); y <= area.bottom(); ++y)
        for (int x = area.left(); x <= area.right(); ++x)
            sum += measure(x, y);
    return sum / static_cast<double>(area.width() * area.height());
}

} // namespace

void Pictures::SetUpTestSuite() {
    shared() = scenes::must(Snapshots::create());
}

void Pictures::TearDownTestSuite() {
    snapshots().withRenderer(
        [](const Renderer& renderer) { EXPECT_EQ(glslangComplaints(renderer.shadersUsed()), ""); });
    shared().reset();
}

void Pictures::TearDown() {
    snapshots().withRenderer([](const Renderer& renderer) {
        EXPECT_EQ(gl().glGetError(), GL_NO_ERROR);
        EXPECT_THAT(renderer.shaderErrors(), testing::IsEmpty());
    });
}

Snapshots& Pictures::snapshots() {
    return *shared();
}

QImage Pictures::take(const Frame& frame, Tier tier, QSize size) {
    snapshots().withRenderer([&](Renderer& renderer) { renderer.setQuality({tier}); });
    return snapshots().take(frame, size);
}

void Pictures::withContext(const std::function<void()>& use) {
    snapshots().withRenderer([&](const Renderer& /*renderer*/) { use(); });
}

Parameters parametersWith(std::initializer_list<std::string_view> settings) {
    Parameters parameters;
    for (const std::string_view setting : settings)
        scenes::must(applySetting(parameters, setting));
    return parameters;
}

Frame frameOf(Level level) {
    Frame frame{.camera = framing({}, level, pictureAspect)};
    showLevel(frame, std::make_shared<Level>(std::move(level)));
    return frame;
}

QPoint pixelOf(const Frame& frame, Vec3 point, QSize size) {
    const Vec2 screen =
        frame.camera.project(frame.board.apply(point), static_cast<double>(size.width()) / size.height());
    return {static_cast<int>((1 + screen.x) / 2 * size.width()),
            static_cast<int>((1 - screen.y) / 2 * size.height())};
}

Vec3 colourIn(const QImage& image, const QRect& area) {
    EXPECT_TRUE(image.rect().contains(area));
    return meanOver(area & image.rect(), [&](int x, int y) { return vectorOf(image.pixel(x, y)); });
}

Vec3 colourAt(const QImage& image, QPoint pixel) {
    return colourIn(image, around(pixel, 0));
}

double brightness(Vec3 colour) {
    return dot(colour, Vec3(0.3, 0.59, 0.11));
}

double difference(const QImage& a, const QImage& b, const QRect& area) {
    EXPECT_TRUE(a.rect().contains(area));
    return meanOver(area & a.rect(), [&](int x, int y) {
        const Vec3 change = glm::abs(vectorOf(a.pixel(x, y)) - vectorOf(b.pixel(x, y)));
        return std::max({change.r, change.g, change.b});
    });
}

double difference(const QImage& a, const QImage& b) {
    return difference(a, b, a.rect());
}

QRect around(QPoint pixel, int reach) {
    return {pixel - QPoint(reach, reach), pixel + QPoint(reach, reach)};
}

} // namespace roulis
