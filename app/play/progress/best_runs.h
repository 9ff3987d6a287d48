// The replay of the player's best run on each level, which races them as a ghost.
#pragma once

#include "core/game/records/replay.h"

#include <QDir>

namespace roulis {

Result<void> keepBestRun(const QDir& folder, const Level& level, std::string_view replayText);

/// The best run on this very level, or else the latest best on another version of it. A file that no longer
/// plays is passed over.
std::optional<Replay> findBestRun(const QDir& folder, const Level& level);

} // namespace roulis
