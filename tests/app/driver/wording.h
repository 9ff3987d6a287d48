// What is wrong with the words in a window. Each list is empty if nothing is.
#pragma once

#include <QStringList>

class QWidget;

namespace roulis {

/// Words in its labels, menus, lists, tool tips and accessible names that no French translation uses.
QStringList wordsOutsideFrench(const QWidget& window);

/// The texts of showing labels and buttons that are smaller than they need to be.
QStringList textsCutOff(const QWidget& window);

/// Pairs of showing buttons of which one covers a part of the other.
QStringList overlappingButtons(const QWidget& window);

/// Entries whose mnemonic is already taken in their menu.
QStringList clashingMnemonics(const QWidget& window);

} // namespace roulis
