// Whether the desktop is light or dark. Qt says so itself only from 6.5.
#pragma once

#include <functional>
#include <optional>

class QObject;

namespace roulis {

/// What the user has told the desktop's portal. None if there is no portal, or no preference.
std::optional<bool> desktopPrefersLight();

/// Calls `changed` whenever that may have changed, for as long as the owner lives.
void watchColourScheme(QObject& owner, std::function<void()> changed);

} // namespace roulis
