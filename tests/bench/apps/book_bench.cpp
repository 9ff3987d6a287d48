// One book of 300 pages an iteration, from its options to the bytes of its PDF.
#include "app/books/pages/book_pdf.h"
#include "app/books/project/maze_choice.h"

#include <benchmark/benchmark.h>

namespace roulis::bench {
namespace {

void makeWholeBook(benchmark::State& state, const char* theme) {
    BookProject project{{.themeName = theme, .printerName = "kdp", .paper = "8.5x11in"}};
    project.plan = usualPlan(project.options);
    project.plan.pages = 300;
    for ([[maybe_unused]] const auto iteration : state) {
        Phrases warnings;
        project.chapters = chooseMazes(project.options, project.plan, warnings).value();
        benchmark::DoNotOptimize(bookPdf(makeBook(project).value()).value());
    }
}

BENCHMARK_CAPTURE(makeWholeBook, explorer, "explorer")
    ->Name("book/explorer")
    ->Unit(benchmark::kSecond)
    ->MeasureProcessCPUTime();
BENCHMARK_CAPTURE(makeWholeBook, classic, "classic")
    ->Name("book/classic")
    ->Unit(benchmark::kSecond)
    ->MeasureProcessCPUTime();

} // namespace
} // namespace roulis::bench
