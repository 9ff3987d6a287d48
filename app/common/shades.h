// The colours of the studio's widgets, on a dark desktop and on a light one.
#pragma once

#include <QColor>
#include <QPalette>

namespace roulis {

enum class Brightness { dark, light };

struct Shades {
    QColor window;
    QColor field;
    QColor groove; ///< Between panels, and behind a preview.
    QColor tab;
    QColor band; ///< A panel's title, and the tab that is in front.
    QColor button;
    QColor hover;
    QColor chosen;
    QColor line;
    QColor outline;
    QColor card;
    QColor text;
    QColor quietText;
    QColor accentText;
    QColor good;
    QColor danger;
};

const Shades& shadesFor(Brightness brightness);
QPalette paletteFor(Brightness brightness);
/// resources/studio.qss, with these shades in place of their names.
QString styleSheetFor(Brightness brightness);
/// Icons are drawn for a dark ground. This gives one the inks of the other.
QByteArray inkedForLight(QByteArray svg);

} // namespace roulis
