// The pictures of resources/icons, by name.
#pragma once

#include <QIcon>

namespace roulis {

/// It suits the studio's present shades, whenever it is drawn.
QIcon studioIcon(const QString& name);
/// For the game's screens, which are always dark.
QIcon gameIcon(const QString& name);

} // namespace roulis
