#include "app/desktop/keyboard.h"

#include "app/desktop/display_server.h"

#include <QKeyEvent>
#include <QKeySequence>

#include <algorithm>
#include <optional>

namespace roulis {
namespace {

struct KnownKeyboard {
    std::optional<KeyLabels> labels;
    /// The last key that did not fit the labels. It tells which layout is in use, where the system does not.
    int cluePlace = 0;
    QString clueLabel;
};

KnownKeyboard& knownKeyboard() {
    static KnownKeyboard known;
    return known;
}

KeyLabels& presentLabels() {
    KnownKeyboard& known = knownKeyboard();
    if (!known.labels) {
        const std::vector<KeyLabels> layouts = keyboardLayouts();
        const auto fitting = std::ranges::find(
            layouts, known.clueLabel, [&](const KeyLabels& layout) { return layout.value(known.cluePlace); });
        known.labels = fitting != layouts.end() ? *fitting : layouts.empty() ? KeyLabels() : layouts.front();
    }
    return *known.labels;
}

void noteLabel(int place, const QString& label) {
    if (presentLabels().value(place) == label)
        return;
    knownKeyboard() = {std::nullopt, place, label};
    presentLabels()[place] = label;
}

} // namespace

int placeOf(const QKeyEvent& event) {
    const int place = placeOfScanCode(event.nativeScanCode());
    if (place == 0)
        return event.key();
    if (event.modifiers() == Qt::NoModifier && event.text().size() == 1 && event.text().front().isLower())
        noteLabel(place, event.text());
    return place;
}

int placeOfKey(int key) {
    return presentLabels().key(QKeySequence(key).toString().toLower(), key);
}

QString labelAt(int place) {
    const QString label = presentLabels().value(place);
    if (label.isEmpty())
        return QKeySequence(place).toString(QKeySequence::NativeText);
    return label.front().toUpper() + label.mid(1);
}

void forgetKeyboardLayout() {
    knownKeyboard().labels.reset();
}

} // namespace roulis
