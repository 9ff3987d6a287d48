// A server gives its reasons in English, with no id. A client knows one by its whole text, so rewording a
// reason leaves it untranslated for the clients that are already released.
#pragma once

#include "core/base/phrase.h"

#include <span>

namespace roulis {

Phrase roomIsFull();
Phrase tooManyFromAddress(std::uint64_t most);
Phrase tooManyConnections(std::uint64_t most);
Phrase tooManyRooms(std::uint64_t most);
/// The server's protocol and simulation, and then the client's.
Phrase versionsDiffer(std::span<const std::uint64_t, 4> versions);
/// What an open-sea server answers to a racing client's Hello. A client that can sail then calls again.
Phrase serverIsOpenSea();
Phrase crewIsFull();

/// A Refusal's reason or a Notice's, as it came over the wire.
Phrase reasonPhrase(std::string_view text);

} // namespace roulis
