// One row for each of a book's options. The command line's flags, the dialog's fields and the project's file
// all come from it.
#pragma once

#include "app/books/settings/book_options.h"
#include "core/base/result.h"

#include <span>
#include <variant>

namespace roulis {

struct BookOption {
    enum class Kind { words, paragraph, choice, paper, font, pictures, number, flag };
    using Field = std::variant<std::string BookOptions::*, std::vector<std::string> BookOptions::*,
                               int BookOptions::*, double BookOptions::*, bool BookOptions::*>;
    struct Choice {
        std::string_view name;
        std::string_view label;
    };

    std::string_view name; ///< The flag, without its dashes.
    std::string_view group;
    std::string_view label;
    std::string_view help;
    Kind kind;
    Field field;
    double most = 0; ///< A number's value, a text's characters, or a list's length.
    std::vector<Choice> choices = {};
};

std::span<const BookOption> bookOptionTable();

/// From the text that follows its flag. A switch takes none, and is turned on. A list gains one more.
Result<void> setBookOption(BookOptions& options, const BookOption& row, std::string_view text);

/// Whether a font option holds a path, and not a family's name.
bool isFontFile(const std::string& font);

} // namespace roulis
