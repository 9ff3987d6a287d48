// The table of the kinds of maze that a chapter can hold.
#pragma once

#include "app/books/art/illustration.h"

#include <span>

namespace roulis {

/// Mazes just as the plan's recipe or its files give them. Such chapters are named for their difficulty.
constexpr std::string_view ownChapterKind = "own";

struct ChapterKind {
    std::string_view name;
    std::string_view label; ///< The chapter's usual title.
    std::string_view help;  ///< For the reader, on its first page.
    /// The recipe comes with the size of a square maze at this place in the book. `turn` counts the chapter's
    /// mazes.
    void (*adapt)(Recipe& recipe, std::size_t turn, std::span<const Illustration> pictures);
};

std::span<const ChapterKind> chapterKinds();

/// Reads names that are separated by commas.
Result<std::vector<std::string>> parseChapterKinds(std::string_view text);

} // namespace roulis
