// The studio's command line.
#pragma once

#include "core/base/result.h"

#include <QSize>
#include <QStringList>

#include <optional>

namespace roulis {

struct LaunchOptions {
    QString file;
    bool play = false;
    std::optional<QSize> windowSize;
    std::vector<std::string> settings; ///< Each a valid KEY=VALUE.
    QString screenshot;

    /// Whether the program will end by itself, so that no message box may wait for a click.
    bool isUnattended() const { return !screenshot.isEmpty(); }
};

/// Needs no display. --help and --version print, and end the program.
Result<LaunchOptions> parseLaunchOptions(const QStringList& arguments);

} // namespace roulis
