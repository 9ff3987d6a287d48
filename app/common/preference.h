// A choice among a few options, described once for both a menu and the settings.
#pragma once

#include <QString>

#include <functional>
#include <vector>

class QComboBox;
class QMenu;

namespace roulis {

struct Preference {
    struct Option {
        QString key;
        QString text;
        QString help;
    };

    QString name;  ///< That of its box. The action of each option is NAME.KEY.
    QString title; ///< It may have a mnemonic, as may the options' texts.
    std::vector<Option> options;
    std::function<QString()> chosen;
    /// Stores the key, and puts it into effect.
    std::function<void(const QString& key)> choose;
};

/// As a submenu.
void addPreference(QMenu& menu, const Preference& preference);
QComboBox* makePreferenceBox(const Preference& preference);

} // namespace roulis
