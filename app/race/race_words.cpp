#include "app/race/race_words.h"

#include "app/common/qt_text.h"
#include "app/play/packs/pack_files.h"
#include "core/net/wire/reasons.h"

#include <QCoreApplication>

namespace roulis {
namespace {

struct RaceWords {
    Q_DECLARE_TR_FUNCTIONS(RaceWords)
};

/// The list is in the order of the enumeration.
template <class Value, std::size_t count>
Value rowOf(auto enumerator, const std::array<Value, count>& rows) {
    return rows.at(static_cast<std::size_t>(enumerator));
}

} // namespace

QColor racerPaint(RacerColour colour) {
    constexpr std::array<QRgb, maxRacers> paints{0xE5383B, 0x3584F5, 0xFFD83B, 0x35B859,
                                                 0x9B5DE5, 0xFF8A24, 0x35D8E0, 0xFF8CC6};
    return rowOf(colour, paints);
}

Colour marblePaint(RacerColour colour) {
    const QColor paint = racerPaint(colour);
    return {static_cast<std::uint8_t>(paint.red()), static_cast<std::uint8_t>(paint.green()),
            static_cast<std::uint8_t>(paint.blue())};
}

QString colourLabel(RacerColour colour) {
    return rowOf(colour, std::array{RaceWords::tr("Red"), RaceWords::tr("Blue"), RaceWords::tr("Yellow"),
                                    RaceWords::tr("Green"), RaceWords::tr("Violet"), RaceWords::tr("Orange"),
                                    RaceWords::tr("Cyan"), RaceWords::tr("Pink")});
}

QString kindLabel(RaceKind kind) {
    return rowOf(kind,
                 std::array{RaceWords::tr("Ghosts"), RaceWords::tr("Contact"), RaceWords::tr("Regatta")});
}

QString kindRules(RaceKind kind) {
    return rowOf(kind, std::array{RaceWords::tr("First to the goal wins. Marbles pass through each other."),
                                  RaceWords::tr("First to the goal wins. Marbles collide."),
                                  RaceWords::tr("First raft to the island wins. Rafts bump.")});
}

QString trackLabel(const Level& level) {
    return boardName(level).simplified().left(80);
}

QString noticeText(const Notice& notice) {
    const bool isReason = notice.kind == Notice::Kind::declined || notice.kind == Notice::Kind::raceStopped;
    return rowOf(notice.kind,
                 std::array{RaceWords::tr("%1 has joined"), RaceWords::tr("%1 has left"),
                            RaceWords::tr("%1 has lost the connection"), RaceWords::tr("%1 is back"),
                            RaceWords::tr("The server declined: %1"),
                            RaceWords::tr("The race was stopped: %1")})
        .arg((isReason ? translated(reasonPhrase(notice.text)) : toQt(notice.text)).left(200));
}

QString refusalHeadline(Refusal::Cause cause) {
    return rowOf(cause,
                 std::array{RaceWords::tr("The server runs another version"),
                            RaceWords::tr("The server wants its password"), RaceWords::tr("There is no room"),
                            RaceWords::tr("The connection broke down"),
                            RaceWords::tr("The server asks you to slow down"),
                            RaceWords::tr("The server does not answer"),
                            RaceWords::tr("The server has closed")});
}

} // namespace roulis
