// The window's language: the system's, unless the user has chosen another.
#pragma once

class QMenu;

namespace roulis {

/// Call it before any window is made. A later call replaces the language of the one before.
void installLanguage();

/// The choice is saved, and holds from the next start.
void addLanguageMenu(QMenu& menu);

} // namespace roulis
