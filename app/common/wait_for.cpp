#include "app/common/wait_for.h"

#include "app/common/labels.h"

#include <QEventLoop>
#include <QProgressDialog>
#include <QTimer>

namespace roulis {

void waitForJob(QWidget* window, const QString& activity, BackgroundJob& job) {
    QEventLoop loop;
    QObject::connect(&job, &BackgroundJob::runningChanged, &loop, &QEventLoop::quit);
    QTimer::singleShot(300, &loop, &QEventLoop::quit);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    if (!job.isRunning())
        return;

    QProgressDialog dialog(window);
    dialog.setLabel(plainLabel(activity));
    dialog.setRange(0, 0);
    dialog.setAutoReset(false);
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &dialog, [&] {
        dialog.setMaximum(job.share() > 0 ? 100 : 0); // Without a share, the bar just shows activity.
        dialog.setValue(qRound(job.share() * 100));
    });
    poll.start(100);
    QObject::connect(&job, &BackgroundJob::runningChanged, &dialog, &QDialog::accept);
    QObject::connect(&dialog, &QProgressDialog::canceled, &job, &BackgroundJob::cancel);
    dialog.exec();
    job.cancel();
}

} // namespace roulis
