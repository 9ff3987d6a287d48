// The mazes of one recipe, seed after seed: all of them, or those of a wanted difficulty.
#pragma once

#include "core/level/making/generate.h"

namespace roulis {

/// Both ends count.
struct DifficultyRange {
    double least = 0;
    double most = infinity;
};

/// Reads "MIN..MAX". Either end may be left out.
Result<DifficultyRange> parseDifficultyRange(std::string_view text);

class SeedSearch {
public:
    /// Starts at the recipe's own seed.
    SeedSearch(Recipe recipe, Parameters parameters, std::optional<DifficultyRange> range = std::nullopt);

    /// The next maze that qualifies. After a few seconds' worth of seeds without one it fails, and says which
    /// difficulties it met. How many seeds that is depends on the recipe alone.
    Result<Level> next(Progress* progress = nullptr, NoticeSink notices = {});

private:
    Result<Level> generateNext(Progress* progress);

    Recipe recipe_;
    Parameters parameters_;
    std::optional<DifficultyRange> range_;
    std::optional<Board> board_;
    Phrases boardNotices_;
};

} // namespace roulis
