// The parts of the display that change with every frame. Each repaints only itself, and only when it must.
#pragma once

#include "core/game/world/world.h"

#include <QWidget>

namespace roulis {

/// The time left, over a bar that drains.
class ClockGauge : public QWidget {
public:
    ClockGauge();
    void follow(std::int64_t ticksLeft, std::int64_t limitTicks);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::int64_t tenthsLeft_ = -1;
    double shareLeft_ = 1;
};

/// A chip for each kind of item that the level has for counting, for the floor, for the score, and for each
/// timed change to the marble.
class EffectGauge : public QWidget {
    Q_OBJECT

public:
    EffectGauge();
    void follow(const World& world);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Chip {
        QColor colour;
        QString name;
        QString reading;
        double share;

        bool operator==(const Chip&) const = default;
    };

    std::vector<Chip> chips_;
    int score_ = 0; ///< Where holes have numbers.
    std::int64_t scoredTick_ = 0;
};

/// Large outlined words over the board, such as the countdown.
class Banner : public QWidget {
public:
    Banner();
    /// Empty for none.
    void setText(const QString& text);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QFont textFont() const;

    QString text_;
};

/// What the player is told of an item that they have met, such as "Heavy ×3".
QString itemCaption(const Item& item, const Parameters& parameters);

} // namespace roulis
