#include "app/workshop/export_options_form.h"

#include "app/common/labels.h"
#include "app/common/number_field.h"
#include "app/common/qt_text.h"
#include "app/print/drawing_painter.h"
#include "app/workshop/form_fields.h"
#include "core/formats/sheets/sheet_print.h"
#include "core/formats/workshop/presets.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>
#include <algorithm>
#include <cmath>

namespace roulis {
namespace {

constexpr double commonMarbleMm = 12;
constexpr const char* showsFineKey = "export/showsFine";

/// These belong to one export alone, and are not remembered.
constexpr std::string_view onlySheetName = "only-sheet";
constexpr std::string_view testPieceName = "test-piece";

bool isMadeForReal(Medium medium) {
    return medium == Medium::laser || medium == Medium::print;
}

/// Whether the row can be changed for a board of this form. Core refuses the others, or has no use for them.
bool suitsBoard(const ExportOption& row, BoardForm board, Medium medium) {
    if (board == BoardForm::flat || (medium != Medium::print && medium != Medium::engine))
        return true;
    if (row.name == "lid")
        return board == BoardForm::weave;
    ExportOptions trial;
    trial.lid = true;
    const std::string changed =
        row.choices.empty() ? std::to_string(std::lround(row.most)) : std::string(row.choices.back().name);
    return !setExportOption(trial, row, changed) || checkOptionsSuit(board, trial, medium);
}

/// Trays are screwed together and a box has a sleeve, with no lid or tray being asked for.
bool isBuiltIn(const ExportOption& row, BoardForm board) {
    return (row.name == "screw-mm" && board == BoardForm::floors) ||
           (row.name == "fit-mm" && (board == BoardForm::floors || board == BoardForm::cylinder));
}

QString settingsKey(Medium medium) {
    return QString("export/options%1").arg(static_cast<int>(medium));
}

void showInk(QPushButton& button, Ink ink) {
    QPixmap swatch(16, 16);
    swatch.fill(Qt::gray);
    QPainter(&swatch).fillRect(swatch.rect().adjusted(1, 1, -1, -1), toQColor(ink));
    button.setIcon(swatch);
    button.setText(toQColor(ink).name());
}

} // namespace

ExportOptionsForm::ExportOptionsForm(const Format& format, BoardForm board)
    : medium_(format.medium), board_(board), form_(makeFormLayout(this)) {
    recall();
    form_->setContentsMargins({});
    if (isMadeForReal(medium_) && board == BoardForm::flat)
        addPresets();
    for (const ExportOption& row : exportOptionTable()) {
        if (!row.appliesTo(format) || !suitsBoard(row, board, medium_))
            continue;
        if (row.isFine && (fields_.empty() || !fields_.back().first->isFine))
            addFineSwitch();
        const auto make = [&]<class T>(T ExportOptions::* member) {
            return makeField(row, options_.*member, Store<T>([this, member](T value) {
                                 options_.*member = value;
                                 remember();
                                 showWhatMatters();
                                 emit changed();
                             }));
        };
        fields_.emplace_back(&row, std::visit(make, row.field));
        addFormRow(*form_, translated(row.label), fields_.back().second, toQt(row.name),
                   translated(row.help));
    }
    showWhatMatters();

    // Each of these sets the scale.
    auto* byCell = findChild<QCheckBox*>("cell-mm-auto");
    auto* byBall = findChild<QCheckBox*>("ball-mm-auto");
    if (byCell == nullptr)
        return;
    for (const auto& [one, other] : {std::pair(byCell, byBall), std::pair(byBall, byCell)})
        connect(one, &QCheckBox::clicked, other, [rival = other] { rival->setChecked(true); });
}

ExportOptions ExportOptionsForm::options() const {
    const ExportOptions usual;
    ExportOptions suited = options_;
    for (const ExportOption& row : exportOptionTable())
        if (!suitsBoard(row, board_, medium_))
            std::visit([&](auto member) { suited.*member = usual.*member; }, row.field);
    return suited;
}

/// A preset only fills the fields in, so the list shows one for as long as they agree with it.
void ExportOptionsForm::addPresets() {
    auto* list = new QComboBox;
    ignoreStrayWheel(list);
    list->setPlaceholderText(tr("Your own"));
    for (const MakingPreset& preset : makingPresets())
        list->addItem(translated(preset.label));
    const auto showAgreement = [this, list] {
        const auto agrees = [&](const MakingPreset& preset) {
            return std::ranges::all_of(exportOptionTable(), [&](const ExportOption& row) {
                const auto isSame = [&](auto member) { return options_.*member == preset.options.*member; };
                return !row.appliesTo(medium_) || std::visit(isSame, row.field);
            });
        };
        const auto found = std::ranges::find_if(makingPresets(), agrees);
        list->setCurrentIndex(
            found == makingPresets().end() ? -1 : static_cast<int>(found - makingPresets().begin()));
    };
    showAgreement();
    connect(this, &ExportOptionsForm::changed, list, showAgreement);
    connect(list, &QComboBox::activated, this, [this](int chosen) {
        options_ = makingPresets()[chosen].options;
        remember();
        emit presetChosen();
    });
    addFormRow(*form_, tr("Preset"), list, "preset");
}

void ExportOptionsForm::addFineSwitch() {
    auto* box = new QCheckBox(tr("More settings"));
    box->setObjectName("fine");
    box->setChecked(QSettings().value(showsFineKey).toBool());
    connect(box, &QCheckBox::toggled, this, [this](bool on) {
        QSettings().setValue(showsFineKey, on);
        showWhatMatters();
    });
    form_->addItem(new QSpacerItem(0, 4));
    form_->addRow(box);
}

void ExportOptionsForm::showWhatMatters() {
    const auto* fine = findChild<QCheckBox*>("fine");
    const ExportOptions chosen = options();
    for (const auto& [row, field] : fields_)
        form_->setRowVisible(
            field, (!row->isFine || fine->isChecked()) &&
                       (row->matters == nullptr || isBuiltIn(*row, board_) || row->matters(chosen, medium_)));
}

template <ExportChoice T>
QWidget* ExportOptionsForm::makeField(const ExportOption& row, T value, const Store<T>& store) {
    auto* list = new QComboBox;
    ignoreStrayWheel(list);
    for (const ExportOption::Choice& choice : row.choices)
        list->addItem(translated(choice.label));
    list->setCurrentIndex(static_cast<int>(value));
    connect(list, &QComboBox::currentIndexChanged, this,
            [store](int chosen) { store(static_cast<T>(chosen)); });
    return list;
}

QWidget* ExportOptionsForm::makeField(const ExportOption& /*row*/, bool value, const Store<bool>& store) {
    auto* box = new QCheckBox;
    box->setChecked(value);
    connect(box, &QCheckBox::toggled, this, store);
    return box;
}

QWidget* ExportOptionsForm::makeField(const ExportOption& row, Ink value, const Store<Ink>& store) {
    auto* button = new QPushButton;
    button->setAutoDefault(false);
    showInk(*button, value);
    connect(button, &QPushButton::clicked, this, [this, button, store, title = translated(row.label)] {
        const QColor chosen = QColorDialog::getColor(QColor(button->text()), this, title);
        if (!chosen.isValid())
            return;
        const Ink ink{chosen.rgb() & RGB_MASK};
        showInk(*button, ink);
        store(ink);
    });
    return button;
}

QWidget* ExportOptionsForm::makeField(const ExportOption& row, double value, const Store<double>& store) {
    QDoubleSpinBox* box =
        makeNumberBox(row.least, row.most, row.unit == "mm" ? 2 : 0, translated(row.unit), value);
    box->setAccessibleName(translated(row.label));
    connect(box, &QDoubleSpinBox::valueChanged, this, store);
    return box;
}

QWidget* ExportOptionsForm::makeField(const ExportOption& row, Vec2 value, const Store<Vec2>& store) {
    QDoubleSpinBox* width = makeNumberBox(row.least, row.most, 1, {}, value.x);
    QDoubleSpinBox* height = makeNumberBox(row.least, row.most, 1, {}, value.y);
    width->setAccessibleName(tr("%1 width").arg(translated(row.label)));
    height->setAccessibleName(tr("%1 depth").arg(translated(row.label)));
    for (QDoubleSpinBox* box : {width, height})
        connect(box, &QDoubleSpinBox::valueChanged, this, [=] { store({width->value(), height->value()}); });
    return sideBySide({width, plainLabel("×"), height, plainLabel(translated(row.unit))});
}

/// While its box is ticked, the value follows from the level and the other options.
template <typename T>
QWidget* ExportOptionsForm::makeField(const ExportOption& row, std::optional<T> value,
                                      const Store<std::optional<T>>& store) {
    const auto shown = std::make_shared<T>(value.value_or(T(row.suggestion)));
    QWidget* field = makeField(row, *shown, Store<T>([shown, store](T edited) { store(*shown = edited); }));
    auto* automatic = new QCheckBox(row.name == onlySheetName ? tr("All") : tr("Auto"));
    automatic->setObjectName(toQt(row.name) + "-auto");
    automatic->setAccessibleName(tr("%1: %2").arg(translated(row.label), automatic->text()));
    automatic->setMinimumHeight(field->sizeHint().height());
    automatic->setChecked(!value.has_value());
    connect(automatic, &QCheckBox::toggled, this, [=](bool on) {
        field->setVisible(!on);
        store(on ? std::nullopt : std::optional(*shown));
    });
    if (!value)
        field->hide();
    return sideBySide({automatic, field});
}

void ExportOptionsForm::recall() {
    const QVariant stored = QSettings().value(settingsKey(medium_));
    if (!stored.isValid() && isMadeForReal(medium_))
        options_.ballMm = commonMarbleMm;
    const QVariantMap values = stored.toMap();
    for (const ExportOption& row : exportOptionTable())
        if (values.contains(toQt(row.name))) // One that is no longer legal keeps its default.
            std::ignore = setExportOption(options_, row, values[toQt(row.name)].toString().toStdString());
}

void ExportOptionsForm::remember() const {
    QVariantMap values;
    for (const ExportOption& row : exportOptionTable()) {
        const auto* isSwitch = std::get_if<bool ExportOptions::*>(&row.field);
        const std::string text = describeExportOption(options_, row);
        if ((isSwitch != nullptr ? options_.**isSwitch : !text.empty()) && row.name != onlySheetName &&
            row.name != testPieceName)
            values[toQt(row.name)] = toQt(text);
    }
    QSettings().setValue(settingsKey(medium_), values);
}

} // namespace roulis
