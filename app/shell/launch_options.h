// The studio's command line.
#pragma once

#include "app/net/endpoint.h"
#include "app/shell/benchmark.h"
#include "core/base/result.h"
#include "render/quality.h"

#include <QSize>
#include <QStringList>

#include <optional>

namespace roulis {

struct LaunchOptions {
    QString file;
    bool play = false;
    bool openSea = false;
    std::optional<std::uint64_t> seaSeed;
    std::optional<Endpoint> join;
    std::optional<QSize> windowSize;
    std::vector<std::string> settings; ///< Each a valid KEY=VALUE.
    QString screenshot;
    std::optional<BenchmarkOptions> benchmark;
    bool overridesQuality = false; ///< Otherwise it is as the menu last had it.
    QualityChoice quality;
    QString shaderFolder;

    /// Whether the program will end by itself, so that no message box may wait for a click.
    bool isUnattended() const { return !screenshot.isEmpty() || benchmark; }
};

/// Needs no display. --help and --version print, and end the program.
Result<LaunchOptions> parseLaunchOptions(const QStringList& arguments);

} // namespace roulis
