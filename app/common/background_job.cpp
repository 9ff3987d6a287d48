#include "app/common/background_job.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace roulis {
namespace {

/// Qt's own pool has a thread for each core, so a long search could hold a short job up.
QThreadPool* jobThreads() {
    static QThreadPool pool;
    pool.setMaxThreadCount(16);
    return &pool;
}

} // namespace

BackgroundJob::~BackgroundJob() {
    if (progress_)
        progress_->cancel();
}

bool BackgroundJob::isAnyBusy() {
    return jobThreads()->activeThreadCount() > 0;
}

void BackgroundJob::cancel() {
    if (!progress_)
        return;
    std::exchange(progress_, nullptr)->cancel();
    waiting_ = nullptr;
    emit runningChanged(false);
}

void BackgroundJob::launch(Task task) {
    const std::shared_ptr<Progress> earlier = std::exchange(progress_, std::make_shared<Progress>());
    waiting_ = std::move(task);
    if (!threadBusy_)
        runWaitingTask();
    if (earlier)
        earlier->cancel();
    else
        emit runningChanged(true);
}

void BackgroundJob::runWaitingTask() {
    threadBusy_ = true;
    auto* watcher = new QFutureWatcher<Delivery>(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher, progress = progress_] {
        watcher->deleteLater();
        finish(progress, watcher->result());
    });
    watcher->setFuture(QtConcurrent::run(jobThreads(), [task = std::exchange(waiting_, nullptr),
                                                        progress = progress_] { return task(*progress); }));
}

void BackgroundJob::finish(const std::shared_ptr<Progress>& progress, const Delivery& delivery) {
    threadBusy_ = false;
    if (progress != progress_) {
        if (waiting_)
            runWaitingTask();
        return;
    }
    progress_ = nullptr;
    emit runningChanged(false);
    delivery();
}

} // namespace roulis
