// The pieces that these dialogs' forms are made of.
#pragma once

#include <QString>

class QDoubleSpinBox;
class QFormLayout;
class QWidget;

namespace roulis {

/// Rows of labelled fields, spaced as in these dialogs.
QFormLayout* makeFormLayout(QWidget* owner);
/// `name` is the field's object name, and `help` its tool tip.
void addFormRow(QFormLayout& form, const QString& label, QWidget* field, const QString& name,
                const QString& help = {});
QWidget* sideBySide(std::initializer_list<QWidget*> widgets);
QDoubleSpinBox* makeNumberBox(double least, double most, int decimals, const QString& unit, double value);

} // namespace roulis
