#include "app/viewport/tilt_settings.h"

#include "app/desktop/keyboard.h"

#include <QSettings>

#include <algorithm>
#include <cmath>

namespace roulis {
namespace {

constexpr std::array numbers{
    TiltNumber{"controls/pointerSensitivity", QT_TRANSLATE_NOOP("TiltNumber", "Mouse sensitivity"),
               QT_TRANSLATE_NOOP("TiltNumber", "At 2, half the movement gives the same tilt."),
               &TiltSettings::pointerSensitivity, 0.05, 20, 4},
    TiltNumber{"controls/stickSensitivity", QT_TRANSLATE_NOOP("TiltNumber", "Stick sensitivity"),
               QT_TRANSLATE_NOOP("TiltNumber", "Below 1, a full push gives less than the steepest tilt."),
               &TiltSettings::stickSensitivity, 0.05, 20, 4},
    TiltNumber{"controls/deadZonePercent", QT_TRANSLATE_NOOP("TiltNumber", "Stick dead zone (%)"),
               QT_TRANSLATE_NOOP("TiltNumber", "A stick this close to its middle tilts nothing."),
               &TiltSettings::deadZonePercent, 0, 90, 50},
    TiltNumber{"controls/smoothingMilliseconds", QT_TRANSLATE_NOOP("TiltNumber", "Smoothing (ms)"),
               QT_TRANSLATE_NOOP("TiltNumber", "How long the board takes to follow the mouse or the stick."),
               &TiltSettings::smoothingMilliseconds, 0, 2000, 300},
    TiltNumber{"controls/keySmoothingMilliseconds", QT_TRANSLATE_NOOP("TiltNumber", "Key smoothing (ms)"),
               QT_TRANSLATE_NOOP("TiltNumber", "How long the board takes to follow a key."),
               &TiltSettings::keySmoothingMilliseconds, 0, 2000, 600},
};

constexpr auto placesGroup = "keyPlaces";
/// Release 0.1.0 stored letters.
constexpr auto lettersGroup = "keys";

QString settingOf(const char* group, std::size_t command, std::size_t slot) {
    constexpr std::array<const char*, keyCommandCount> names{
        "up",    "down", "left",     "right",    "restart",   "pause", "camera",
        "ghost", "hop",  "callRaft", "lookLeft", "lookRight", "chart"};
    return QString("%1/%2%3").arg(group, names[command]).arg(slot + 1);
}

std::optional<int> storedPlace(const QSettings& stored, std::size_t command, std::size_t slot) {
    if (const QVariant place = stored.value(settingOf(placesGroup, command, slot)); place.isValid())
        return place.toInt();
    const QVariant letter = stored.value(settingOf(lettersGroup, command, slot));
    if (!letter.isValid() || letter.toInt() == TiltSettings().keys[command][slot])
        return std::nullopt;
    return placeOfKey(letter.toInt());
}

} // namespace

std::optional<KeyCommand> TiltSettings::commandOf(int place) const {
    for (std::size_t command = 0; place != noKey && command < keys.size(); ++command)
        if (std::ranges::count(keys[command], place) > 0)
            return static_cast<KeyCommand>(command);
    return std::nullopt;
}

QString TiltSettings::keyName(KeyCommand command) const {
    const auto [first, second] = keys[static_cast<std::size_t>(command)];
    return labelAt(first != noKey ? first : second);
}

void TiltSettings::bind(KeyCommand command, std::size_t slot, int place) {
    for (auto& pair : keys)
        std::ranges::replace(pair, place, noKey);
    keys[static_cast<std::size_t>(command)][slot] = place;
}

std::span<const TiltNumber> tiltNumbers() {
    return numbers;
}

double storedNumber(const QString& key, double fallback, double least, double most) {
    bool isNumber = false;
    const double value = QSettings().value(key).toDouble(&isNumber);
    return isNumber && std::isfinite(value) ? std::clamp(value, least, most) : fallback;
}

TiltSettings loadTiltSettings() {
    TiltSettings settings;
    for (const TiltNumber& number : numbers)
        settings.*number.value = storedNumber(number.key, settings.*number.value, number.least, number.most);
    // A key that the player has chosen is taken from any command that only has it by default.
    const QSettings stored;
    for (std::size_t command = 0; command < keyCommandCount; ++command)
        for (const std::size_t slot : {0, 1})
            if (const std::optional<int> place = storedPlace(stored, command, slot))
                settings.bind(static_cast<KeyCommand>(command), slot, *place);
    return settings;
}

void saveTiltSettings(const TiltSettings& settings) {
    QSettings stored;
    for (const TiltNumber& number : numbers)
        stored.setValue(number.key, settings.*number.value);
    for (std::size_t command = 0; command < keyCommandCount; ++command)
        for (const std::size_t slot : {0, 1})
            stored.setValue(settingOf(placesGroup, command, slot), settings.keys[command][slot]);
}

} // namespace roulis
