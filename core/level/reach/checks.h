// What is wrong with a level. One with problems still opens, saves and exports.
#pragma once

#include "core/base/phrase.h"
#include "core/level/model/level.h"

namespace roulis {

enum class Severity {
    warning,
    error, ///< The level cannot be finished.
};

struct Problem {
    Severity severity;
    std::string message;
    std::optional<Vec2> place;
    Phrase phrase = {}; ///< The message in parts.
};

Problem problemOf(Severity severity, Phrase phrase, std::optional<Vec2> place = std::nullopt);

/// Errors come first.
std::vector<Problem> checkLevel(const Level& level);

/// "(4.5, 1.5)"
Phrase placePhrase(Vec2 place);
std::string describePlace(Vec2 place);

/// "cell 12 at (4.5, 1.5)"
Phrase cellPhrase(const CellGraph& graph, CellId cell);
std::string describeCell(const CellGraph& graph, CellId cell);
/// The same for one of the level's goals. On a drawn board it is only the place.
Phrase goalPhrase(const Level& level, CellId goal);

} // namespace roulis
