// The player's choices other than the controls, which are in app/viewport/tilt_settings.h.
#pragma once

#include <QString>

namespace roulis {

constexpr double slowestAssistPercent = 20;

struct PlaySettings {
    double volumePercent = 80;
    double speedPercent = 100; ///< Below 100, runs are marked as assisted.
    bool showGhost = true;
    bool steadyHorizon = false; ///< At sea, the camera takes none of the raft's roll.
    bool sailBetweenLevels = true;
    bool reducedMotion = false; ///< Nothing moves that the rules do not move.
    QString marble = {};        ///< The key of one of marblePrizes().

    bool isAssisted() const { return speedPercent < 100; }
};

PlaySettings loadPlaySettings();
void savePlaySettings(const PlaySettings& settings);

} // namespace roulis
