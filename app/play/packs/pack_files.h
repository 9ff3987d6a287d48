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

    /// The first level that has no record, or the very first if all have.
    std::size_t firstUnfinished(const Records& records) const;
};

using SharedPack = std::shared_ptr<const PlayablePack>;

/// Errors name the file.
Result<Pack> loadPack(const QString& path);
/// In the window's language.
Result<Pack> loadCampaign();

/// The level's title, or "Level 3" if it has none.
QString levelName(const Pack& pack, std::size_t place);

} // namespace roulis
