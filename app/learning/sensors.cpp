#include "app/learning/sensors.h"

#include "app/learning/rays.h"
#include "core/game/world/observation.h"
#include "core/math/plan_move.h"
#include "core/math/portable.h"

#include <cstring>

namespace roulis::learning {
namespace {

class FloatWriter {
public:
    explicit FloatWriter(std::span<std::byte> into) : next_(into.data()) {}

    FloatWriter& operator<<(double value) {
        const auto narrow = static_cast<float>(value);
        std::memcpy(next_, &narrow, sizeof narrow);
        next_ += sizeof narrow;
        return *this;
    }
    FloatWriter& operator<<(Vec2 pair) { return *this << pair.x << pair.y; }

private:
    std::byte* next_;
};

constexpr std::size_t motionFloats = 6;

void writeMotion(FloatWriter& out, const Episode& episode, const Ball& ball) {
    const World& world = episode.world();
    // observe() also hashes the world, which takes longer than a step. Only a raft makes the two differ.
    const Vec2 slope = world.raft ? observe(world).slopeDegrees : world.player().tilt.degrees();
    out << quarterTurned(ball.velocity, -ball.quarterTurns) << slope
        << quarterTurned(episode.goalMap().offsetToGoal(ball.position), -ball.quarterTurns);
}

class StateSensor final : public Sensor {
public:
    std::size_t bytes() const override { return (motionFloats + 7) * sizeof(float); }

    Result<void> read(const Episode& episode, std::span<std::byte> into) const override {
        const World& world = episode.world();
        const Ball& ball = world.ball();
        FloatWriter out(into);
        writeMotion(out << ball.position, episode, ball);
        out << quarterTurned(episode.bearing().direction, -ball.quarterTurns) << episode.bearing().distance
            << world.secondsLeft() << world.get<Transform>(world.marble).local.position.z;
        return {};
    }
};

class RaySensor final : public Sensor {
public:
    RaySensor(int count, double range) : range_(range) {
        for (int ray = 0; ray < count; ++ray)
            rays_.push_back(portable::direction(2 * pi * ray / count) * range);
    }

    std::size_t bytes() const override { return (motionFloats + 2 * rays_.size()) * sizeof(float); }

    Result<void> read(const Episode& episode, std::span<std::byte> into) const override {
        const Ball& ball = episode.world().ball();
        FloatWriter walls(into);
        FloatWriter drops(into.last(rays_.size() * sizeof(float)));
        writeMotion(walls, episode, ball);
        const RangeFinder finder(episode.world());
        for (const Vec2 ray : rays_) {
            const Echo echo = finder.cast(quarterTurned(ray, ball.quarterTurns));
            walls << echo.wall * range_;
            drops << echo.drop * range_;
        }
        return {};
    }

private:
    double range_;
    std::vector<Vec2> rays_;
};

class PictureSensor final : public Sensor {
public:
    explicit PictureSensor(const Framing& framing) : framing_(framing) {}

    std::size_t bytes() const override { return sizeof(Rgb) * framing_.side * framing_.side; }

    Result<void> read(const Episode& episode, std::span<std::byte> into) const override {
        const std::shared_ptr<const TopView> view = episode.arena()->topView(framing_);
        if (!view)
            return fail("at {} pixels for {} units, the whole board would take more than {} pixels",
                        framing_.side, framing_.unitsAcross, TopView::mostPixels);
        view->paint(episode.world(), {reinterpret_cast<Rgb*>(into.data()), into.size() / sizeof(Rgb)});
        return {};
    }

private:
    Framing framing_;
};

} // namespace

std::unique_ptr<Sensor> stateSensor() {
    return std::make_unique<StateSensor>();
}

std::unique_ptr<Sensor> raySensor(int count, double range) {
    return std::make_unique<RaySensor>(count, range);
}

std::unique_ptr<Sensor> pictureSensor(const Framing& framing) {
    return std::make_unique<PictureSensor>(framing);
}

} // namespace roulis::learning
