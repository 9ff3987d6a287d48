#include "core/game/modes/pack.h"
#include "core/game/records/records.h"
#include "tests/fuzz/fuzzing.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace roulis;
    const std::string_view text = fuzzing::textOf(data, size);
    if (const Result<Level> level = parseLevel(text))
        fuzzing::use(*level);
    if (const Result<Pack> pack = parsePack(text))
        fuzzing::require(parsePack(packJson(*pack)).has_value());
    if (const Result<Records> records = parseRecords(text))
        fuzzing::require(parseRecords(recordsJson(*records)).value_or(Records{}) == *records);
    return 0;
}
