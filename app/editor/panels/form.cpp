#include "app/editor/panels/form.h"

#include "app/common/labels.h"
#include "app/common/number_field.h"

#include <QComboBox>
#include <QLabel>
#include <QToolButton>

namespace roulis {

Form::Form() : rows_(new QFormLayout(this)) {
    rows_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    rows_->setContentsMargins(10, 6, 10, 10);
    rows_->setHorizontalSpacing(10);
}

QWidget* Form::addHeading(const QString& text) {
    QLabel* heading = plainLabel(text, "heading");
    rows_->addRow(heading);
    return heading;
}

void Form::addField(const QString& label, QWidget* field, const QString& name, const QString& help) {
    QLabel* caption = plainLabel(label);
    field->setObjectName(name);
    field->setAccessibleName(label);
    if (!help.isEmpty()) {
        field->setAccessibleDescription(help);
        field->setToolTip(plainToolTip(help));
        caption->setToolTip(plainToolTip(help));
    }
    rows_->addRow(caption, field);
}

void Form::setFieldEnabled(QWidget* field, bool enabled) {
    field->setEnabled(enabled);
    rows_->labelForField(field)->setEnabled(enabled);
}

QComboBox* Form::makeComboBox() {
    auto* box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(8);
    box->setMaxVisibleItems(24);
    ignoreStrayWheel(box);
    return box;
}

QToolButton* Form::makeButton(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setProperty("role", "field");
    return button;
}

QWidget* Form::makeRow(std::initializer_list<QWidget*> widgets) {
    auto* holder = new QWidget;
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins({});
    row->setSpacing(4);
    for (QWidget* widget : widgets)
        row->addWidget(widget, row->count() == 0 ? 1 : 0);
    return holder;
}

} // namespace roulis
