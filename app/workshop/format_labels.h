// Core names a format as the command line does. The window names it as its own lists do.
#pragma once

#include "core/base/phrase.h"

namespace roulis {

/// The same message, with the label of each format that it names. Any other message is returned as it is.
Phrase withFormatLabels(const Phrase& message);

} // namespace roulis
