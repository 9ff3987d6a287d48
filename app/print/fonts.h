// Qt has no fonts until an application object exists, and the command line must work with no display.
#pragma once

namespace roulis {

/// Starts Qt off screen, unless the program has started it already. It then lasts until the program ends.
void requireFonts();

} // namespace roulis
