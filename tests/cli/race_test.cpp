// A real server and real clients, as processes on loopback.
#include "core/base/json.h"
#include "core/base/text.h"
#include "tests/scenes/scenes.h"
#include "tests/scenes/scratch.h"

#include <gmock/gmock.h>

namespace roulis {
namespace {

using namespace scenes;
using namespace testing;

/// `await` waits for text in a file, `serve` sets $server and $at, and whatever is left running is ended.
constexpr std::string_view prelude = R"sh(
trap 'kill -9 $(jobs -p) 2>/dev/null' EXIT
await() {
    for _ in $(seq 1200); do grep -qs "$1" "$2" && return; sleep 0.05; done
    echo "no $1 in $2" >&2; exit 99
}
serve() {
    roulis-server --port 0 --results out "$@" >log & server=$!
    await listening log
    at=127.0.0.1:$(sed -n 's/{"event":"listening","port":\([0-9]*\)}/\1/p' log)
}
bot() { timeout 90 roulis-cli bot --join "$at" "$@"; }
roulis-cli generate --size 3x3 --set time.pace=10 -o small.roulis
roulis-cli generate --size 6x6 --set time.pace=10 -o longer.roulis
)sh";

class RaceOnLoopback : public Test {
protected:
    Outcome play(std::string_view script) const {
        scratch.write("script", fmt::format("{}{}", prelude, script));
        return scratch.run("bash script");
    }

    std::string logged(std::string_view event) const {
        const std::string log = scratch.read("log");
        for (const std::string_view line : splitLines(log))
            if (must(readJson(line, [](Json json) { return json["event"].text(); })) == event)
                return std::string(line);
        return "";
    }

    /// "Ada 512", in order.
    static std::vector<std::string> resultsIn(const std::string& text) {
        return must(readJson(text, [](Json json) {
            std::vector<std::string> rows;
            for (const Json row : json["results"].elements())
                rows.push_back(
                    fmt::format("{} {}", row["name"].text(),
                                row["ticks"].isNull() ? "none" : jsonNumber(row["ticks"].number())));
            return rows;
        }));
    }

    std::vector<std::string> verifiedResults() const {
        const std::string path =
            must(readJson(logged("finished"), [](Json json) { return json["replay"].text(); }));
        EXPECT_THAT(path, MatchesRegex("out/race-[-0-9a-f]+\\.replay"));
        return resultsIn(scratch.run("roulis-cli verify --json " + path).out);
    }

    Scratch scratch;
};

TEST_F(RaceOnLoopback, TwoBotsRaceBehindAPasswordAndTheReplayConfirmsTheirTimes) {
    const Outcome outcome = play(R"sh(
        echo 'open sesame' >right; echo 'open barley' >wrong
        serve --level small.roulis --players 2 --password-file right
        bot --password-file wrong; echo "wrong $?"
        bot --name ../Ada --password-file right & first=$!
        bot --name Bob --password-file right && wait $first || exit
        await finished log
        roulis-cli verify out/*.replay --level longer.roulis; echo "other level $?"
        kill -TERM $server; wait $server)sh");
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_THAT(outcome.out,
                AllOf(HasSubstr("wrong 1"), HasSubstr("'Bob' finished after"), HasSubstr("other level 1")));
    EXPECT_THAT(outcome.err, HasSubstr("the password is wrong"));
    EXPECT_THAT(scratch.read("log"), Not(HasSubstr("sesame")));
    EXPECT_THAT(verifiedResults(),
                UnorderedElementsAre(MatchesRegex("\\.\\./Ada [0-9]+"), MatchesRegex("Bob [0-9]+")));
    EXPECT_EQ(verifiedResults(), resultsIn(logged("finished")));
}

// The namespace has nothing but loopback, so "all addresses" opens nothing to other computers.
TEST_F(RaceOnLoopback, AServerOnAllAddressesIsJoinedAtEachOfThem) {
    const std::string alone = "PATH=$PATH:/usr/sbin:/sbin unshare --map-root-user --net ";
    if (const Outcome tried = scratch.run(alone + "ip link set lo up"); tried.status != 0)
        GTEST_SKIP() << "this system allows no network namespace: " << tried.err;
    scratch.write("script", fmt::format("ip link set lo up\n{}{}", prelude, R"sh(
        serve --listen 0.0.0.0 --level small.roulis --players 2
        port=${at#*:}
        bot --name First & first=$!
        at=127.0.0.2:$port bot --name Second && wait $first && await finished log || exit
        for address in 0.0.0.0 127.0.0.2 127.0.0.3; do
            timeout 20 roulis-server --listen $address --port $port 2>&1 | grep -c 'cannot listen' >>taken
        done)sh"));
    const Outcome outcome = scratch.run(alone + "bash script");
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_THAT(verifiedResults(),
                UnorderedElementsAre(MatchesRegex("First [0-9]+"), MatchesRegex("Second [0-9]+")));
    EXPECT_EQ(scratch.read("taken"), "1\n1\n1\n") << "no other server may take the port";
}

TEST_F(RaceOnLoopback, AClientThatIsKilledComesBackAndFinishes) {
    const Outcome outcome = play(R"sh(
        serve --level longer.roulis --players 1
        roulis-cli bot --join $at --name Ada --ticket-file ticket & first=$!
        await started log; await . ticket; sleep 3.5
        kill -9 $first; sleep 2
        bot --name Ada --ticket-file ticket && await finished log)sh");
    ASSERT_EQ(outcome.status, 0) << outcome.err << scratch.read("log");
    EXPECT_THAT(logged("rejoined"), HasSubstr("Ada"));
    EXPECT_THAT(verifiedResults(), ElementsAre(MatchesRegex("Ada [0-9]+")));
}

TEST_F(RaceOnLoopback, AServerThatIsKilledInMidRaceEndsItsClientsWithAReason) {
    const Outcome outcome = play(R"sh(
        serve --level longer.roulis --players 2
        bot --count 2 --patience 5 & bots=$!
        await started log; sleep 3.5
        kill -9 $server; wait $bots)sh");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("the server has stopped answering"));
}

TEST_F(RaceOnLoopback, SigtermEndsTheRaceKeepsItsReplayAndTellsTheClients) {
    const Outcome outcome = play(R"sh(
        serve --level longer.roulis --players 1
        bot & client=$!
        await started log
        kill -TERM $server; wait $server; echo "server $?"
        wait $client; echo "client $?")sh");
    EXPECT_EQ(outcome.out, "server 0\nclient 1\n");
    EXPECT_THAT(outcome.err, HasSubstr("shutting down"));
    EXPECT_THAT(verifiedResults(), ElementsAre("Bot none"));
    EXPECT_EQ(logged("closed"), R"({"event":"closed"})");
}

TEST_F(RaceOnLoopback, ATicketReplacesNoOtherFile) {
    const Outcome outcome = play(R"sh(
        printf '%064d' 7 >password; cp password kept; cp small.roulis kept.roulis
        serve --password-file password
        bot --password-file password --ticket-file ./password; echo -n $?
        bot --password-file password --ticket-file small.roulis; echo -n $?
        cmp password kept && cmp small.roulis kept.roulis)sh");
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_EQ(outcome.out, "11");
    EXPECT_THAT(outcome.err,
                AllOf(HasSubstr("this file is an input"), HasSubstr("this file is not a ticket")));
}

TEST_F(RaceOnLoopback, ALimitOnFileSizeIsReportedAndTheServerGoesOn) {
    const Outcome outcome = play(R"sh(
        roulis-cli generate --size 3x3 --set time.pace=10 --set title=$(printf %0999d 0) -o wordy.roulis
        ulimit -f 1
        serve --level wordy.roulis --players 1
        bot && await finished log || exit
        kill -TERM $server; wait $server || exit
        printf %01024d 0 >full
        roulis-server --port 0 >>full 2>complaint & server=$!
        await 'cannot write the log: File too large' complaint
        kill -TERM $server; wait $server)sh");
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_THAT(logged("finished"), HasSubstr("cannot write: File too large"));
}

TEST_F(RaceOnLoopback, BotsFindThatAServerIsTheOpenSeaAndCrewItAndItsReplayVerifies) {
    const Outcome outcome = play(R"sh(
        serve --open-sea 7 --bots 3 --stats 2
        bot --count 8 --name Ada 2>crew & crew=$!
        await '"seat":7' log; await '"connections":8' log
        bot --name Ninth; echo "ninth $?"
        sleep 5
        kill -TERM $server; wait $server; echo "server $?"
        wait $crew; echo "crew $?"
        roulis-cli verify out/sea-*.replay >&2; echo "verify $?"
        grep '"connections":8' log | tail -n 1 >load)sh");
    EXPECT_EQ(outcome.out, "ninth 1\nserver 0\ncrew 1\nverify 0\n") << outcome.err << scratch.read("log");
    EXPECT_THAT(outcome.err, HasSubstr("the crew is full"));
    EXPECT_THAT(scratch.read("crew"), HasSubstr("shutting down"));
    EXPECT_THAT(logged("finished"), HasSubstr("out/sea-"));
    EXPECT_THAT(must(readJson(scratch.read("load"),
                              [](Json json) { return json["bytes_per_second_each"].number(); })),
                AllOf(Gt(1000), Lt(16'000)));
}

TEST_F(RaceOnLoopback, TheOpenSeaRefusesOptionsThatAreForRaces) {
    const Outcome outcome = play(R"sh(
        for options in '7 --level small.roulis' '7 --kind ghosts' '7 --players 2' '7 --max-rooms 1' seven; do
            timeout 60 roulis-server --port 0 --open-sea $options; echo -n $?
        done)sh");
    EXPECT_EQ(outcome.out, "22222");
    EXPECT_THAT(outcome.err,
                AllOf(HasSubstr("--players: it is for races"), HasSubstr("--open-sea: 'seven'")));
}

TEST_F(RaceOnLoopback, MistakesAreNamedAtOnce) {
    const Outcome outcome = play(R"sh(
        serve
        roulis-cli generate --size 200x200 -o huge.roulis; : >empty
        for options in "--port ${at#*:}" '--level huge.roulis' '--level none.roulis' '--password-file empty' \
                       '--results empty/races' '--players 9' '--port 70000' '--kind polo'; do
            case $options in --port*) ;; *) options="--port 0 $options" ;; esac
            timeout 60 roulis-server $options; echo -n $?
        done
        roulis-cli bot --join 127.0.0.1:0; echo -n $?
        roulis-cli bot --jion $at; echo -n $?
        bot --name ' '; echo -n $?)sh");
    EXPECT_EQ(outcome.out, "11111222222");
    for (const char* cause : {"Address already in use", "huge.roulis: the level has 40000 cells",
                              "none.roulis", "empty: its first line", "cannot keep replays", "--players",
                              "polo", "not a port", "did you mean '--join'"})
        EXPECT_THAT(outcome.err, HasSubstr(cause));
}

} // namespace
} // namespace roulis
