// The window's language: the system's, unless the user has chosen another.
#pragma once

#include "app/common/preference.h"

class QWidget;

namespace roulis {

/// Call it before any window is made. A later call replaces the language of the one before.
void installLanguage();

/// The choice is saved, and holds from the next start.
Preference languagePreference(QWidget& window);

} // namespace roulis
