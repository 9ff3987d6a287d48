#include "app/play/input/play_settings.h"

#include "app/viewport/tilt_settings.h"

#include <QSettings>

namespace roulis {
namespace {

constexpr auto volumeKey = "play/volumePercent";
constexpr auto speedKey = "play/speedPercent";
constexpr auto ghostKey = "play/showGhost";
constexpr auto horizonKey = "play/steadyHorizon";
constexpr auto sailKey = "play/sailBetweenLevels";
constexpr auto motionKey = "play/reducedMotion";
constexpr auto marbleKey = "play/marble";

} // namespace

PlaySettings loadPlaySettings() {
    const PlaySettings defaults;
    return {storedNumber(volumeKey, defaults.volumePercent, 0, 100),
            storedNumber(speedKey, defaults.speedPercent, slowestAssistPercent, 100),
            QSettings().value(ghostKey, defaults.showGhost).toBool(),
            QSettings().value(horizonKey, defaults.steadyHorizon).toBool(),
            QSettings().value(sailKey, defaults.sailBetweenLevels).toBool(),
            QSettings().value(motionKey, defaults.reducedMotion).toBool(),
            QSettings().value(marbleKey).toString()};
}

void savePlaySettings(const PlaySettings& settings) {
    QSettings stored;
    stored.setValue(volumeKey, settings.volumePercent);
    stored.setValue(speedKey, settings.speedPercent);
    stored.setValue(ghostKey, settings.showGhost);
    stored.setValue(horizonKey, settings.steadyHorizon);
    stored.setValue(sailKey, settings.sailBetweenLevels);
    stored.setValue(motionKey, settings.reducedMotion);
    stored.setValue(marbleKey, settings.marble);
}

} // namespace roulis
