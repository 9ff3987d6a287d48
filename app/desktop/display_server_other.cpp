// Keys go by their letters here.
#include "app/desktop/display_server.h"

#ifndef ROULIS_X11_AND_WAYLAND

namespace roulis {

int placeOfScanCode(quint32 /*scanCode*/) {
    return 0;
}

std::vector<KeyLabels> keyboardLayouts() {
    return {};
}

void resetScreenSaver() {}

} // namespace roulis

#endif
