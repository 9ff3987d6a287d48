// The settings. Each change is stored at once, so there is nothing to apply.
#pragma once

#include "app/common/preference.h"
#include "app/play/input/play_settings.h"
#include "app/viewport/tilt_settings.h"

#include <QDialog>

#include <span>

class QFormLayout;

namespace roulis {

class Gamepad;

class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    SettingsDialog(const Gamepad& gamepad, std::span<const Preference> preferences, QWidget* parent);

signals:
    void volumeEdited(double volume);
    /// The settings have been stored, and every field shows them again.
    void stored();

private:
    QFormLayout* makeNumbers(const Gamepad& gamepad);
    QFormLayout* makeKeys();
    void addNumber(QFormLayout& form, const QString& label, const QString& help, double& value,
                   std::array<double, 3> leastMostUsual);
    void addSwitch(QFormLayout& form, const char* name, const QString& label, bool& value);
    void store();

    TiltSettings tilt_ = loadTiltSettings();
    PlaySettings play_ = loadPlaySettings();
};

} // namespace roulis
