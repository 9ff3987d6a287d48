#include "app/play/progress/prizes.h"

#include "app/common/qt_text.h"

#include <QCoreApplication>

namespace roulis {
namespace {

struct PrizeWords {
    Q_DECLARE_TR_FUNCTIONS(Prizes)
};

} // namespace

QString MarblePrize::name() const {
    return PrizeWords::tr(label);
}

std::span<const MarblePrize> marblePrizes() {
    using enum MarbleDesign;
    static constexpr auto table = std::to_array<MarblePrize>({
        {"usual", QT_TRANSLATE_NOOP("Prizes", "The board's own"), {}, {}},
        {"bee",
         QT_TRANSLATE_NOOP("Prizes", "Bumblebee"),
         {.pearls = 3},
         {{bands, {250, 196, 30}, {40, 30, 24}}}},
        {"ladybird",
         QT_TRANSLATE_NOOP("Prizes", "Ladybird"),
         {.medals = 6},
         {{spots, {214, 30, 28}, {28, 22, 22}}}},
        {"harlequin",
         QT_TRANSLATE_NOOP("Prizes", "Harlequin"),
         {.badges = 10},
         {{quarters, {246, 238, 224}, {116, 48, 190}}}},
        {"jade",
         QT_TRANSLATE_NOOP("Prizes", "Jade"),
         {.pearls = 25},
         {{clouds, {190, 236, 200}, {18, 132, 84}}}},
        {"lagoon",
         QT_TRANSLATE_NOOP("Prizes", "Lagoon"),
         {.golds = 12},
         {{swirl, {120, 230, 236}, {16, 70, 190}}}},
        {"globe",
         QT_TRANSLATE_NOOP("Prizes", "Globe"),
         {.pearls = 70},
         {{clouds, {30, 104, 216}, {120, 190, 70}}}},
        {"copper",
         QT_TRANSLATE_NOOP("Prizes", "Copper"),
         {.badges = 40},
         {{bands, {236, 140, 90}, {60, 170, 150}, 0.8}}},
        {"midnight",
         QT_TRANSLATE_NOOP("Prizes", "Midnight"),
         {.pearls = 140},
         {{spots, {26, 30, 92}, {255, 222, 110}}}},
        {"doubloon",
         QT_TRANSLATE_NOOP("Prizes", "Doubloon"),
         {.golds = 55},
         {{swirl, {255, 200, 70}, {255, 244, 200}, 1}}},
    });
    return table;
}

const MarblePrize& marblePrize(const QString& key) {
    const auto prizes = marblePrizes();
    const auto found =
        std::ranges::find_if(prizes, [&](const MarblePrize& prize) { return key == prize.key; });
    return found == prizes.end() ? prizes.front() : *found;
}

QString earningsLabel(std::size_t count) {
    return std::array{PrizeWords::tr("Pearls"), PrizeWords::tr("Medals"), PrizeWords::tr("Golds"),
                      PrizeWords::tr("No-fall badges")}
        .at(count);
}

QString priceText(const Earnings& price, const Earnings& earned) {
    QStringList parts;
    for (std::size_t at = 0; at < earningsCounts.size(); ++at)
        if (const int asked = price.*earningsCounts[at].value; asked > 0)
            parts += QString("%1 %L2/%L3")
                         .arg(earningsLabel(at))
                         .arg(std::min(earned.*earningsCounts[at].value, asked))
                         .arg(asked);
    return parts.join(" · ");
}

QStringList openPrizes(const Records& records, const PlayablePack* pack) {
    QStringList lines;
    if (pack != nullptr)
        for (const Chapter& chapter : pack->chapters)
            if (chapter.price && pack->isOpen(chapter, records))
                lines +=
                    PrizeWords::tr("New island: %1").arg(toQt(pack->levels[chapter.first].chapter).left(60));
    const Earnings earned = earningsOf(records);
    for (const MarblePrize& prize : marblePrizes())
        if (covers(earned, prize.price))
            lines += PrizeWords::tr("New marble: %1").arg(prize.name());
    return lines;
}

} // namespace roulis
