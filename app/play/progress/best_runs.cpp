#include "app/play/progress/best_runs.h"

#include "app/common/qt_text.h"
#include "app/play/replays/replay_files.h"
#include "core/base/files.h"
#include "core/level/model/level_hash.h"
#include "core/math/hash.h"

namespace roulis {
namespace {

QDir ghostFolder(const QDir& folder) {
    return folder.filePath("ghosts");
}

/// What a level keeps while its walls, items and constants are edited.
QString familyOf(const Level& level) {
    Hash hash;
    hash.add(level.graph().cellCount(), level.graph().bounds().size(), level.start,
             level.recipe ? level.recipe->seed : 0, level.parameters.title);
    return toQt(hashText(hash.value()));
}

QString fileName(const QString& family, const QString& version) {
    return family + "-" + version + toQt(replayExtension);
}

} // namespace

Result<void> keepBestRun(const QDir& folder, const Level& level, std::string_view replayText) {
    const QDir ghosts = ghostFolder(folder);
    ghosts.mkpath(".");
    return writeFile(nativePath(ghosts.filePath(fileName(familyOf(level), toQt(hashText(levelHash(level)))))),
                     replayText);
}

std::optional<Replay> findBestRun(const QDir& folder, const Level& level) {
    for (const QString& pattern :
         {fileName("*", toQt(hashText(levelHash(level)))), fileName(familyOf(level), "*")})
        for (const QFileInfo& file : ghostFolder(folder).entryInfoList({pattern}, QDir::Files, QDir::Time))
            if (Result<Replay> replay = loadReplay(file.filePath()))
                return std::move(*replay);
    return std::nullopt;
}

} // namespace roulis
