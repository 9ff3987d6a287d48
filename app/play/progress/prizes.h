// What pearls, medals and badges open: marbles, which differ only in their looks, and bonus islands.
#pragma once

#include "app/play/packs/pack_files.h"
#include "render/frame.h"

#include <QStringList>

namespace roulis {

struct MarblePrize {
    const char* key; ///< In the settings.
    const char* label;
    Earnings price;                 ///< All that has been earned, on any level, counts towards it.
    std::optional<MarbleSkin> skin; ///< With none, the board's theme decides.

    QString name() const;
};

std::span<const MarblePrize> marblePrizes();
/// The first, if the key is unknown.
const MarblePrize& marblePrize(const QString& key);

/// For one of earningsCounts.
QString earningsLabel(std::size_t count);
/// "Pearls 12/20"
QString priceText(const Earnings& price, const Earnings& earned);

/// A line for each marble that is open, and for each open bonus island of the pack, if there is one.
QStringList openPrizes(const Records& records, const PlayablePack* pack);

} // namespace roulis
