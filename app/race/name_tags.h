// Racers' names, floating over their marbles or rafts.
#pragma once

#include "app/race/race_view.h"

#include <QRegion>

class QLabel;
class QWidget;

namespace roulis {

class NameTags {
public:
    explicit NameTags(QWidget& over) : over_(over) {}

    void setRacers(std::span<const Entrant> seats);
    /// Adds a word to the name of each racer who has dropped or left.
    void showAbsences(const RaceView& view, const Lobby& lobby);
    /// The watched racer needs a tag only before the start. Where two would overlap, the racer who is ahead
    /// keeps theirs, and none lies on what is `taken`. Returns what the tags take.
    QRegion place(const RaceView& view, const Frame& frame, std::size_t watched, QRegion taken);
    void hide();

private:
    QWidget& over_;
    std::vector<QLabel*> tags_;
};

} // namespace roulis
