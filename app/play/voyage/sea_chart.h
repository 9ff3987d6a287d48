// The chart of a regatta, with north up: land and shoals, the way in to the mooring, and every raft.
#pragma once

#include "core/game/world/crossing.h"
#include "render/frame.h"

#include <QWidget>

namespace roulis {

class SeaChart : public QWidget {
    Q_OBJECT

public:
    explicit SeaChart(QWidget* parent);

    /// `stripes` colour the rafts, by seat. This seat's is the largest.
    void follow(const World& voyage, std::size_t seat, std::span<const Colour> stripes);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Mark {
        Vec2 place;
        Vec2 heading;
        QColor colour;
    };

    /// Draws the land again, over a square that holds the mooring and this place.
    void survey(Vec2 place);
    QPointF pointOf(Vec2 place) const;
    void paintWay(QPainter& painter) const;
    void paintRaft(QPainter& painter, const Mark& raft, double size) const;

    std::shared_ptr<const Crossing> crossing_;
    Vec2 middle_{0};
    double sideMetres_ = 1;
    QImage land_;
    std::vector<Mark> rafts_;
    std::size_t seat_ = 0;
};

} // namespace roulis
