#include "app/common/number_field.h"

#include <QDoubleSpinBox>
#include <QEvent>
#include <QHBoxLayout>
#include <QSlider>

#include <cmath>

namespace roulis {
namespace {

/// Steps closer together than this, such as those of a held arrow, are one gesture.
constexpr int repeatMilliseconds = 600;

/// Shows no trailing zeros, and takes a point or a comma as the decimal mark.
class NumberBox : public QDoubleSpinBox {
public:
    QString textFromValue(double number) const override {
        return QString::number(number, 'g', 10).replace('.', locale().decimalPoint());
    }
    QValidator::State validate(QString& text, int& cursor) const override {
        text.replace(',', '.').replace('.', locale().decimalPoint());
        const QValidator::State state = QDoubleSpinBox::validate(text, cursor);
        // Qt would drop the digit that takes a number out of range, and so turn a typed 25 into 2.
        bool isNumber = false;
        locale().toDouble(text, &isNumber);
        return state == QValidator::Invalid && isNumber ? QValidator::Intermediate : state;
    }
    void fixup(QString& text) const override {
        bool isNumber = false;
        const double typed = locale().toDouble(text, &isNumber);
        if (isNumber)
            text = locale().toString(std::clamp(typed, minimum(), maximum()), 'f', decimals());
    }
};

class WheelGuard : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::Wheel || static_cast<QWidget*>(watched)->hasFocus())
            return false;
        event->ignore();
        return true;
    }
};

/// A power of ten that divides the slider into tens or hundreds of steps.
double roundStep(NumberRange usual) {
    return std::pow(10, std::floor(std::log10((usual.most - usual.least) / 30)));
}

} // namespace

NumberField::NumberField(const QString& name, NumberRange legal, NumberRange usual, Kind kind,
                         QWidget* parent)
    : QWidget(parent), step_(kind == Kind::whole ? 1 : roundStep(usual)),
      slider_(new QSlider(Qt::Horizontal)), box_(new NumberBox) {
    slider_->setRange(qRound(usual.least / step_), qRound(usual.most / step_));
    slider_->setMinimumWidth(60);
    box_->setDecimals(kind == Kind::whole ? 0 : 6);
    box_->setRange(legal.least, legal.most);
    box_->setSingleStep(step_);
    box_->setKeyboardTracking(false);
    box_->setButtonSymbols(QAbstractSpinBox::NoButtons);
    box_->setAlignment(Qt::AlignRight);
    box_->setFixedWidth(fontMetrics().horizontalAdvance("0000.0") + 12);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    for (QWidget* part : std::initializer_list<QWidget*>{slider_, box_}) {
        part->setAccessibleName(name);
        ignoreStrayWheel(part);
        row->addWidget(part);
    }
    // A drag leaves the keyboard with the board, so one hand can tilt while the other tunes.
    slider_->setFocusPolicy(Qt::TabFocus);

    connect(slider_, &QSlider::sliderPressed, this, [this] {
        // A press on the groove has already moved the handle, and that edit belongs to the drag.
        if (sinceEdit_.isValid() && sinceEdit_.hasExpired(repeatMilliseconds))
            sinceEdit_.invalidate();
    });
    connect(slider_, &QSlider::sliderReleased, this, [this] { sinceEdit_.invalidate(); });
    connect(slider_, &QSlider::valueChanged, this, [this](int steps) {
        const QSignalBlocker silence(box_);
        box_->setValue(steps * step_);
        announce();
    });
    connect(box_, &QDoubleSpinBox::valueChanged, this, [this](double typed) {
        moveSlider(typed);
        announce();
    });
    connect(box_, &QDoubleSpinBox::editingFinished, this, [this] { sinceEdit_.invalidate(); });
}

double NumberField::value() const {
    return box_->value();
}

void NumberField::setValue(double value) {
    if (slider_->isSliderDown())
        return;
    const QSignalBlocker silence(box_);
    if (value != box_->value()) // Otherwise half-typed text would be lost.
        box_->setValue(value);
    moveSlider(value);
}

void NumberField::moveSlider(double value) {
    const QSignalBlocker silence(slider_);
    slider_->setValue(qRound(std::clamp(value / step_, -1e9, 1e9)));
}

void NumberField::announce() {
    if (!sinceEdit_.isValid() || (!slider_->isSliderDown() && sinceEdit_.hasExpired(repeatMilliseconds)))
        gesture_ = newGesture();
    sinceEdit_.start();
    emit edited(value(), gesture_);
}

void ignoreStrayWheel(QWidget* field) {
    field->setFocusPolicy(Qt::StrongFocus);
    field->installEventFilter(new WheelGuard(field));
}

} // namespace roulis
