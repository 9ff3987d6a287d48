#include "core/base/json_limits.h"

#include "core/base/json_document.h"

#include <vector>

namespace roulis {
namespace {

struct OpenList {
    std::string_view name; ///< Of the last key before it.
    std::size_t commasLeft;
};

/// The two lists that make a level large have limits of their own: maxCells and maxItems.
std::size_t longestList(std::string_view name) {
    return name == "cells" ? 4'194'304 : name == "items" ? 100'000 : maxJsonListLength;
}

tl::unexpected<Error> tooLong(std::string_view name) {
    if (longestList(name) < maxJsonListLength)
        return fail((name == "cells"
                         ? say("level.too-many-cells"_id, "a level has at most {} cells", longestList(name))
                         : say("level.too-many-items"_id, "a level has at most {} items", longestList(name)))
                        .at(name));
    return fail("json.long-list"_id, "a list has more than the limit of {} entries", maxJsonListLength);
}

} // namespace

Result<void> checkJsonLimits(std::string_view text) {
    std::vector<OpenList> open;
    std::string_view lastText;
    std::size_t values = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (letter == '"') {
            const std::size_t first = at + 1;
            at = closingQuote(text, at);
            lastText = text.substr(first, at - first);
        } else if (letter == '[' || letter == '{') {
            if (open.size() == maxJsonDepth)
                return fail("json.too-deep"_id, "lists and objects are nested more than {} deep",
                            maxJsonDepth);
            open.push_back({lastText, longestList(lastText)});
            lastText = {};
            ++values;
        } else if (letter == ',' && !open.empty()) {
            if (--open.back().commasLeft == 0)
                return tooLong(open.back().name);
            if (++values > maxJsonValues)
                return fail("json.too-many-values"_id, "the file holds more than the limit of {} values",
                            maxJsonValues);
            lastText = {};
        } else if ((letter == ']' || letter == '}') && !open.empty()) {
            open.pop_back();
        }
    }
    return {};
}

} // namespace roulis
