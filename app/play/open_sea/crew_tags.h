// The names that float over the other marbles of the open sea.
#pragma once

#include "app/play/open_sea/sea_session.h"
#include "render/camera.h"

#include <QRegion>

class QLabel;
class QWidget;

namespace roulis {

class CrewTags {
public:
    explicit CrewTags(QWidget& over);

    /// The player needs no tag. Where two would overlap, the earlier seat keeps its own. Returns what the
    /// tags take.
    QRegion follow(const World& world, std::size_t ownSeat, const CrewNames& names, const Camera& camera,
                   const QRegion& taken);

private:
    QWidget& over_;
    std::array<QLabel*, maxCrew> tags_{};
};

} // namespace roulis
