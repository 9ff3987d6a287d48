#include "app/play/input/settings_dialog.h"

#include "app/common/labels.h"
#include "app/common/number_field.h"
#include "app/common/qt_text.h"
#include "app/desktop/keyboard.h"
#include "app/play/input/gamepad.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>

namespace roulis {
namespace {

constexpr int rowSpacing = 10;

/// Shows a key. Once pressed, it takes the next key in its place.
class KeyButton : public QPushButton {
public:
    KeyButton(const int& key, std::function<void(int)> choose) : key_(key), choose_(std::move(choose)) {
        setCheckable(true);
        setAutoDefault(false);
        setMinimumWidth(fontMetrics().horizontalAdvance(SettingsDialog::tr("Press a key")) + 24);
        connect(this, &QPushButton::toggled, this, &KeyButton::showKey);
    }

    void showKey() {
        const QString name = key_ == noKey ? "–" : labelAt(key_);
        setText(isChecked() ? SettingsDialog::tr("Press a key") : withoutMnemonics(name));
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (!isChecked()) {
            QPushButton::keyPressEvent(event);
            return;
        }
        // Escape always pauses, and F11 is always full screen.
        if (event->key() != Qt::Key_Escape && event->key() != Qt::Key_F11 && event->key() != Qt::Key_unknown)
            choose_(event->key() == Qt::Key_Delete ? noKey : placeOf(*event));
        setChecked(false);
    }
    void focusOutEvent(QFocusEvent* event) override {
        setChecked(false);
        QPushButton::focusOutEvent(event);
    }

private:
    const int& key_;
    std::function<void(int)> choose_;
};

/// Where the stick is, so that the dead zone can be set just above its drift.
QLabel* makePadStatus(const Gamepad& gamepad) {
    QLabel* label = plainLabel({}, "quiet");
    const auto describe = [label, &gamepad] {
        label->setText(
            gamepad.isConnected()
                ? SettingsDialog::tr("The stick is at %1%.").arg(qRound(100 * length(gamepad.stick())))
                : SettingsDialog::tr("No gamepad. Plug one in at any time."));
    };
    QObject::connect(&gamepad, &Gamepad::plugged, label, describe);
    QObject::connect(&gamepad, &Gamepad::unplugged, label, describe);
    QObject::connect(&gamepad, &Gamepad::stickMoved, label, describe);
    describe();
    return label;
}

QLayout* makePreferenceRow(std::span<const Preference> preferences) {
    auto* row = new QHBoxLayout;
    row->setSpacing(rowSpacing);
    for (const Preference& preference : preferences) {
        QComboBox* box = makePreferenceBox(preference);
        if (row->count() > 0)
            row->addSpacing(rowSpacing);
        row->addWidget(plainLabel(box->accessibleName()));
        row->addWidget(box, 1);
    }
    return row;
}

} // namespace

SettingsDialog::SettingsDialog(const Gamepad& gamepad, std::span<const Preference> preferences,
                               QWidget* parent)
    : QDialog(parent) {
    setWindowTitle(tr("Settings"));
    forgetKeyboardLayout();
    auto* columns = new QHBoxLayout;
    columns->setSpacing(32);
    columns->addLayout(makeNumbers(gamepad), 1);
    columns->addLayout(makeKeys());

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::RestoreDefaults | QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::accept);
    connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this, [this] {
        tilt_ = {};
        play_ = {.marble = play_.marble};
        store();
    });

    auto* page = new QVBoxLayout(this);
    page->setContentsMargins(18, 12, 18, 14);
    page->addLayout(makePreferenceRow(preferences));
    page->addLayout(columns);
    page->addWidget(buttons);
    buttons->button(QDialogButtonBox::Close)->setDefault(true);
    emit stored();
    resize(800, 0);
}

void SettingsDialog::addNumber(QFormLayout& form, const QString& label, const QString& help, double& value,
                               std::array<double, 3> leastMostUsual) {
    const auto [least, most, usualMost] = leastMostUsual;
    auto* field = new NumberField(label, {least, most}, {least, usualMost});
    field->setObjectName(label);
    field->setToolTip(plainToolTip(tr("%1 From %2 to %3.").arg(help).arg(least).arg(most)));
    connect(this, &SettingsDialog::stored, field, [field, &value] { field->setValue(value); });
    connect(field, &NumberField::edited, this, [this, &value](double edited) {
        value = edited;
        store();
        if (&value == &play_.volumePercent)
            emit volumeEdited(edited / 100);
    });
    form.addRow(label, field);
}

QFormLayout* SettingsDialog::makeNumbers(const Gamepad& gamepad) {
    auto* form = new QFormLayout;
    form->setSpacing(rowSpacing);
    form->addRow(plainLabel(tr("Tilt"), "heading"));
    for (const TiltNumber& number : tiltNumbers())
        addNumber(*form, QCoreApplication::translate("TiltNumber", number.label),
                  QCoreApplication::translate("TiltNumber", number.help), tilt_.*number.value,
                  {number.least, number.most, number.usualMost});
    form->addRow(makePadStatus(gamepad));

    form->addRow(plainLabel(tr("Game"), "heading"));
    addNumber(*form, tr("Volume (%)"), tr("0 is silent."), play_.volumePercent, {0, 100, 100});
    addNumber(*form, tr("Assist: game speed (%)"), tr("Slows the marble and the clock alike."),
              play_.speedPercent, {slowestAssistPercent, 100, 100});
    form->addRow(plainLabel(tr("Below 100%, runs are marked as assisted."), "quiet"));

    addSwitch(*form, "showGhost", tr("Race the ghost of my best run"), play_.showGhost);
    addSwitch(*form, "steadyHorizon", tr("Keep the horizon steady at sea, against seasickness"),
              play_.steadyHorizon);
    addSwitch(*form, "sailBetweenLevels", tr("Sail from one sea level to the next"), play_.sailBetweenLevels);
    addSwitch(*form, "reducedMotion", tr("Reduced motion: no trails, sparks or fly-overs"),
              play_.reducedMotion);
    return form;
}

void SettingsDialog::addSwitch(QFormLayout& form, const char* name, const QString& label, bool& value) {
    auto* box = new QCheckBox(label);
    box->setObjectName(name);
    connect(this, &SettingsDialog::stored, box, [box, &value] { box->setChecked(value); });
    connect(box, &QCheckBox::clicked, this, [this, &value](bool checked) {
        value = checked;
        store();
    });
    form.addRow(box);
}

QFormLayout* SettingsDialog::makeKeys() {
    const std::array<QString, keyCommandCount> labels{
        tr("Tilt away"), tr("Tilt towards"), tr("Tilt left"), tr("Tilt right"), tr("Restart"),
        tr("Pause"),     tr("Camera"),       tr("Ghost"),     tr("Hop"),        tr("Call a raft"),
        tr("Look left"), tr("Look right"),   tr("Chart")};
    auto* form = new QFormLayout;
    form->setHorizontalSpacing(rowSpacing);
    form->setVerticalSpacing(4);
    form->addRow(plainLabel(tr("Keys"), "heading"));
    for (std::size_t command = 0; command < keyCommandCount; ++command) {
        auto* pair = new QHBoxLayout;
        pair->setSpacing(6);
        for (const std::size_t slot : {0, 1}) {
            auto* button = new KeyButton(tilt_.keys[command][slot], [this, command, slot](int key) {
                tilt_.bind(static_cast<KeyCommand>(command), slot, key);
                store();
            });
            button->setAccessibleName(tr("%1, key %2").arg(labels[command]).arg(slot + 1));
            button->setObjectName(button->accessibleName());
            connect(this, &SettingsDialog::stored, button, &KeyButton::showKey);
            pair->addWidget(button);
        }
        form->addRow(labels[command], pair);
    }
    form->addRow(plainLabel(tr("Click one, then press its new key, or Delete."), "quiet"));
    return form;
}

void SettingsDialog::store() {
    saveTiltSettings(tilt_);
    savePlaySettings(play_);
    emit stored();
}

} // namespace roulis
