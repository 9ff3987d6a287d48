// How the player has set up their controls: the feel of the tilt, and which keys do what.
#pragma once

#include <QString>

#include <array>
#include <optional>
#include <span>

namespace roulis {

enum class KeyCommand {
    up,
    down,
    left,
    right,
    restart,
    pause,
    camera,
    ghost,
    hop,
    callRaft,
    lookLeft,
    lookRight,
    chart
};

constexpr std::size_t keyCommandCount = 13;
constexpr int noKey = 0;

struct TiltSettings {
    double pointerSensitivity = 1;
    double stickSensitivity = 1;
    double smoothingMilliseconds = 50;
    /// Longer, so that a tap gives a gentle slope.
    double keySmoothingMilliseconds = 130;
    double deadZonePercent = 15;
    /// Two for each KeyCommand. Each is a place, as in app/desktop/keyboard.h.
    std::array<std::array<int, 2>, keyCommandCount> keys{{{Qt::Key_Up, Qt::Key_W},
                                                          {Qt::Key_Down, Qt::Key_S},
                                                          {Qt::Key_Left, Qt::Key_A},
                                                          {Qt::Key_Right, Qt::Key_D},
                                                          {Qt::Key_R, Qt::Key_Backspace},
                                                          {Qt::Key_P, Qt::Key_Pause},
                                                          {Qt::Key_C, noKey},
                                                          {Qt::Key_G, noKey},
                                                          {Qt::Key_Space, noKey},
                                                          {Qt::Key_F, noKey},
                                                          {Qt::Key_Q, Qt::Key_Comma},
                                                          {Qt::Key_E, Qt::Key_Period},
                                                          {Qt::Key_M, noKey}}};

    std::optional<KeyCommand> commandOf(int place) const;
    /// The first of the command's keys, as the player's keyboard labels it; empty if it has none.
    QString keyName(KeyCommand command) const;
    /// Takes the key away from any other command.
    void bind(KeyCommand command, std::size_t slot, int place);
};

/// One row drives a number's storage and its field in the settings dialog. The texts are untranslated.
struct TiltNumber {
    const char* key;
    const char* label;
    const char* help;
    double TiltSettings::* value;
    double least;
    double most;
    double usualMost;
};

std::span<const TiltNumber> tiltNumbers();

/// A stored number, brought into range; `fallback` if it is missing or is not a number.
double storedNumber(const QString& key, double fallback, double least, double most);

TiltSettings loadTiltSettings();
void saveTiltSettings(const TiltSettings& settings);

} // namespace roulis
