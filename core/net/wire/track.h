// A level as it travels, and the checks that keep one from costing the other side too much.
#pragma once

#include "core/net/wire/messages.h"

#include <functional>

namespace roulis {

/// The level's file, without its recipe or its designer's run, which a race has no use for.
std::string trackText(Level level);

/// The same track, to be raced under older rules. A client that knows no others ignores the difference.
std::string trackTextUnder(Rulebook rulebook, std::string_view text);

/// Refuses a level that is past the limits, or that cannot be finished. It asks `mayGoOn` as it works.
Result<std::shared_ptr<const Course>> readTrack(std::string_view text,
                                                const std::function<bool()>& mayGoOn = {});

/// The part that starts at this offset.
LevelPart partOf(std::string_view text, std::size_t offset);

class LevelAssembler {
public:
    /// Returns the text once it is whole.
    Result<std::optional<std::string>> add(const LevelPart& part);

private:
    std::string text_;
};

} // namespace roulis
