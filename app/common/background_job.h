// Work off the UI thread, of which only the latest counts: a stale result is never delivered.
#pragma once

#include "core/base/progress.h"

#include <QObject>

#include <functional>
#include <memory>

namespace roulis {

class BackgroundJob : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;
    ~BackgroundJob() override;

    /// Cancels any earlier work. `work(Progress&)` runs on another thread and may outlive this object, so it
    /// must own all that it uses. `deliver` gets its result on this thread.
    template <class Work, class Deliver>
    void start(Work work, Deliver deliver) {
        launch([work = std::move(work), deliver = std::move(deliver)](Progress& progress) -> Delivery {
            auto result = std::make_shared<std::invoke_result_t<Work, Progress&>>(work(progress));
            return [deliver, result] { deliver(std::move(*result)); };
        });
    }

    void cancel();
    bool isRunning() const { return progress_ != nullptr; }
    /// Whether the work of any job is still using a thread.
    static bool isAnyBusy();
    /// From 0 to 1.
    double share() const { return isRunning() ? progress_->share() : 0; }

signals:
    void runningChanged(bool running);

private:
    using Delivery = std::function<void()>;
    using Task = std::function<Delivery(Progress&)>;

    void launch(Task task);
    void runWaitingTask();
    void finish(const std::shared_ptr<Progress>& progress, const Delivery& delivery);

    std::shared_ptr<Progress> progress_; ///< Of the latest work, running or waiting.
    Task waiting_;                       ///< Until the cancelled work stops: one thread a job is enough.
    bool threadBusy_ = false;
};

} // namespace roulis
