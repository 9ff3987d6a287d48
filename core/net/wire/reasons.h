// A server gives its reasons in English, with no id. A client knows one by its whole text, so rewording a
// reason leaves it untranslated for the clients that are already released.
#pragma once

#include "core/base/phrase.h"

namespace roulis {

Phrase roomIsFull();

/// A Refusal's reason or a Notice's, as it came over the wire.
Phrase reasonPhrase(std::string_view text);

} // namespace roulis
