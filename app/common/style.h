// The studio's look. The editor and the dialogs are light or dark, as the desktop is. The game's screens lie
// over the picture, and are always dark.
#pragma once

#include "app/common/icons.h"
#include "app/common/preference.h"
#include "app/common/shades.h"

#include <QColor>

class QApplication;
class QWidget;

namespace roulis {

/// For what is painted over the board, or on a dark ground.
namespace colours {

constexpr QColor window{0x26, 0x23, 0x21};
constexpr QColor field{0x1A, 0x18, 0x17};
constexpr QColor button{0x3A, 0x36, 0x32};
constexpr QColor text{0xEC, 0xE6, 0xDC};
constexpr QColor quietText{0xA8, 0xA0, 0x96};
constexpr QColor accent{0xF0, 0xA8, 0x3C};
constexpr QColor good{0x6C, 0xCB, 0x7A};
constexpr QColor danger{0xF0, 0x65, 0x55};

} // namespace colours

/// A widget's "role" property picks a style: "primary" for a button, "heading" or "quiet" for a label, and
/// "card" for a frame that floats over the board.
void applyStudioStyle(QApplication& application);

/// It and all that it holds are dark on any desktop. `moreStyle` is added to the studio's style sheet.
void keepDark(QWidget& widget, const QString& moreStyle);

Brightness studioBrightness();
inline const Shades& studioShades() {
    return shadesFor(studioBrightness());
}

/// Light, dark, or as the desktop is.
Preference appearancePreference();

} // namespace roulis
