#include "core/base/json.h"
#include "core/base/text.h"
#include "tests/scenes/scenes.h"

#include <gmock/gmock.h>

namespace roulis {
namespace {

using scenes::errorOf;
using scenes::must;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(Text, LinesAreTheSameUnderEveryEnding) {
    for (const char* text : {"a\n\nb", "a\r\n\r\nb\r\n", "a\r\rb\r",
                             "\xEF\xBB\xBF"
                             "a\n\nb\n"})
        EXPECT_THAT(splitLines(text), ElementsAre("a", "", "b"));
}

TEST(Text, ANumberMustBeWholeAndFinite) {
    EXPECT_EQ(must(parseNumber(" +1.5e1 ")), 15);
    EXPECT_EQ(must(parseUnsigned("18446744073709551615")), UINT64_MAX);
    for (const char* text : {"", "1.5x", "1 2", "+-1", "nan", "inf", "1e999"})
        EXPECT_FALSE(parseNumber(text)) << text;
}

TEST(Text, QuotedTextStaysOnOneShortLine) {
    EXPECT_EQ(quote("a\nb\x1b"), R"('a\nb\x1b')");
    EXPECT_LT(quote(std::string(1000, 'x')).size(), 70U);
}

TEST(Json, AnErrorNamesThePathToTheValue) {
    const auto read = [](Json json) { return json["cells"].at(1).at(0).integer(0, 9); };
    EXPECT_EQ(must(readJson(R"({"cells": [[], [7.0]]})", read)), 7);
    EXPECT_EQ(errorOf(readJson(R"({"cells": [[], ["7"]]})", read)),
              "cells[1][0]: expected a number, found the text '7'");
    EXPECT_EQ(errorOf(readJson(R"({"cells": [[], [10]]})", read)),
              "cells[1][0]: expected a whole number from 0 to 9, found 10");
    EXPECT_EQ(errorOf(readJson("{}", read)), "'cells' is missing");
    EXPECT_THAT(errorOf(readJson("{\n\"cells\": ,}", read)), HasSubstr("line 2, column 10"));
}

TEST(Names, TheNearestIsSuggestedAfterATypo) {
    const std::array<std::string_view, 5> names{"hex", "square", "snub-square", "ball.mass", "wilson"};
    const auto message = [&](std::string_view typed) {
        return unknownName("name", typed, names).value().message;
    };
    for (const auto& [typed, meant] : {std::pair("sqaure", "square"),
                                       {"hexagon", "hex"},
                                       {"HEX", "hex"},
                                       {"snubsquare", "snub-square"},
                                       {"mass", "ball.mass"},
                                       {"willson", "wilson"}})
        EXPECT_THAT(message(typed), HasSubstr(fmt::format("did you mean '{}'?", meant)));
    for (const char* typed : {"", "x", "banana"})
        EXPECT_THAT(message(typed), testing::Not(HasSubstr("did you mean")));
}

TEST(Json, DeepNestingIsRefusedWithoutACrash) {
    const std::string deep = std::string(100'000, '[') + std::string(100'000, ']');
    EXPECT_FALSE(readJson(deep, [](Json json) { return json.at(0).number(); }));
}

TEST(Json, WrittenValuesReadBackExactly) {
    const std::string text = "\"quoted\"\n\\ été 迷路";
    const std::string written =
        jsonObject({{"text", jsonText(text)}, {"number", jsonNumber(0.1 + 0.2)}}, JsonLayout::indented);
    EXPECT_EQ(must(readJson(written, [](Json json) { return json["text"].text(); })), text);
    EXPECT_EQ(must(readJson(written, [](Json json) { return json["number"].number(); })), 0.1 + 0.2);
}

} // namespace
} // namespace roulis
