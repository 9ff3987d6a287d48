#include "core/level/making/seed_search.h"

#include "core/base/text.h"
#include "core/maze/difficulty.h"

#include <algorithm>

namespace roulis {
namespace {

std::uint32_t mostTries(const Recipe& recipe, std::uint32_t cells) {
    const std::uint32_t mostCellsMade = boardDependsOnSeed(recipe) ? 500'000 : 8'000'000;
    return std::clamp(mostCellsMade / cells, 4U, 50'000U);
}

} // namespace

Result<DifficultyRange> parseDifficultyRange(std::string_view text) {
    const std::size_t dots = text.find("..");
    if (dots == std::string_view::npos)
        return fail("search.form"_id, "{} is not of the form MIN..MAX, such as 20..30", inQuotes(text));
    DifficultyRange range;
    for (const auto& [part, end] :
         {std::pair{text.substr(0, dots), &range.least}, {text.substr(dots + 2), &range.most}}) {
        if (trim(part).empty())
            continue;
        const Result<double> number = parseNumber(part);
        if (!number)
            return number.failure();
        *end = *number;
    }
    if (range.least > range.most)
        return fail(say("search.reversed"_id, "the minimum is above the maximum").at(inQuotes(text)));
    return range;
}

SeedSearch::SeedSearch(Recipe recipe, Parameters parameters, std::optional<DifficultyRange> range)
    : recipe_(std::move(recipe)), parameters_(std::move(parameters)), range_(range) {}

Result<Level> SeedSearch::generateNext(Progress* progress) {
    if (!board_ || boardDependsOnSeed(recipe_)) {
        boardNotices_.clear();
        Result<Board> board = makeBoard(recipe_, progress, boardNotices_);
        if (!board)
            return board.failure();
        board_ = std::move(*board);
    }
    Result<Level> level = carveOnBoard(*board_, recipe_, parameters_, progress);
    recipe_.seed += level ? 1 : 0;
    return level;
}

Result<Level> SeedSearch::next(Progress* progress, NoticeSink notices) {
    if (recipe_.picture) {
        if (range_)
            return fail("search.picture"_id, "a picture maze cannot be chosen by its difficulty");
        Result<Level> level = generateLevel(recipe_, parameters_, progress);
        recipe_.seed += level ? 1 : 0;
        return level;
    }
    const std::uint64_t firstSeed = recipe_.seed;
    DifficultyRange met{infinity, 0};
    for (std::uint32_t tries = 1;; ++tries) {
        // The many mazes of a small board would each report their own share, and make the bar flicker.
        const bool quick = range_ && board_ && board_->graph->cellCount() < 100'000;
        Result<Level> level = generateNext(quick ? nullptr : progress);
        if (!level)
            return level;
        const double difficulty = range_ ? difficultyOf(level->maze, doorRoute(*level)) : 0;
        if (!range_ || (difficulty >= range_->least && difficulty <= range_->most)) {
            for (const Phrase& notice : boardNotices_)
                notices.add(notice);
            return drawnOnBoard(*board_, std::move(*level));
        }
        met = {std::min(met.least, difficulty), std::max(met.most, difficulty)};
        const std::uint32_t limit = mostTries(recipe_, level->graph().cellCount());
        if (tries >= limit)
            return fail("search.none-found"_id,
                        "no maze with a difficulty of {}..{} was found: the {} seeds from {} up gave {}..{}, "
                        "so try another range, size or algorithm",
                        range_->least, range_->most, tries, firstSeed, met.least, met.most);
        if (!keepGoing(progress, static_cast<double>(tries) / limit))
            return cancelled();
    }
}

} // namespace roulis
