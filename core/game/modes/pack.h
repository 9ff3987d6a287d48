// Levels in an order, as one self-contained file. The campaign is one.
#pragma once

#include "core/base/result.h"
#include "core/level/model/level.h"

#include <functional>

namespace roulis {

constexpr std::string_view packExtension = ".roulispack";
constexpr std::size_t maxPackLevels = 1000;

struct PackLevel {
    Level level;         ///< Its title is its name.
    std::string chapter; ///< Levels that follow each other under one name make a chapter.
    std::string hint;

    bool operator==(const PackLevel&) const = default;
};

struct Pack {
    std::string title;
    std::string author;
    std::vector<PackLevel> levels;

    bool operator==(const Pack&) const = default;
};

std::string packJson(const Pack& pack);
/// Refuses an index, so a pack from a stranger can name no file.
Result<Pack> parsePack(std::string_view text);

/// A pack with a file's name in place of each level: the form in which a pack's levels are worked on.
std::string packIndexJson(const Pack& pack, std::span<const std::string> files);

using LevelLoader = std::function<Result<Level>(const std::string& file)>;

Result<Pack> parsePackIndex(std::string_view text, const LevelLoader& load);

/// Of the levels' hashes, in order. A run of the whole pack is recorded under it.
std::uint64_t packHash(const Pack& pack);

} // namespace roulis
