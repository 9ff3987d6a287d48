#include "app/play/packs/pack_files.h"

#include "app/common/qt_text.h"
#include "app/files/user_files.h"
#include "core/base/text.h"
#include "core/level/model/level_hash.h"
#include "core/maze/tilings/tilings.h"

#include <QCoreApplication>

namespace roulis {
namespace {

Result<Pack> loadBuiltIn(const QString& name) {
    QFile file(":/levels/" + name + toQt(packExtension));
    if (!file.open(QIODevice::ReadOnly))
        return fail("pack.no-campaign"_id, "this build has no campaign");
    Result<Pack> pack = parsePack(file.readAll().toStdString());
    if (!pack)
        return pack;
    const auto translate = [](const std::string& text) {
        return QCoreApplication::translate("campaign", text.c_str()).toStdString();
    };
    pack->title = translate(pack->title);
    for (PackLevel& entry : pack->levels)
        for (std::string* text : {&entry.chapter, &entry.hint, &entry.level.parameters.title})
            *text = translate(*text);
    for (const auto& [chapter, price] : std::exchange(pack->bonuses, {}))
        pack->bonuses[translate(chapter)] = price;
    return pack;
}

} // namespace

PlayablePack::PlayablePack(Pack source) : Pack(std::move(source)), hash(packHash(*this)) {
    if (mainLevels(*this).empty()) // The pack editor may be halfway through a change.
        bonuses.clear();
    chapters = chaptersOf(*this);
    mainPlaces = mainLevels(*this);
    for (const PackLevel& entry : levels)
        levelHashes.push_back(levelHash(entry.level));
}

bool PlayablePack::isOpen(const Chapter& chapter, const Records& records) const {
    return !chapter.price || covers(earnings(records), *chapter.price);
}

std::size_t PlayablePack::firstUnfinished(const Records& records) const {
    for (const std::size_t place : mainPlaces)
        if (!records.levels.contains(levelHashes[place]))
            return place;
    return mainPlaces.front();
}

Result<Pack> loadPack(const QString& path) {
    return readInput(nativePath(path), parsePack, packKind);
}

Result<Pack> loadCampaign() {
    return loadBuiltIn("campaign");
}

Result<Pack> loadClassics() {
    return loadBuiltIn("classics");
}

QString boardName(const Level& level) {
    if (!level.parameters.title.empty())
        return toQt(level.parameters.title);
    if (level.recipe)
        if (const auto tiling = findNamed(tilings(), level.recipe->tiling, "tiling"))
            return QString("%1 %2 × %3")
                .arg(translated((*tiling)->label))
                .arg(level.recipe->width)
                .arg(level.recipe->height);
    return QCoreApplication::translate("Pack", "Home-made maze");
}

QString levelName(const Pack& pack, std::size_t place) {
    const std::string& title = pack.levels[place].level.parameters.title;
    return title.empty() ? QCoreApplication::translate("Pack", "Level %1").arg(place + 1) : toQt(title);
}

} // namespace roulis
