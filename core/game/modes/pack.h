// Levels in an order, as one self-contained file. The campaign is one.
#pragma once

#include "core/base/result.h"
#include "core/game/records/earnings.h"
#include "core/level/model/level.h"

#include <functional>
#include <map>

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
    /// The bonus chapters, by name. Each is shut until the earnings from this pack cover its price.
    std::map<std::string, Earnings> bonuses = {};

    bool operator==(const Pack&) const = default;
};

struct Chapter {
    std::size_t first; ///< The place of its first level.
    std::size_t count;
    std::optional<Earnings> price; ///< Only a bonus chapter has one.
};

std::vector<Chapter> chaptersOf(const Pack& pack);
/// The places of the levels that are in no bonus chapter.
std::vector<std::size_t> mainLevels(const Pack& pack);
/// The next main level, or after a bonus level the next of its chapter.
std::optional<std::size_t> levelAfter(const Pack& pack, std::size_t place);

/// It leaves out a bonus that no level is in, and all of them if no level would be open.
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
