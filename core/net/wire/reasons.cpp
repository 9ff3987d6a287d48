#include "core/net/wire/reasons.h"

#include "core/base/text.h"
#include "core/net/wire/limits.h"

#include <charconv>

namespace roulis {

Phrase roomIsFull() {
    return say("room.full"_id, "the room is full: it holds {} players and {} spectators", maxRacers,
               maxSpectators);
}

Phrase tooManyFromAddress(std::uint64_t most) {
    return say("server.address-limit"_id, "this server allows {} connections from one address", most);
}

Phrase tooManyConnections(std::uint64_t most) {
    return say("server.connection-limit"_id, "this server is full, at {} connections", most);
}

Phrase tooManyRooms(std::uint64_t most) {
    return say("server.room-limit"_id, "this server is full, at {} rooms", most);
}

Phrase versionsDiffer(std::span<const std::uint64_t, 4> versions) {
    return say("server.versions"_id,
               "the server has protocol {} and simulation {}, but the client has {} and {}", versions[0],
               versions[1], versions[2], versions[3]);
}

Phrase serverIsOpenSea() {
    return say("server.open-sea"_id, "this server hosts the open sea and no races: update Roulis to join it");
}

Phrase crewIsFull() {
    return say("server.crew-full"_id, "the crew is full: the open sea holds {} players", maxCrew);
}

// Each known reason is written again with the text's own numbers, and then compared whole.
Phrase reasonPhrase(std::string_view text) {
    std::array<std::uint64_t, 4> numbers{};
    std::size_t count = 0;
    for (const std::string_view word : split(text, ' '))
        if (count < numbers.size() &&
            std::from_chars(word.data(), word.data() + word.size(), numbers[count]).ec == std::errc{})
            ++count;
    for (const Phrase& known :
         {roomIsFull(), tooManyFromAddress(numbers[0]), tooManyConnections(numbers[0]),
          tooManyRooms(numbers[0]), versionsDiffer(numbers), serverIsOpenSea(), crewIsFull()})
        if (known.english() == text)
            return known;
    return term(text);
}

} // namespace roulis
