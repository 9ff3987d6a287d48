// A slider for the usual values of a number, beside a box that takes any legal one.
#pragma once

#include "app/common/gesture.h"
#include "core/level/model/parameter_table.h"

#include <QElapsedTimer>
#include <QWidget>

class QDoubleSpinBox;
class QSlider;

namespace roulis {

class NumberField : public QWidget {
    Q_OBJECT

public:
    enum class Kind { decimal, whole };

    /// `name` is for screen readers.
    NumberField(const QString& name, NumberRange legal, NumberRange usual, Kind kind = Kind::decimal,
                QWidget* parent = nullptr);

    double value() const;
    /// Does not emit edited().
    void setValue(double value);

signals:
    /// The values of one drag, or of one run of steps, share a gesture.
    void edited(double value, roulis::Gesture gesture);

private:
    void moveSlider(double value);
    void announce();

    double step_;
    QSlider* slider_;
    QDoubleSpinBox* box_;
    Gesture gesture_ = Gesture::none;
    QElapsedTimer sinceEdit_;
};

/// Makes a field take the wheel only once it has focus, so that scrolling a panel changes nothing in it.
void ignoreStrayWheel(QWidget* field);

} // namespace roulis
