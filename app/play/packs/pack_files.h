// Packs, read and made ready for the level picker.
#pragma once

#include "core/game/modes/pack.h"
#include "core/game/records/records.h"

#include <QString>

#include <memory>

namespace roulis {

/// A pack with the hashes under which its records are kept.
struct PlayablePack : Pack {
    explicit PlayablePack(Pack source);

    std::vector<std::uint64_t> levelHashes;
    std::uint64_t hash;
    std::vector<Chapter> chapters;
    std::vector<std::size_t> mainPlaces; ///< Of the levels that are in no bonus chapter.

    Earnings earnings(const Records& records) const { return earningsOf(records, levelHashes); }
    bool isOpen(const Chapter& chapter, const Records& records) const;
    /// The first main level that has no record, or the very first if all have.
    std::size_t firstUnfinished(const Records& records) const;
};

using SharedPack = std::shared_ptr<const PlayablePack>;

/// Errors name the file.
Result<Pack> loadPack(const QString& path);
/// These two come with the game, and are in the window's language.
Result<Pack> loadCampaign();
Result<Pack> loadClassics();

/// For a level of those two, undoes the translation of its title. Any other is returned as it is.
Level withEnglishTitle(Level level);

/// What a player calls a level: its title, or something like "Hexagons 8 × 8". The title is translated only
/// if both it and the level are those of one that comes with the game.
QString boardName(const Level& level);
/// The level's title, or "Level 3" if it has none.
QString levelName(const Pack& pack, std::size_t place);

} // namespace roulis
