#include "app/play/packs/pack_files.h"

#include "app/common/qt_text.h"
#include "app/files/user_files.h"
#include "core/base/text.h"
#include "core/level/model/level_hash.h"
#include "core/maze/tilings/tilings.h"

#include <QCoreApplication>

#include <map>

namespace roulis {
namespace {

Result<Pack> readBuiltIn(const QString& name) {
    QFile file(":/levels/" + name + toQt(packExtension));
    if (!file.open(QIODevice::ReadOnly))
        return fail("pack.no-campaign"_id, "this build has no campaign");
    return parsePack(file.readAll().toStdString());
}

std::string inPlayersLanguage(const std::string& text) {
    return QCoreApplication::translate("campaign", text.c_str()).toStdString();
}

/// The title in English of the built-in level that plays just as this one does. It is empty if none does.
std::string builtInTitle(const Level& level) {
    static const auto titles = [] {
        std::map<std::uint64_t, std::string> found;
        for (const char* name : {"campaign", "classics"})
            if (const Result<Pack> pack = readBuiltIn(name))
                for (const PackLevel& entry : pack->levels)
                    found.emplace(levelHash(entry.level), entry.level.parameters.title);
        return found;
    }();
    const auto title = titles.find(levelHash(level));
    return title != titles.end() ? title->second : std::string();
}

Result<Pack> loadBuiltIn(const QString& name) {
    Result<Pack> pack = readBuiltIn(name);
    if (!pack)
        return pack;
    pack->title = inPlayersLanguage(pack->title);
    for (PackLevel& entry : pack->levels)
        for (std::string* text : {&entry.chapter, &entry.hint, &entry.level.parameters.title})
            *text = inPlayersLanguage(*text);
    for (const auto& [chapter, price] : std::exchange(pack->bonuses, {}))
        pack->bonuses[inPlayersLanguage(chapter)] = price;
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

Level withEnglishTitle(Level level) {
    if (std::string english = builtInTitle(level); inPlayersLanguage(english) == level.parameters.title)
        level.parameters.title = std::move(english);
    return level;
}

QString boardName(const Level& level) {
    if (const std::string& title = level.parameters.title; !title.empty()) {
        const std::string translation = inPlayersLanguage(title);
        return toQt(translation != title && builtInTitle(level) == title ? translation : title);
    }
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
