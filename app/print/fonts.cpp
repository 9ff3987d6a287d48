#include "app/print/fonts.h"

#include <QGuiApplication>

namespace roulis {

void requireFonts() {
    if (QCoreApplication::instance() != nullptr)
        return;
    // A desktop's theme would look for the display again, and Qt warns of a locale and a runtime folder
    // that we never use.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    qputenv("LC_ALL", "C.UTF-8");
    qputenv("QT_LOGGING_RULES", "default.warning=false");
    static int count = 1;
    static std::string name = "roulis";
    static std::array<char*, 2> arguments{name.data(), nullptr};
    new QGuiApplication(count, arguments.data()); // Never deleted: Qt's own statics would be gone by then.
}

} // namespace roulis
