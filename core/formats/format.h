// What a file format is to the rest of the program: one row in a table.
#pragma once

#include "core/formats/export_options.h"
#include "core/formats/reading/maze_reading.h"
#include "core/formats/reading/read_options.h"
#include "core/level/model/level.h"

#include <array>
#include <span>
#include <string_view>

namespace roulis {

struct Drawing;
struct Solid;

struct Imported {
    Level level;
    Phrases warnings;
    MazeReading reading = {};
};

/// A file that belongs beside an export. Its name follows from what it holds, so one that is there is kept.
struct Companion {
    std::string name;
    std::string bytes;
};

/// The colour of a solid's triangles, from one of them on.
struct Tint {
    std::size_t firstTriangle;
    Ink colour;
};

/// How large a maze is, or at least will be once it is made.
struct MazeExtent {
    std::uint64_t cells;
    Vec2 size; ///< In board units.
    bool isExact = true;
    std::optional<glm::ivec2> grid = {};   ///< The columns and rows, if the cells are a square grid.
    std::optional<double> ballRadius = {}; ///< In board units, if it is known.
};

struct Exported {
    std::string bytes;
    Phrases warnings;
    Phrase dimensions; ///< Of what the file makes, in a sentence. Empty for plain data.
    /// What the bytes were written from, for a preview. At most one is set.
    std::shared_ptr<const Drawing> drawing;
    std::shared_ptr<const Solid> solid;
    std::vector<Tint> tints = {};
    std::vector<Companion> companions = {};
};

inline constexpr std::array flatOnly{BoardForm::flat};
inline constexpr std::array everyForm{BoardForm::flat, BoardForm::weave, BoardForm::floors, BoardForm::cube,
                                      BoardForm::cylinder};

struct Format {
    std::string_view name;
    std::string_view label;
    std::string_view extension; ///< With its dot.
    /// Whether the bytes are meant to be this format, sound or not. Extensions lie, so content decides.
    bool (*recognises)(std::string_view bytes) = nullptr;
    Result<Imported> (*read)(std::string_view bytes) = nullptr;
    Result<Exported> (*write)(const Level& level, const ExportOptions& options) = nullptr;
    Medium medium = Medium::data;
    /// For a format that heeds the options. Its `read` is then readWithDefaults<readWith>.
    Result<Imported> (*readWith)(std::string_view bytes, const ReadOptions& options) = nullptr;
    /// Refuses a maze that `write` would refuse for its size, so that it need not be made.
    Result<void> (*admits)(const MazeExtent& extent, const ExportOptions& options) = nullptr;
    /// The boards that `write` may be given. exportLevel() refuses the others.
    std::span<const BoardForm> forms = flatOnly;
};

template <Result<Imported> (*readWith)(std::string_view, const ReadOptions&)>
Result<Imported> readWithDefaults(std::string_view bytes) {
    return readWith(bytes, {});
}

using Formats = std::span<const Format>;

} // namespace roulis
