#include "app/play/open_sea/saved_seas.h"

#include "app/common/qt_text.h"
#include "app/play/progress/progress_store.h"
#include "core/base/files.h"
#include "core/game/records/sea_save.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QtConcurrentRun>

namespace roulis {
namespace {

constexpr auto seaStateName = "game.json";
constexpr auto seaRecordingName = "game.replay";
constexpr auto seaSummaryName = "summary.json";

/// Empty if it cannot be read: the game does not depend on it.
QJsonObject readSeaSummary(const QDir& folder) {
    const Result<std::string> text = readFile(nativePath(folder.filePath(seaSummaryName)), maxSeaSaveBytes);
    return text ? QJsonDocument::fromJson(QByteArray::fromStdString(*text)).object() : QJsonObject();
}

std::optional<SeaReplay> recordingThatLeadsTo(const World& world, const QDir& folder) {
    const Result<std::string> text = readFile(nativePath(folder.filePath(seaRecordingName)));
    if (!text)
        return std::nullopt;
    Result<SeaReplay> replay = parseSeaReplay(*text);
    if (!replay || replay->ticks() != world.tick || replay->hashes.empty() ||
        replay->hashes.back() != hashWorld(world))
        return std::nullopt;
    return std::move(*replay);
}

} // namespace

QDir SavedSeas::folderOf(std::uint64_t seed) const {
    return folder_.filePath(QString::number(seed));
}

bool SavedSeas::has(std::uint64_t seed) const {
    return folderOf(seed).exists(seaStateName);
}

std::vector<SavedSeas::Summary> SavedSeas::list() const {
    std::vector<Summary> games;
    for (const QString& name : QDir(folder_.path()).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const std::uint64_t seed = name.toULongLong();
        if (name != QString::number(seed) || !has(seed))
            continue;
        const QJsonObject summary = readSeaSummary(folderOf(seed));
        games.push_back({seed, std::clamp<int>(summary["lit"].toInt(), 0, maxLighthouses),
                         std::clamp<std::int64_t>(summary["ticks"].toInteger(), 0, maxRunTicks),
                         QFileInfo(folderOf(seed), seaStateName).lastModified()});
    }
    std::ranges::stable_sort(games, std::greater(), &Summary::saved);
    return games;
}

Result<SeaGame> SavedSeas::load(const QDir& folder, std::uint64_t seed) {
    const std::string path = nativePath(folder.filePath(seaStateName));
    const Result<std::string> text = readFile(path, maxSeaSaveBytes);
    if (!text)
        return text.failure();
    Result<World> world = parseSeaSave(*text);
    if (!world)
        return world.failure(path);
    if (world->sea.isles->seed != seed || roamerOf(*world, 0) == nullptr)
        return fail(say("sea.not-this-game"_id, "it is not your game on archipelago {}", seed).at(path));
    std::optional<SeaReplay> replay = recordingThatLeadsTo(*world, folder);
    return SeaGame{std::move(*world), std::move(replay), readSeaSummary(folder)["assisted"].toBool()};
}

Result<void> SavedSeas::save(const SeaGame& game) {
    finishWriting();
    const QDir folder = folderOf(game.world.sea.isles->seed);
    folder.mkpath(".");
    if (Result<void> saved = writeFile(nativePath(folder.filePath(seaStateName)), seaSaveText(game.world));
        !saved)
        return saved;
    if (game.replay)
        writing_ =
            QtConcurrent::run([replay = *game.replay, path = nativePath(folder.filePath(seaRecordingName))] {
                std::ignore = writeFile(path, seaReplayText(replay)); // The game goes on without it.
            });
    const QJsonObject summary{{"lit", static_cast<int>(countLit(game.world))},
                              {"ticks", qint64{game.world.tick}},
                              {"assisted", game.assisted}};
    return writeFile(nativePath(folder.filePath(seaSummaryName)),
                     QJsonDocument(summary).toJson().toStdString());
}

void SavedSeas::remove(std::uint64_t seed) {
    finishWriting();
    QDir folder = folderOf(seed);
    for (const char* name : {seaStateName, seaRecordingName, seaSummaryName})
        folder.remove(name);
    folder_.rmdir(QString::number(seed));
}

QString SavedSeas::setAside(std::uint64_t seed) const {
    const QString path = folderOf(seed).path();
    const QString aside = nameForDamaged(path);
    return QDir().rename(path, aside) ? aside : QString();
}

} // namespace roulis
