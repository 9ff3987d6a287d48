// Runs the benchmarks, then sets the ratios between them beside their targets.
#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <array>
#include <map>

namespace {

struct Target {
    std::string_view slower;
    std::string_view faster;
    std::string_view wanted;
};

constexpr std::array targets{
    Target{"peer/boost-dual", "wilson/square", "at least 15"},
    Target{"peer/boost-dual", "wilson/graph", "at least 2"},
    Target{"peer/boost", "wilson/square", "at least 45"},
    Target{"peer/boost", "wilson/graph", "at least 12"},
    Target{"peer/box2d", "ball/step", "at least 20"},
    Target{"peer/box2d", "world/step", "at least 12"},
    Target{"free/step", "world/step", "at most 2"},
    Target{"tick/1000x1000", "world/step", "at most 1.5"},
    Target{"level/1000x1000", "wilson/square", "at most 5"},
    Target{"level/1000x1000", "level/316x316", "at most 20"},
    Target{"prove/items/158x158", "prove/158x158", "at most 5"},
    Target{"prove/items/500x500", "prove/500x500", "at most 5"},
    Target{"batch/state", "batch/bare-ticks", "at most 2"},
    Target{"batch/1-thread", "batch/2-threads", "at least 1.7"},
};

/// Passes everything on to the usual reporter. The ratios go to standard error, so JSON output stays whole.
class RatioReporter final : public benchmark::BenchmarkReporter {
public:
    bool ReportContext(const Context& context) override { return display_->ReportContext(context); }

    void ReportRuns(const std::vector<Run>& runs) override {
        display_->ReportRuns(runs);
        for (const Run& run : runs)
            if (run.run_type == Run::RT_Iteration || run.aggregate_name == "median")
                seconds_[run.run_name.function_name] =
                    (run.run_name.time_type == "real_time" ? run.GetAdjustedRealTime()
                                                           : run.GetAdjustedCPUTime()) /
                    benchmark::GetTimeUnitMultiplier(run.time_unit);
    }

    void Finalize() override {
        display_->Finalize();
        for (const auto& [slower, faster, wanted] : targets)
            if (seconds_.contains(slower) && seconds_.contains(faster))
                fmt::print(stderr, "{:>19} / {:<14} = {:6.2f}  (wanted: {})\n", slower, faster,
                           seconds_.find(slower)->second / seconds_.find(faster)->second, wanted);
    }

private:
    BenchmarkReporter* display_ = benchmark::CreateDefaultDisplayReporter(); // The library keeps it.
    std::map<std::string, double, std::less<>> seconds_;
};

} // namespace

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv))
        return 2;
    RatioReporter reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter);
    benchmark::Shutdown();
}
