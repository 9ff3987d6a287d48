#include "core/base/text.h"
#include "core/level/making/code_symbols.h"
#include "core/level/making/share_code.h"
#include "tests/fuzz/fuzzing.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace roulis;
    const std::string_view text = fuzzing::textOf(data, size);
    std::ignore = readCode(text);
    // Chance would seldom pass the check symbols, so the text is also taken as the fields that a code spells.
    const std::vector<std::string_view> words = split(text, ' ');
    const std::vector<std::string> fields(words.begin(), words.end());
    const bool isLarge = fields.size() > 3 && (fields[2].size() > 1 || fields[3].size() > 1);
    if (const Result<Level> level = levelFromCode(isLarge ? "" : spellCode(fields)))
        fuzzing::use(*level);
    return 0;
}
