// Values are found in the text itself, so these try the spellings that could mislead a scan.
#include "core/base/json.h"
#include "tests/scenes/scenes.h"

#include <gmock/gmock.h>

#include <cmath>

namespace roulis {
namespace {

using scenes::errorOf;
using scenes::must;
using testing::ElementsAre;

TEST(JsonDocument, PunctuationInTextAndSpaceAnywhereChangeNothing) {
    const std::string text = "\xEF\xBB\xBF \r\n"
                             R"({ "a]" : [ "}\\" , { "\"" : "[,:" } , [ ] , null , -1.5e1 ] ,"\u00e9":true})";
    must(visitJson(text, [](Json json) {
        EXPECT_THAT(json.keys(), ElementsAre("a]", "é"));
        EXPECT_TRUE(json["é"].boolean());
        const std::vector<Json> list = json["a]"].elements();
        ASSERT_EQ(list.size(), 5U);
        EXPECT_EQ(list[0].text(), "}\\");
        EXPECT_EQ(list[1]["\""].text(), "[,:");
        EXPECT_EQ(list[2].size(), 0U);
        EXPECT_TRUE(list[3].isNull());
        EXPECT_EQ(list[4].number(), -15);
    }));
}

TEST(JsonDocument, TheLastMemberOfANameCounts) {
    must(visitJson(R"({"b": 1, "a": 2, "\u0062": 3, "c": 4, "c": null})", [](Json json) {
        EXPECT_THAT(json.keys(), ElementsAre("a", "b", "c"));
        EXPECT_EQ(json["b"].number(), 3);
        EXPECT_FALSE(json.find("c"));
    }));
}

TEST(JsonDocument, NumbersKeepEveryBit) {
    const auto number = [](std::string_view text) {
        return must(readJson(text, [](Json json) { return json.number(); }));
    };
    EXPECT_FALSE(std::signbit(number("-0")));
    EXPECT_TRUE(std::signbit(number("-0.0")));
    EXPECT_EQ(number("1e-999"), 0);
    EXPECT_EQ(number("5e-324"), 0x1p-1074);
    EXPECT_EQ(number(std::string_view("125").substr(0, 2)), 12);
    EXPECT_EQ(must(readJson("9007199254740993", [](Json json) { return json.integer(0, INT64_MAX); })),
              9007199254740993);
    const auto natural = [](Json json) { return json.unsigned64(); };
    EXPECT_EQ(must(readJson("18446744073709551615", natural)), UINT64_MAX);
    EXPECT_EQ(errorOf(readJson("1E2", natural)), "expected a whole number that is not negative, found 100.0");
    EXPECT_THAT(errorOf(readJson("1e999", natural)), testing::HasSubstr("number overflow"));
}

TEST(JsonDocument, AFaultIsPlacedInLongListsAndObjectsToo) {
    std::vector<std::string> rows(1000, R"({"z": 0, "v": [1, 2], "a": {}})");
    rows[777] = R"({"z": 0, "v": [1, false], "a": {}})";
    const std::string text = jsonObject({{"rows", jsonArray(rows)}, {"after", "[0]"}}, JsonLayout::indented);
    const Result<void> read = visitJson(text, [](Json json) {
        for (const Json row : json["rows"].elements())
            EXPECT_EQ(row["v"].at(1).number(), 2);
    });
    EXPECT_EQ(errorOf(read), "rows[777].v[1]: expected a number, found false");
}

} // namespace
} // namespace roulis
