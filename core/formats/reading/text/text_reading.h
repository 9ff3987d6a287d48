// Reads a maze drawn in text, in whatever style.
#pragma once

#include "core/formats/reading/symbols/rough_reading.h"

namespace roulis::textual {

/// Without `listed`, any ends that the notes round the maze give are used.
Result<Imported> readText(std::string_view bytes, const ReadOptions& options,
                          std::optional<ListedEnds> listed);

/// Fails for options that only a picture can meet.
Result<void> checkTextOptions(const ReadOptions& options);

} // namespace roulis::textual
