// One row for each export option. The command line's flags and the Export dialog's fields come from it.
#pragma once

#include "core/formats/format.h"

#include <span>
#include <variant>
#include <vector>

namespace roulis {

struct ExportOption {
    using Field = std::variant<bool ExportOptions::*, Ink ExportOptions::*, double ExportOptions::*,
                               std::optional<double> ExportOptions::*, Vec2 ExportOptions::*,
                               std::optional<Vec2> ExportOptions::*, LidStyle ExportOptions::*,
                               TitleStyle ExportOptions::*>;
    struct Choice {
        std::string_view name;
        std::string_view label;
    };

    std::string_view name; ///< The flag, without its dashes.
    std::string_view label;
    std::string_view help;
    Field field;
    std::vector<Medium> media;
    std::string_view unit; ///< A number without one is a whole number.
    double least = 0;
    double most = 0;
    double suggestion = 0; ///< Where the dialog starts a value that can be left empty.

    std::vector<Choice> choices = {};           ///< For an enumeration, in its order.
    std::vector<std::string_view> formats = {}; ///< Those that take it, if the others of their media do not.
    bool isFine = false; ///< Few people change it, so the dialog shows it only when asked.
    /// Whether the other options give it any effect. Null if it always has one.
    bool (*matters)(const ExportOptions& options, Medium medium) = nullptr;

    bool appliesTo(Medium medium) const;
    bool appliesTo(const Format& format) const;
};

/// Whether a field of this type takes one of its row's choices.
template <class T>
concept ExportChoice = std::is_enum_v<T> && !std::is_same_v<T, Ink>;

std::span<const ExportOption> exportOptionTable();

/// From the text that follows its flag. A switch takes none, and is turned on.
Result<void> setExportOption(ExportOptions& options, const ExportOption& row, std::string_view text);

/// As setExportOption() reads it. Empty for a switch, and for a value that follows from the level.
std::string describeExportOption(const ExportOptions& options, const ExportOption& row);

/// "600x400"
Result<Vec2> parseSizeMm(std::string_view text, double least, double most);

} // namespace roulis
