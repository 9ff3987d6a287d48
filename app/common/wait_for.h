// For work that the user must wait for, such as opening a large file: it runs off the UI thread, and a dialog
// with progress and Cancel appears if it takes a noticeable time.
#pragma once

#include "app/common/background_job.h"

#include <optional>

class QWidget;

namespace roulis {

/// Returns once the job has ended or been cancelled. The window keeps drawing, but takes no input.
void waitForJob(QWidget* window, const QString& activity, BackgroundJob& job);

/// What `work(Progress&)` returns, or nothing if the user cancels it.
template <class Work>
auto waitFor(QWidget* window, const QString& activity, Work work) {
    std::optional<std::invoke_result_t<Work, Progress&>> result;
    BackgroundJob job;
    job.start(std::move(work), [&result](auto value) { result = std::move(value); });
    waitForJob(window, activity, job);
    return result;
}

} // namespace roulis
