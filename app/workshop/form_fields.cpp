#include "app/workshop/form_fields.h"

#include "app/common/labels.h"
#include "app/common/number_field.h"

#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

namespace roulis {

QFormLayout* makeFormLayout(QWidget* owner) {
    auto* form = new QFormLayout(owner);
    form->setContentsMargins(0, 0, 8, 0);
    form->setVerticalSpacing(8);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    return form;
}

void addFormRow(QFormLayout& form, const QString& label, QWidget* field, const QString& name,
                const QString& help) {
    QLabel* caption = plainLabel(label);
    caption->setBuddy(field);
    field->setObjectName(name);
    field->setAccessibleName(label);
    if (!help.isEmpty())
        for (QWidget* part : std::initializer_list<QWidget*>{caption, field})
            part->setToolTip(plainToolTip(help));
    form.addRow(caption, field);
}

QWidget* sideBySide(std::initializer_list<QWidget*> widgets) {
    auto* holder = new QWidget;
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins({});
    row->setSpacing(4);
    for (QWidget* widget : widgets)
        row->addWidget(widget, widget->inherits("QLabel") || widget->inherits("QCheckBox") ? 0 : 1);
    return holder;
}

QDoubleSpinBox* makeNumberBox(double least, double most, int decimals, const QString& unit, double value) {
    auto* box = new QDoubleSpinBox;
    box->setDecimals(decimals);
    box->setRange(least, most);
    box->setSingleStep(decimals == 0 || value >= 5 ? 1 : 0.1);
    box->setSuffix(unit.isEmpty() ? unit : " " + unit);
    box->setValue(value);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    box->setMinimumWidth(64);
    ignoreStrayWheel(box);
    return box;
}

} // namespace roulis
