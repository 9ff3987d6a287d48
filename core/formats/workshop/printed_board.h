// The board as a 3D printer's formats hold it: in millimetres, with the warnings that matter to printing.
#pragma once

#include "core/formats/format.h"
#include "core/shape/solid.h"

#include <functional>

namespace roulis {

struct PrintedPart {
    std::string name;
    Solid solid;
    int filament = 0; ///< Of filamentColours.
};

/// What comes off the bed as one thing. It has several parts only if they differ in colour.
struct PrintedPiece {
    std::string name;
    std::vector<PrintedPart> parts;

    /// Of all its parts.
    std::pair<Vec3, Vec3> bounds() const;
};

/// By BoardPart.
constexpr std::array filamentNames{"floor", "walls", "marks", "solution"};
constexpr std::array filamentColours{Ink{0xF1E4C8}, Ink{0x1F5F8B}, Ink{0x2F9E44}, Ink{0xD9480F}};

Result<void> admitsPrint(const MazeExtent& extent, const ExportOptions& options);

/// `encode` turns the pieces into the file's bytes.
Result<Exported> printExport(const Level& level, const ExportOptions& options,
                             const std::function<Result<std::string>(std::span<const PrintedPiece>)>& encode);

} // namespace roulis
