#include "app/race/scoreboard.h"

#include "app/common/qt_text.h"
#include "app/play/widgets/score_art.h"
#include "app/race/race_link.h"

#include <QCoreApplication>

namespace roulis {
namespace {

struct Scoreboard {
    Q_DECLARE_TR_FUNCTIONS(Scoreboard)
};

/// Why a racer is not on their way to the goal; empty if they are.
QString stoppage(const RaceView& view, const Lobby& lobby, std::size_t seat) {
    if (view.joined().confirmed().race().isOver(seat))
        return Scoreboard::tr("Out of time");
    if (view.joined().results())
        return Scoreboard::tr("Did not finish");
    return absenceText(view, lobby, seat);
}

} // namespace

QString absenceText(const RaceView& view, const Lobby& lobby, std::size_t seat) {
    const MemberId member = view.seats()[seat].member;
    if (member == 0 || !lobby.racing || view.joined().results() ||
        view.joined().confirmed().race().isOver(seat))
        return {};
    const Entrant* present = findEntrant(lobby.racers, member);
    if (present == nullptr)
        return Scoreboard::tr("Gone");
    return present->away ? Scoreboard::tr("Away") : QString();
}

std::vector<RacerRow> standingRows(const RaceView& view, const Lobby& lobby,
                                   std::optional<std::size_t> marked) {
    const bool isOver = view.joined().results().has_value();
    std::vector<RacerRow> rows;
    std::optional<std::int64_t> ticksAbove;
    for (const Standing& standing : view.standings()) {
        const Entrant& racer = view.seats()[standing.seat];
        const bool tied = standing.finishTicks && standing.finishTicks == ticksAbove;
        ticksAbove = standing.finishTicks;
        RacerRow row{.place = tied ? rows.back().place : static_cast<int>(rows.size()) + 1,
                     .colour = racer.colour,
                     .name = toQt(racer.name),
                     .status = standing.finishTicks ? timeText(*standing.finishTicks)
                                                    : stoppage(view, lobby, standing.seat),
                     .isGood = standing.finishTicks.has_value(),
                     .isMarked = standing.seat == marked,
                     .isAbsent = !absenceText(view, lobby, standing.seat).isEmpty()};
        if (standing.seat == view.joined().seat())
            row.remark = Scoreboard::tr("you");
        else if (racer.isBot)
            row.remark = Scoreboard::tr("bot");
        if (!isOver && !standing.finishTicks)
            row.percentDone = static_cast<int>(100 * standing.shareDone);
        if (row.status.isEmpty())
            row.status = Scoreboard::tr("%1%").arg(*row.percentDone);
        rows.push_back(std::move(row));
    }
    return rows;
}

QString verdictText(const RaceView& view) {
    const std::vector<Standing> standings = view.standings();
    const Standing& first = standings.front();
    if (!first.finishTicks)
        return Scoreboard::tr("Nobody finished");
    if (standings.size() > 1 && standings[1].finishTicks == first.finishTicks)
        return Scoreboard::tr("A dead heat");
    if (first.seat == view.joined().seat())
        return Scoreboard::tr("You win!");
    return Scoreboard::tr("%1 wins").arg(toQt(view.seats()[first.seat].name));
}

} // namespace roulis
