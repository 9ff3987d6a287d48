// What a file format is to the rest of the program: one row in a table.
#pragma once

#include "core/base/progress.h"
#include "core/level/level.h"

#include <string_view>

namespace roulis {

struct Imported {
    Level level;
    std::vector<std::string> warnings;
};

struct ExportOptions {
    double cellMm = 10; ///< Millimetres a board unit.
    bool solution = false;
    Progress* progress = nullptr;
};

struct Exported {
    std::string bytes;
    std::vector<std::string> warnings;
};

struct Format {
    std::string_view name;
    std::string_view label;
    std::string_view extension; ///< With its dot.
    /// Whether the bytes are meant to be this format, sound or not. Extensions lie, so content decides.
    bool (*recognises)(std::string_view bytes) = nullptr;
    Result<Imported> (*read)(std::string_view bytes) = nullptr;
    Result<Exported> (*write)(const Level& level, const ExportOptions& options) = nullptr;
};

using Formats = std::span<const Format>;

} // namespace roulis
