// A race's standings, in words.
#pragma once

#include "app/race/race_view.h"
#include "app/race/racer_list.h"

namespace roulis {

/// A word for a racer who has dropped or left before finishing. It is empty for any other.
QString absenceText(const RaceView& view, const Lobby& lobby, std::size_t seat);

/// Equal times share a place. The lobby says who has dropped or left.
std::vector<RacerRow> standingRows(const RaceView& view, const Lobby& lobby,
                                   std::optional<std::size_t> marked);

/// "You win!", for a race that is over.
QString verdictText(const RaceView& view);

} // namespace roulis
