// Levels that a book takes as they come: from files, or from one seed after another.
#pragma once

#include "core/base/progress.h"
#include "core/formats/reading/read_options.h"
#include "core/level/model/level.h"

#include <functional>

namespace roulis {

tl::unexpected<Error> tooFewMazes(std::size_t found, std::size_t wanted);

/// Draws on `next` until it has given `count` different mazes. Fails if it runs out of new ones.
Result<std::vector<Level>> differentMazes(std::size_t count, const std::function<Result<Level>()>& next,
                                          Progress* progress = nullptr);

/// Each file is a pack, or a maze in any readable format.
Result<std::vector<Level>> loadBookLevels(std::span<const std::string> paths, Phrases& warnings,
                                          const ReadOptions& options = {});

/// Leaves out repeated mazes, with a warning.
std::vector<Level> inRisingDifficulty(std::vector<Level> levels, Phrases& warnings);

} // namespace roulis
