#include "core/math/random.h"
#include "core/net/wire/messages.h"
#include "core/net/wire/names.h"
#include "tests/scenes/scenes.h"

#include <gmock/gmock.h>

#include <set>

namespace roulis {
namespace {

using namespace scenes;
using testing::HasSubstr;

InputRun anyInputs(Random& random) {
    InputRun run(random.below(40));
    for (Input& input : run)
        input = {{static_cast<std::int16_t>(random.next()), static_cast<std::int16_t>(random.next())},
                 random.below(4) == 0,
                 static_cast<std::int8_t>(random.below(2) * random.next()),
                 static_cast<std::int8_t>(random.below(2) * 128)};
    return run;
}

std::vector<Message> oneOfEach(Random& random) {
    const auto whole = [&] { return static_cast<std::uint32_t>(random.next() >> random.below(64)); };
    const auto tick = [&] { return static_cast<std::int32_t>(whole()); };
    const Entrant entrant{whole(), "Zoë <b>", RacerColour::pink, true, false, true};
    return {Hello{whole(), whole()},
            Refusal{Refusal::Cause::closing, "closing"},
            Challenge{{1, 2, 255}},
            Join{"room", "名前", RacerColour::cyan, true, false, Secret{9}, std::nullopt},
            Welcome{whole(), {7}},
            Ping{},
            Leave{},
            Choose{RacerColour::red, std::nullopt, whole()},
            Arrange{RaceKind::regatta, 7},
            LevelPart{whole(), whole(), {'\0', '\n', '\xFF'}},
            Lobby{whole(), whole(), RaceKind::contact, 3, true, {entrant, entrant}, {entrant}},
            Notice{Notice::Kind::raceStopped, "why"},
            RaceStart{whole(), RaceKind::ghosts, {entrant}},
            Inputs{whole(), tick(), INT32_MIN, anyInputs(random)},
            Snapshot{whole(), tick(), INT32_MAX, {{anyInputs(random), tick()}, {anyInputs(random)}}, whole()},
            Resend{whole(), tick()},
            Retire{},
            Results{whole(), {tick(), std::nullopt}}};
}

TEST(Messages, EveryKindComesBackAsItWent) {
    Random random(1);
    std::set<std::size_t> kinds;
    for (int round = 0; round < 200; ++round) {
        for (const Message& message : oneOfEach(random)) {
            const Message read = must(decode(encode(message)));
            kinds.insert(read.index());
            ASSERT_EQ(encode(read), encode(message));
            if (const auto* inputs = std::get_if<Inputs>(&message)) {
                ASSERT_EQ(Inputs::fields(std::get<Inputs>(read)), Inputs::fields(*inputs));
            }
        }
    }
    EXPECT_EQ(kinds.size(), std::variant_size_v<Message>);
}

TEST(Messages, TheBytesAreThoseOfTheDocumentation) {
    using namespace std::string_literals;
    EXPECT_EQ(encode(Hello{1, 1}), "\x00\x01\x01"s);
    EXPECT_EQ(encode(Refusal{Refusal::Cause::version, "no"}), "\x01\x00\x02no"s);
    EXPECT_EQ(encode(Inputs{1, 400, 2, {{{10, 0}}, {{20, 0}}, {{30, -1}}}}),
              "\x0D\x01\xA0\x06\x04\x03\x28\x00\x28\x00\x00\x01"s);
}

TEST(Messages, OneThatIsCutShortOrRunsOnIsRefused) {
    Random random(2);
    for (const Message& message : oneOfEach(random)) {
        const std::string packet = encode(message);
        for (std::size_t size = 0; size < packet.size(); ++size)
            EXPECT_THAT(errorOf(decode(packet.substr(0, size))), HasSubstr("malformed"));
        EXPECT_THAT(errorOf(decode(packet + 'x')), HasSubstr("more after its end"));
    }
}

TEST(Messages, DamagedOnesAreRefusedOrReadAsSomethingThatCanBeSentOn) {
    Random random(3);
    int read = 0;
    int refused = 0;
    for (int round = 0; round < 5000; ++round) {
        for (const Message& message : oneOfEach(random)) {
            std::string packet = encode(message);
            for (std::uint32_t edits = 1 + random.below(3); edits > 0; --edits)
                packet.replace(random.below(packet.size() + 1), random.below(3), random.below(3),
                               static_cast<char>(random.next()));
            const Result<Message> decoded = decode(packet);
            ++(decoded ? read : refused);
            if (decoded) {
                ASSERT_EQ(encode(must(decode(encode(*decoded)))), encode(*decoded));
            }
        }
    }
    EXPECT_GT(read, 5000);
    EXPECT_GT(refused, 5000);
}

TEST(Messages, LengthsAndEnumerationsAreBounded) {
    EXPECT_THAT(errorOf(decode(encode(Inputs{.inputs = InputRun(maxTicksAhead + 1)}))),
                HasSubstr("out of range"));
    EXPECT_THAT(errorOf(decode(encode(Lobby{.racers = std::vector<Entrant>(33)}))),
                HasSubstr("out of range"));
    EXPECT_THAT(errorOf(decode(encode(Arrange{static_cast<RaceKind>(3)}))), HasSubstr("out of range"));
    EXPECT_THAT(errorOf(decode(std::string(maxMessageBytes + 1, '\x09'))), HasSubstr("20481 bytes"));
    EXPECT_THAT(errorOf(decode("\x63")), HasSubstr("no kind 99"));
}

TEST(Names, TextFromOthersIsPlain) {
    EXPECT_EQ(plainText("Zoë 名前 🎱 <b>&amp;"), "Zoë 名前 🎱 <b>&amp;");
    for (const std::string_view bad : {"\n", "\x1B", "\x7F", "\xC2\x85", "\xE2\x80\xAE", "\xC0\xAF",
                                       "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xE2\x82", "\xFF"})
        EXPECT_EQ(plainText(fmt::format("a{}z", bad)), "a\uFFFDz");
    EXPECT_EQ(std::get<Notice>(must(decode(encode(Notice{{}, "a\nb"})))).text, "a\uFFFDb");
}

TEST(Names, TheLimitIsInCharacters) {
    std::string longest;
    for (std::size_t letter = 0; letter < maxNameLetters; ++letter)
        longest += "é";
    EXPECT_EQ(must(parseName(" " + longest + " ")), longest);
    EXPECT_THAT(errorOf(parseName(longest + "x")), HasSubstr("1 to 24"));
    EXPECT_THAT(errorOf(parseName("  ")), HasSubstr("1 to 24"));
    EXPECT_THAT(errorOf(parseName("a\tb")), HasSubstr("control"));
    EXPECT_EQ(numberedName(longest, 12), longest.substr(0, 42) + " 12");
}

} // namespace
} // namespace roulis
