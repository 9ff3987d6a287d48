#include "app/play/modes/round.h"

#include "app/common/qt_text.h"
#include "core/game/modes/endless.h"
#include "core/level/making/share_code.h"

#include "core/level/files/level_json.h"
#include <QCoreApplication>
#include <QFile>

namespace roulis {
namespace {

struct RoundWords {
    Q_DECLARE_TR_FUNCTIONS(Round)
};

Result<Level> levelOf(Result<ProvenLevel> proven) {
    if (!proven)
        return proven.failure();
    proven->level.parameters.title = translated(proven->title).toStdString();
    return std::move(proven->level);
}

Round harderRound(std::shared_ptr<const Level> finished, int number) {
    return {.caption = RoundWords::tr("Harder and harder · level %1").arg(number),
            .make = [finished = std::move(finished)](
                        Progress& progress) { return levelOf(nextLevel(*finished, &progress)); },
            .next = std::bind(harderRound, std::placeholders::_1, number + 1)};
}

Round secondRound(std::shared_ptr<const Level> finished) {
    return harderRound(std::move(finished), 2);
}

} // namespace

Round givenRound(std::shared_ptr<const Level> level, Round::Origin origin, const QString& name) {
    const bool trial = origin == Round::Origin::trial;
    return {.origin = origin,
            .caption = trial ? RoundWords::tr("Play-test") : QString(),
            .title = name,
            .make = [level = std::move(level)](Progress& /*progress*/) { return *level; },
            .next = trial ? nullptr : secondRound};
}

Round packRound(const SharedPack& pack, std::size_t place) {
    const PackLevel& entry = pack->levels[place];
    Round round = givenRound({pack, &entry.level}, Round::Origin::pack, levelName(*pack, place));
    const QString number = RoundWords::tr("%1 of %2").arg(place + 1).arg(pack->levels.size());
    const std::string& part = entry.chapter.empty() ? pack->title : entry.chapter;
    round.caption = part.empty() ? number : toQt(part) + " · " + number;
    round.hint = toQt(entry.hint);
    round.pack = pack;
    round.place = place;
    round.next = nullptr;
    const std::optional<std::size_t> after = levelAfter(*pack, place);
    if (!after)
        return round;
    round.next = [pack, following = *after](const auto& /*finished*/) { return packRound(pack, following); };
    if (const Level& next = pack->levels[*after].level; next.parameters.scene == Scene::sea)
        round.nextIsland = {pack, &next};
    return round;
}

Round endlessRound(const EndlessRun& run) {
    return {.caption = RoundWords::tr("Endless · stage %1").arg(run.stage),
            .hint = run.stage == 1
                        ? RoundWords::tr("One clock for every stage: the time that you save is carried over.")
                        : QString(),
            .make = [run](Progress& progress) { return levelOf(endlessStage(run, &progress)); },
            .endless = run};
}

int dayNumber(QDate utcDate) {
    return static_cast<int>(QDate(1970, 1, 1).daysTo(utcDate));
}

Round dailyRound(QDate utcDate) {
    const Date date{utcDate.year(), utcDate.month(), utcDate.day()};
    return {.caption = RoundWords::tr("The same for everyone today"),
            .make = [date](Progress& progress) { return levelOf(dailyPuzzleLevel(date, &progress)); },
            .day = dayNumber(utcDate)};
}

Round labyrinthRound() {
    const auto load = [](Progress& /*progress*/) {
        QFile file(":/levels/labyrinth.roulis");
        Result<Level> level = parseLevel(file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "");
        if (level)
            level->parameters.title = RoundWords::tr("The wooden labyrinth").toStdString();
        return level;
    };
    return {.hint = RoundWords::tr("Follow the line. Your score is the highest number that you reach."),
            .make = load};
}

Round codeRound(const QString& code) {
    return {
        .title = RoundWords::tr("Shared maze"),
        .make = [text = code.toStdString()](Progress& progress) { return levelFromCode(text, &progress); },
        .next = secondRound};
}

} // namespace roulis
