// Words, letters and arrows that say which end of a maze is which.
#pragma once

#include "app/reading/picture/figure.h"
#include "app/reading/picture/ink.h"
#include "core/base/phrase.h"

#include <span>
#include <vector>

namespace roulis {

struct EndLabel {
    enum class Kind { word, letter, arrow };
    enum class Role { unread, start, goal };

    Box box;
    Kind kind = Kind::word;
    Role role = Role::unread;
    double reach = 0; ///< How far from it the end that it names may be.
    bool isWithin = false;
};

/// Those in the maze or near it. Sentences are left out.
std::vector<EndLabel> findEndLabels(const PictureInk& ink, const InkFigure& figure);

enum class EndOrder { asGiven, reversed, unclear };

/// What the labels beside these two places say. If colours have named them, it takes two labels to differ.
EndOrder orderOfEnds(std::span<const EndLabel> labels, Vec2 start, Vec2 goal, bool namedByColour);

inline Phrase endsMayBeSwapped() {
    return say("reading.unread-labels"_id,
               "writing beside the ends could not be read, so the start and the goal "
               "may be the wrong way round; --start and --goal place them");
}

} // namespace roulis
