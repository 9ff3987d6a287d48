#include "core/base/json.h"
#include "core/base/notices.h"
#include "core/base/text.h"
#include "tests/scenes/scenes.h"

#include <gmock/gmock.h>

namespace roulis {
namespace {

using scenes::inEnglish;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Property;

TEST(Phrase, ItsEnglishIsWhatFmtPrints) {
    const std::uint8_t small = 7;
    EXPECT_EQ(say("test.numbers"_id, "{} {} {} {} {:.2f} {:.4g} U+{:04X} {:.3}", small, -3, UINT64_MAX, 0.1F,
                  2.0, 1e-7, 255U, "{}long")
                  .english(),
              "7 -3 18446744073709551615 0.1 2.00 1e-07 U+00FF {}l");
}

TEST(Phrase, EachArgumentKeepsItsKind) {
    const Phrase phrase =
        say("test.kinds"_id, "{} {} {} {}", 1.5, std::string("1.5"), term("ice"), linePlace(4));
    EXPECT_EQ(phrase.id(), "test.kinds");
    EXPECT_THAT(inEnglish(phrase.arguments()), ElementsAre("1.5", "1.5", "ice", "line 4"));
    using enum Phrase::Kind;
    EXPECT_THAT(phrase.arguments(),
                ElementsAre(Property(&Phrase::kind, number), Property(&Phrase::kind, verbatim),
                            Property(&Phrase::kind, term), Property(&Phrase::id, "place.line")));
}

TEST(Phrase, AnErrorKeepsItsIdAsItGathersPlaces) {
    const Result<double> read = readJson(R"({"sizes": [1, "x"]})", [](Json json) {
        return json.require(parseNumber(json["sizes"].at(1).text()));
    });
    const Result<void> line = read.failure(linePlace(3));
    const Result<void> passed = line.failure();
    const Error error = passed.failure("a.txt").value();
    EXPECT_EQ(error.message, "a.txt: line 3: 'x' is not a number");
    EXPECT_EQ(error.phrase.id(), "number.invalid");
    EXPECT_THAT(inEnglish(error.phrase.arguments()), ElementsAre("'x'"));
    EXPECT_THAT(inEnglish(error.phrase.places()), ElementsAre("a.txt", "line 3"));
}

TEST(Phrase, AJsonValueIsBlamedByItsPath) {
    const Result<void> read =
        visitJson(R"({"sizes": [1, "x"]})", [](Json json) { json["sizes"].at(1).number(); });
    EXPECT_EQ(read.error().phrase.id(), "input.expected");
    EXPECT_THAT(inEnglish(read.error().phrase.places()), ElementsAre("sizes[1]"));
}

TEST(Phrase, AnErrorWithinAnotherKeepsItsIdAndPlaces) {
    const Error inner = parseNumber("x").failure("width").value();
    const Error outer = fail("test.outer"_id, "no size: {}", inner).value();
    EXPECT_EQ(outer.message, "no size: width: 'x' is not a number");
    EXPECT_EQ(outer.phrase.arguments().at(0).id(), "number.invalid");
    EXPECT_THAT(outer.phrase.places(), IsEmpty());
}

TEST(Phrase, AMessageMadeByHandIsPassedOnAsItReads) {
    const Result<int> given = tl::unexpected(Error{"too {late}"});
    EXPECT_EQ(given.failure("here").value().message, "here: too {late}");
    const Result<int> formatted = fail("{1} of {0}", 2, "one");
    EXPECT_EQ(formatted.failure(std::string("here")).value().message, "here: one of 2");
    EXPECT_EQ(visitJson("[0]", [](Json json) { json.at(0).refuse("no"); }).error().message, "[0]: no");

    Result<double> changed = parseNumber("x");
    changed.error().message += "!";
    EXPECT_EQ(changed.failure("here").value().message, "here: 'x' is not a number!");
    EXPECT_EQ(changed.failure("here").value().phrase.id(), "");
}

} // namespace
} // namespace roulis
