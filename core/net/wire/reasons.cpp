#include "core/net/wire/reasons.h"

#include "core/net/wire/limits.h"

namespace roulis {

Phrase roomIsFull() {
    return say("room.full"_id, "the room is full: it holds {} players and {} spectators", maxRacers,
               maxSpectators);
}

Phrase reasonPhrase(std::string_view text) {
    return text == roomIsFull().english() ? roomIsFull() : term(text);
}

} // namespace roulis
