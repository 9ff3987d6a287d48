#include "core/base/json.h"
#include "core/base/json_limits.h"
#include "core/level/items/item.h"
#include "core/maze/cell_graph.h"

#include <gmock/gmock.h>

namespace roulis {
namespace {

using testing::HasSubstr;

std::string listOf(std::string_view name, std::size_t length) {
    std::string text = fmt::format(R"({{"title": "a \" [ b", "{}" : [0)", name);
    for (std::size_t at = 1; at < length; ++at)
        text += ",0";
    return text + "]}";
}

std::string refusal(const std::string& text) {
    const Result<void> visited = visitJson(text, [](Json /*json*/) {});
    return visited ? "" : visited.error().message;
}

TEST(JsonLimits, NestingIsBounded) {
    const auto nested = [](std::size_t depth) { return std::string(depth, '[') + std::string(depth, ']'); };
    EXPECT_EQ(refusal(nested(maxJsonDepth)), "");
    EXPECT_THAT(refusal(nested(maxJsonDepth + 1)), HasSubstr("nested more than 32 deep"));
    EXPECT_THAT(refusal(std::string(1'000'000, '{')), HasSubstr("nested"));
}

TEST(JsonLimits, BracketsInTextDoNotCount) {
    EXPECT_EQ(refusal(jsonText("\\\"" + std::string(100, '['))), "");
    EXPECT_THAT(refusal(R"(["open\)"), HasSubstr("cut off"));
}

TEST(JsonLimits, ALevelsLongListsStopAtTheirOwnLimits) {
    for (const auto& [name, most] :
         {std::pair("cells", std::size_t{maxCells}), std::pair("items", maxItems)}) {
        EXPECT_TRUE(checkJsonLimits(listOf(name, most)));
        EXPECT_THAT(refusal(listOf(name, most + 1)), HasSubstr(fmt::format("at most {} {}", most, name)));
    }
    EXPECT_TRUE(checkJsonLimits(listOf("goals", maxItems + 1)));
}

} // namespace
} // namespace roulis
