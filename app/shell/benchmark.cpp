#include "app/shell/benchmark.h"

#include "app/common/background_job.h"
#include "app/play/arcade.h"
#include "app/play/input/gamepad.h"
#include "app/play/open_sea/sea_games.h"
#include "app/play/run/play_screen.h"
#include "app/shell/benchmark_sea.h"
#include "app/shell/main_window.h"
#include "app/shell/play_actions.h"
#include "app/viewport/board_view.h"
#include "core/base/json.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QKeyEvent>
#include <QMenuBar>

#include <algorithm>
#include <array>
#include <cmath>
#include <ctime>
#include <numeric>

namespace roulis {
namespace {

constexpr int warmUpFrames = 10;
constexpr int profiledFrames = 10;
constexpr int stalledMilliseconds = 30'000;

class EmptyMode : public Mode {
public:
    bool advance(std::chrono::nanoseconds /*elapsed*/) override { return true; }
    Frame frame() override { return {}; }
};

/// From each frame on the screen to the next, in milliseconds.
struct FrameTimes {
    std::vector<double> wall;
    std::vector<double> processor; ///< Of all the program's threads. Other programs disturb it less.

    std::size_t size() const { return wall.size(); }
};

/// Appends the times of frames until `enough` says so. Returns false if the
/// frames stop coming.
bool timeFrames(BoardView& view, FrameTimes& times, const std::function<bool()>& enough) {
    QEventLoop loop;
    QTimer stalled;
    stalled.callOnTimeout([&] { loop.exit(1); });
    stalled.start(stalledMilliseconds);
    QElapsedTimer sinceFrame;
    std::clock_t lastFrame = 0;
    QObject::connect(&view, &BoardView::frameSwapped, &loop, [&] {
        const std::clock_t now = std::clock();
        if (sinceFrame.isValid()) {
            times.wall.push_back(static_cast<double>(sinceFrame.nsecsElapsed()) / 1e6);
            times.processor.push_back(static_cast<double>(now - lastFrame) * 1e3 / CLOCKS_PER_SEC);
        }
        lastFrame = now;
        sinceFrame.start();
        stalled.start();
        if (enough())
            loop.quit();
    });
    return loop.exec() == 0;
}

/// The autopilot starts to prove a level soon after it is opened, and would slow the frames that it overlaps.
bool isWarmedUp(const FrameTimes& untimed) {
    const double milliseconds = std::accumulate(untimed.wall.begin(), untimed.wall.end(), 0.0);
    return untimed.size() >= warmUpFrames && milliseconds > 500 &&
           (!BackgroundJob::isAnyBusy() || milliseconds > 20'000);
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

std::string rounded(double number) {
    return jsonNumber(std::round(number * 100) / 100);
}

/// Holds each arrow key in turn, so that the board never stops moving.
void tiltAround(PlayScreen& play) {
    constexpr std::array keys{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};
    const auto held = static_cast<std::size_t>(play.world().tick / (ticksPerSecond / 3)) % keys.size();
    for (std::size_t at = 0; at < keys.size(); ++at) {
        QKeyEvent event(at == held ? QEvent::KeyPress : QEvent::KeyRelease, keys[at], Qt::NoModifier);
        QApplication::sendEvent(&play, &event);
    }
}

class Benchmark {
public:
    Benchmark(MainWindow& window, const BenchmarkOptions& options)
        : window_(window), view_(window.view()), options_(options) {}

    bool timeEmptyFrames() {
        view_.setMode(emptyMode_);
        FrameTimes warmUp;
        return timeFrames(view_, warmUp, [&] { return isWarmedUp(warmUp); }) &&
               timeSome(empty_, (options_.frames + 1) / 2);
    }

    bool timePlay() {
        window_.play().playDocument();
        auto* play = qobject_cast<PlayScreen*>(view_.mode());
        if (play == nullptr)
            return false;
        if (options_.chase)
            play->padPressed(PadButton::camera);
        const QObject hands;
        QObject::connect(&view_, &BoardView::frameSwapped, &hands, [play] { tiltAround(*play); });
        FrameTimes untimed;
        const auto isWarm = [&] {
            return isWarmedUp(untimed) && play->world().tick > 0 && view_.isPictureComplete();
        };
        if (!timeFrames(view_, untimed, isWarm) || !measure(level_))
            return false;
        quality_ = view_.quality();
        return play->state() == PlayScreen::State::running;
    }

    /// The level is timed again before each stage, so that a drift in the machine's speed evens out.
    bool timeOpenSea(std::uint64_t seed) {
        OpenSeaScreen& screen = window_.play().arcade().openSea().screen();
        for (const BenchmarkStage& stage : benchmarkStages(seed)) {
            if (!timePlay())
                return false;
            view_.setMode(&screen);
            screen.begin(stage.session);
            FrameTimes untimed;
            Timing timing;
            const bool timed =
                timeFrames(view_, untimed,
                           [&] { return untimed.size() >= warmUpFrames && view_.isPictureComplete(); }) &&
                measure(timing);
            screen.end();
            if (!timed)
                return false;
            stages_.push_back(
                {stage.name,
                 jsonObject({{"frame_ms", rounded(timing.frameMilliseconds)},
                             {"level_ms", rounded(level_.frameMilliseconds)},
                             {"ratio", rounded(timing.frameMilliseconds / level_.frameMilliseconds)},
                             {"cpu_ratio", rounded(timing.cpuMilliseconds / level_.cpuMilliseconds)},
                             {"pass_ms", timing.passes}})});
        }
        return true;
    }

    std::string json() const {
        const QSize pixels = view_.size() * view_.devicePixelRatioF();
        std::vector<JsonMember> members{
            {"frame_ms", rounded(level_.frameMilliseconds)},
            {"empty_ms", rounded(median(empty_.wall))},
            {"ratio", rounded(level_.frameMilliseconds / median(empty_.wall))},
            {"cpu_ms", rounded(level_.cpuMilliseconds)},
            {"empty_cpu_ms", rounded(median(empty_.processor))},
            {"cpu_ratio", rounded(level_.cpuMilliseconds / median(empty_.processor))},
            {"frames", std::to_string(options_.frames)},
            {"quality", jsonText(nameOf(quality_.tier))},
            {"scale", jsonNumber(quality_.scale)},
            {"width", std::to_string(pixels.width())},
            {"height", std::to_string(pixels.height())},
            {"pass_ms", level_.passes}};
        if (options_.seaSeed)
            members.push_back({"open_sea", jsonObject(stages_)});
        return jsonObject(members);
    }

private:
    struct Timing {
        double frameMilliseconds = 0; ///< The median, like the next.
        double cpuMilliseconds = 0;
        std::string passes; ///< As JSON.
    };

    bool measure(Timing& timing) {
        FrameTimes times;
        if (!timeSome(times, options_.frames))
            return false;
        timing = {median(times.wall), median(times.processor), {}};
        view_.setProfiling(true);
        const bool profiled = timeSome(times, profiledFrames - 1);
        const std::map<std::string, double> totals = view_.passMilliseconds();
        std::vector<JsonMember> passes;
        passes.reserve(totals.size());
        for (const auto& [name, total] : totals)
            passes.push_back({name, rounded(total / profiledFrames)});
        timing.passes = jsonObject(passes);
        view_.setProfiling(false);
        return profiled;
    }

    bool timeSome(FrameTimes& times, int count) {
        const std::size_t wanted = times.size() + count;
        return timeFrames(view_, times, [&] { return times.size() >= wanted; });
    }

    MainWindow& window_;
    BoardView& view_;
    BenchmarkOptions options_;
    Mode* emptyMode_ = new EmptyMode; ///< The view becomes its parent.
    FrameTimes empty_;
    Timing level_;
    Quality quality_;
    std::vector<JsonMember> stages_;
};

} // namespace

Result<std::string> runBenchmark(MainWindow& window, const BenchmarkOptions& options) {
    window.menuBar()->setFixedHeight(0); // The view then has the size of the window.
    window.view().setShortestFrame({});
    Benchmark benchmark(window, options);
    // Empty frames come both before and after, so that a drift in the machine's speed evens out.
    if (!benchmark.timeEmptyFrames() ||
        !(options.seaSeed ? benchmark.timeOpenSea(*options.seaSeed) : benchmark.timePlay()) ||
        !benchmark.timeEmptyFrames())
        return fail("--benchmark: play stopped before {} frames were drawn: the run ended, or was paused",
                    options.frames);
    return benchmark.json();
}

} // namespace roulis
