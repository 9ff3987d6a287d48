// A pack's main levels against the clock. Every tick played counts, those of failed attempts too.
#pragma once

#include "app/play/packs/pack_files.h"

class QWidget;

namespace roulis {

struct PackRun {
    SharedPack pack;
    std::optional<PackRecord> toBeat; ///< The best when this run began.
    PackRecord record;
    std::int64_t ticks = 0; ///< Before the present attempt.

    bool isComplete() const { return record.splits.size() == pack->mainPlaces.size(); }
    /// How far behind the best run this split is; negative if ahead.
    std::optional<std::int64_t> lagTicks(std::size_t split) const;
};

/// Each level so far, with the clock at its end and the difference from the best run.
QWidget* makeSplitTable(const PackRun& run);

} // namespace roulis
