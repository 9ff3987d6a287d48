// The open sea's messages, as bytes.
#include "core/math/random.h"
#include "core/net/server/open_sea/input_queue.h"
#include "tests/scenes/scenes.h"

#include <gmock/gmock.h>

namespace roulis {
namespace {

using namespace scenes;
using namespace std::string_view_literals;

SeaRun wildRun(Random& random, std::size_t ticks) {
    SeaRun run;
    const auto any16 = [&] { return static_cast<std::int16_t>(random.next()); };
    const auto any8 = [&] { return static_cast<std::int8_t>(random.next()); };
    for (Input input; run.inputs.size() < ticks; run.inputs.push_back(input)) {
        if (random.unit() < 0.3)
            input.tilt = {any16(), any16()};
        if (random.unit() < 0.2)
            input = {input.tilt, random.unit() < 0.5, any8(), any8(), static_cast<Order>(random.next() % 5)};
    }
    return run;
}

TEST(SeaMessages, AnyRunComesBackAsItWent) {
    Random random(3);
    for (std::size_t ticks = 0; ticks <= maxTicksAhead; ++ticks) {
        const SeaRun run = wildRun(random, ticks);
        EXPECT_EQ(std::get<SeaInputs>(must(decodeSea(encodeSea(SeaInputs{1, 2, run})))).run.inputs,
                  run.inputs);
    }
}

TEST(SeaMessages, TheProtocolsExampleHasTheseBytes) {
    const Input rolling{{10, -1}};
    const Input calling{.tilt = rolling.tilt, .order = Order::callRaft};
    const Input steering{.tilt = rolling.tilt, .rudder = -50, .sail = 100};
    EXPECT_EQ(encodeSea(SeaInputs{400, 2, {{rolling, rolling, rolling, calling, steering}}}),
              "\x23\xA0\x06\x04\x05\x21\x14\x01\x08\x01\x04\x63\xC8\x01"sv);
}

TEST(SeaMessages, ACrewKeepsItsWholeSeedAndItsEmptySeats) {
    const SeaCrew crew{UINT64_MAX, {std::nullopt, Shipmate{4, "Zoé", false, true}}};
    EXPECT_EQ(std::get<SeaCrew>(must(decodeSea(encodeSea(crew)))), crew);
}

TEST(SeaMessages, APacketThatIsCutShortOrOfTheOtherProtocolIsRefused) {
    Random random(4);
    const std::string packet = encodeSea(SeaTicks{9, std::vector(maxCrew, wildRun(random, 12)), 77, -3});
    for (std::size_t size = 0; size < packet.size(); ++size)
        EXPECT_FALSE(decodeSea(packet.substr(0, size))) << size;
    EXPECT_THAT(errorOf(decode(packet)), testing::HasSubstr("no kind 36"));
    EXPECT_THAT(errorOf(decodeSea(encode(Retire{}))), testing::HasSubstr("no kind 16"));
    EXPECT_THAT(errorOf(decodeSea("\x23\x00\x00\x02\x20"sv)), testing::HasSubstr("out of range"));
}

TEST(InputQueue, AMissingInputIsHeldForHalfASecondWithoutItsOrder) {
    InputQueue queue;
    const Input sent{.tilt = {100, 0}, .order = Order::callRaft};
    queue.receive({0, 10, {{sent}}}, 10);
    EXPECT_EQ(queue.take(10), sent);
    for (std::int32_t tick = 11; tick <= 70; ++tick)
        EXPECT_EQ(queue.take(tick), Input{sent.tilt});
    EXPECT_EQ(queue.take(71), Input{});
}

TEST(InputQueue, AnOrderThatComesLateIsObeyedOnce) {
    InputQueue queue;
    const SeaInputs late{0, 5, {{Input{.tilt = {100, 0}, .order = Order::rescue}}}};
    queue.receive(late, 10);
    EXPECT_EQ(queue.take(10), Input{.order = Order::rescue});
    queue.receive(late, 11);
    EXPECT_EQ(queue.take(11), Input{});
}

} // namespace
} // namespace roulis
