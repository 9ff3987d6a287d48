#include "app/play/packs/pack_files.h"

#include "app/common/qt_text.h"
#include "app/files/user_files.h"
#include "core/level/model/level_hash.h"

#include <QCoreApplication>

namespace roulis {

PlayablePack::PlayablePack(Pack source) : Pack(std::move(source)), hash(packHash(*this)) {
    for (const PackLevel& entry : levels)
        levelHashes.push_back(levelHash(entry.level));
}

std::size_t PlayablePack::firstUnfinished(const Records& records) const {
    for (std::size_t place = 0; place < levels.size(); ++place)
        if (!records.levels.contains(levelHashes[place]))
            return place;
    return 0;
}

Result<Pack> loadPack(const QString& path) {
    return readInput(nativePath(path), parsePack, packKind);
}

Result<Pack> loadCampaign() {
    QFile file(":/levels/campaign.roulispack");
    if (!file.open(QIODevice::ReadOnly))
        return fail("pack.no-campaign"_id, "this build has no campaign");
    Result<Pack> pack = parsePack(file.readAll().toStdString());
    if (!pack)
        return pack;
    const auto translate = [](std::string& text) {
        text = QCoreApplication::translate("campaign", text.c_str()).toStdString();
    };
    translate(pack->title);
    for (PackLevel& entry : pack->levels)
        for (std::string* text : {&entry.chapter, &entry.hint, &entry.level.parameters.title})
            translate(*text);
    return pack;
}

QString levelName(const Pack& pack, std::size_t place) {
    const std::string& title = pack.levels[place].level.parameters.title;
    return title.empty() ? QCoreApplication::translate("Pack", "Level %1").arg(place + 1) : toQt(title);
}

} // namespace roulis
