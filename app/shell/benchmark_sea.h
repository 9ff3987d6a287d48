// The stages of a game on the open sea that the benchmark times.
#pragma once

#include "app/play/open_sea/sea_session.h"

namespace roulis {

struct BenchmarkStage {
    std::string_view name;
    std::shared_ptr<SeaSession> session; ///< The autopilot plays it, and it is never saved.
};

/// Those that a crew of bots reaches on this archipelago.
std::vector<BenchmarkStage> benchmarkStages(std::uint64_t seed);

} // namespace roulis
