#include "app/editor/panels/parameter_panel.h"

#include "app/common/number_field.h"
#include "app/common/qt_text.h"
#include "core/base/text.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpressionValidator>

namespace roulis {

ParameterPanel::ParameterPanel(Document& document, const std::function<bool(const Parameter&)>& belongs)
    : document_(document) {
    for (const Parameter& row : parameterTable()) {
        if (!belongs(row))
            continue;
        if (rows_.empty() || rows_.back()->group != row.group)
            addHeading(translated(row.group));
        rows_.push_back(&row);
        QWidget* field = row.type == ParameterType::number   ? makeNumberField(row)
                         : row.type == ParameterType::choice ? makeChoiceField(row)
                                                             : makeTextField(row);
        const QString unit = row.unit.empty() ? QString() : QString(" (%1)").arg(translated(row.unit));
        addField(translated(row.label), field, toQt(row.name), asSentence(row.help) + unit);
        if (row.group == "At sea")
            follow(row, [this, field](const ParameterValue& /*value*/) {
                setFieldEnabled(field, document_.level().parameters.scene == Scene::sea);
            });
    }

    auto* reset = new QPushButton(tr("Restore defaults"));
    addWide(makeRow({new QWidget, reset}));
    connect(reset, &QPushButton::clicked, this, [this] {
        Parameters parameters = document_.level().parameters;
        for (const Parameter* row : rows_)
            if (row->type != ParameterType::text)
                row->store(parameters, row->get({}));
        document_.editParameters(tr("restore defaults"), parameters, Gesture::none);
    });
}

QWidget* ParameterPanel::makeNumberField(const Parameter& row) {
    auto* field = new NumberField(translated(row.label), row.range, row.usual);
    connect(field, &NumberField::edited, this,
            [this, &row](double value, Gesture gesture) { set(row, value, gesture); });
    follow(row, [field](const ParameterValue& value) { field->setValue(std::get<double>(value)); });
    return field;
}

QWidget* ParameterPanel::makeChoiceField(const Parameter& row) {
    QComboBox* field = makeComboBox();
    for (const std::string_view choice : row.choices)
        field->addItem(asSentence(choice), toQt(choice));
    connect(field, &QComboBox::activated, this,
            [this, &row](int chosen) { set(row, std::string(row.choices[chosen]), Gesture::none); });
    follow(row, [field](const ParameterValue& value) {
        field->setCurrentIndex(field->findData(toQt(describeValue(value))));
    });
    return field;
}

QWidget* ParameterPanel::makeTextField(const Parameter& row) {
    auto* field = new QLineEdit;
    if (row.type == ParameterType::seed)
        field->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,20}"), field));
    // Each keystroke is applied, so that Save never misses one, and the typing is undone as a whole.
    auto typing = std::make_shared<Gesture>(newGesture());
    connect(field, &QLineEdit::textEdited, this, [this, &row, typing](const QString& text) {
        if (row.type == ParameterType::text)
            set(row, text.toStdString(), *typing);
        else if (const auto seed = parseUnsigned(text.toStdString()))
            set(row, *seed, *typing);
    });
    const auto show = [field](const ParameterValue& value) {
        if (const QString text = toQt(describeValue(value)); text != field->text())
            field->setText(text);
    };
    connect(field, &QLineEdit::editingFinished, this, [this, &row, typing, show] {
        *typing = newGesture();
        show(row.get(document_.level().parameters));
    });
    follow(row, show);
    return field;
}

void ParameterPanel::follow(const Parameter& row, const std::function<void(const ParameterValue&)>& show) {
    const auto update = [this, &row, show] { show(row.get(document_.level().parameters)); };
    connect(&document_, &Document::levelChanged, this, update);
    update();
}

void ParameterPanel::set(const Parameter& row, const ParameterValue& value, Gesture gesture) {
    Parameters parameters = document_.level().parameters;
    if (const Result<void> accepted = setParameter(parameters, row, value))
        document_.editParameters(tr("change %1").arg(translated(row.label).toLower()), parameters, gesture);
    else
        emit document_.refused(tr("%1: %2").arg(translated(row.label), translated(accepted.error())));
}

} // namespace roulis
