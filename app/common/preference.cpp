#include "app/common/preference.h"

#include <QActionGroup>
#include <QComboBox>
#include <QMenu>

namespace roulis {

void addPreference(QMenu& menu, const Preference& preference) {
    QMenu* submenu = menu.addMenu(preference.title);
    auto* group = new QActionGroup(submenu);
    for (const Preference::Option& option : preference.options) {
        QAction* action =
            submenu->addAction(option.text, [choose = preference.choose, key = option.key] { choose(key); });
        action->setObjectName(preference.name + '.' + option.key);
        action->setStatusTip(option.help);
        action->setCheckable(true);
        action->setActionGroup(group);
        QObject::connect(
            submenu, &QMenu::aboutToShow, action,
            [action, chosen = preference.chosen, key = option.key] { action->setChecked(chosen() == key); });
    }
}

QComboBox* makePreferenceBox(const Preference& preference) {
    auto* box = new QComboBox;
    box->setObjectName(preference.name);
    box->setAccessibleName(QString(preference.title).remove('&'));
    for (const Preference::Option& option : preference.options) {
        box->addItem(QString(option.text).remove('&'), option.key);
        box->setItemData(box->count() - 1, option.help, Qt::ToolTipRole);
        if (option.key == preference.chosen())
            box->setCurrentIndex(box->count() - 1);
    }
    QObject::connect(box, &QComboBox::currentIndexChanged, box,
                     [box, choose = preference.choose] { choose(box->currentData().toString()); });
    return box;
}

} // namespace roulis
