// A level's constants. parameter_table.h gives each its key, range, unit and help.
#pragma once

#include <cstdint>
#include <string>

namespace roulis {

/// What restitution scales: the speed into the wall, or the whole reflected velocity.
enum class Bounce { slide, mirror };

enum class Scene { table, sea };

/// Each has a file of its name in resources/themes.
enum class ThemeName { maple, walnut, marble, steel, glass };

struct Parameters {
    std::string title;
    double ballRadius = 0.3;
    double ballMass = 1;
    double wallThickness = 0.1;
    double wallHeight = 0.45;
    double gravity = 36;
    double friction = 1.5;
    double restitution = 0.3;
    Bounce bounce = Bounce::slide;
    double maxTiltDegrees = 15;
    double maxSpeed = 50;
    double timePace = 1.3;

    Scene scene = Scene::table;
    ThemeName theme = ThemeName::maple;
    double skyHour = 15;
    double clouds = 0.35;
    double rain = 0;
    double fog = 0;
    double windMetresPerSecond = 6;
    std::uint64_t seaSeed = 0;
    double metresPerUnit = 1;

    /// How far the marble's centre stays from a wall's centre line.
    double contactDistance() const { return ballRadius + wallThickness / 2; }

    bool operator==(const Parameters&) const = default;
};

} // namespace roulis
