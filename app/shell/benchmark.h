// `roulis --benchmark`: plays the open level in the real window, and times that against a cleared frame.
#pragma once

#include "core/base/result.h"

#include <optional>
#include <string>

namespace roulis {

class MainWindow;

struct BenchmarkOptions {
    int frames = 0;
    bool chase = false; ///< Under the chase camera, instead of the one that play starts with.
    /// Times the stages of a game on this archipelago too, each against the level.
    std::optional<std::uint64_t> seaSeed = {};
};

constexpr int mostBenchmarkFrames = 100'000;

/// Returns the figures as JSON. The window must be on show.
Result<std::string> runBenchmark(MainWindow& window, const BenchmarkOptions& options);

} // namespace roulis
