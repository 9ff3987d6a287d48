// How far a game on the open sea has got: the lights, the pearls, the time, and who is in the crew.
#pragma once

#include "app/play/open_sea/sea_session.h"

#include <QWidget>

namespace roulis {

class SeaTally : public QWidget {
    Q_OBJECT

public:
    SeaTally();

    /// The crew is listed only if there is more than one marble.
    void follow(const World& world, const CrewNames& names);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Hand {
        std::size_t seat;
        QString name;
        QString doing;

        bool operator==(const Hand&) const = default;
    };

    struct Reading {
        std::vector<bool> lights;
        QString pearls;
        QString time;
        std::vector<Hand> crew;

        bool operator==(const Reading&) const = default;
    };

    static QString doingOf(const World& world, std::size_t seat);

    Reading reading_;
};

} // namespace roulis
