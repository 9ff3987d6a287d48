#include "core/game/records/sealed_lines.h"

#include "core/base/text.h"
#include "core/level/files/level_json.h"
#include "core/level/model/level_hash.h"
#include "core/math/hash.h"

#include <algorithm>

namespace roulis {
namespace {

constexpr std::string_view sealKey = R"(, "seal": ")";

/// `body` is a line up to its seal.
std::string sealEnding(std::uint64_t& seal, std::string_view body) {
    seal = Hash().add(seal, body).value();
    return fmt::format(R"({}{}"}})", sealKey, hashText(seal));
}

} // namespace

std::string sealedLine(std::uint64_t& seal, const std::vector<JsonMember>& members) {
    std::string body = jsonObject(members);
    body.pop_back();
    return body + sealEnding(seal, body) + '\n';
}

bool isSealed(std::uint64_t& seal, std::string_view line) {
    const std::size_t at = line.rfind(sealKey);
    return at != std::string_view::npos && line.substr(at) == sealEnding(seal, line.substr(0, at));
}

tl::unexpected<Error> altered(std::size_t line) {
    return fail(say("replay.altered"_id, "the file was altered or damaged: this line does not match its seal")
                    .at(linePlace(line)));
}

std::vector<std::string_view> filledLines(std::string_view text) {
    std::vector<std::string_view> lines = splitLines(text);
    std::ranges::transform(lines, lines.begin(), trim);
    std::erase(lines, "");
    return lines;
}

Result<void> readSealedFile(std::string_view text, const std::function<void(Json)>& readOpening,
                            const std::function<void(Json)>& readLine,
                            const std::function<std::int64_t()>& ticks) {
    const std::vector<std::string_view> lines = filledLines(text);
    if (lines.empty())
        return fail("file.empty"_id, "the file is empty");
    if (const Result<void> read = visitJson(lines[0], readOpening); !read)
        return read.failure(linePlace(1));
    std::uint64_t seal = 0;
    if (!isSealed(seal, lines[0]))
        return altered(1);

    bool ended = false;
    const auto readNext = [&](Json json) {
        if (ended)
            json.refuse("replay.after-end"_id, "there is more after the replay's end");
        ended = json.find("end").has_value();
        if (ended)
            json["end"].integer(ticks(), ticks());
        else
            readLine(json);
    };
    for (std::size_t at = 1; at < lines.size(); ++at) {
        if (!isSealed(seal, lines[at]))
            return altered(at + 1);
        if (const Result<void> read = visitJson(lines[at], readNext); !read)
            return read.failure(linePlace(at + 1));
    }
    if (!ended)
        return fail("replay.cut-short"_id, "the file is cut short after tick {}", ticks());
    return {};
}

std::string flatLevelJson(Level level) {
    level.proof.clear();
    std::string flat;
    const std::string indented = levelJson(level);
    for (const std::string_view line : filledLines(indented))
        flat += line;
    return flat;
}

} // namespace roulis
