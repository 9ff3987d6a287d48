// A thousand worlds do not fit in a core's cache, and a tick that waits for each piece of one in turn takes
// three times as long. This asks for the pieces of several worlds at once, so that the waits overlap.
#pragma once

#include "app/learning/episode.h"

#include <span>

namespace roulis::learning {

/// As many as the nearest cache holds with ease.
constexpr std::size_t episodesPrefetched = 8;

/// It changes nothing but how long their next step takes.
void prefetchEpisodes(std::span<const Episode> episodes);

} // namespace roulis::learning
