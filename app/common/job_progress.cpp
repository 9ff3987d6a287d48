#include "app/common/job_progress.h"

#include <QHBoxLayout>
#include <QProgressBar>
#include <QTimer>
#include <QToolButton>

namespace roulis {

JobProgress::JobProgress(BackgroundJob& job, QWidget* parent) : QWidget(parent) {
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setFixedHeight(8);
    bar->setAccessibleName(tr("Progress"));
    auto* cancel = new QToolButton;
    cancel->setText(tr("Cancel"));
    cancel->setObjectName("cancelJob");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(bar);
    row->addWidget(cancel);
    hide();

    auto* poll = new QTimer(this);
    poll->setInterval(150);
    connect(poll, &QTimer::timeout, &job, [this, bar, &job] {
        bar->setMaximum(job.share() > 0 ? 100 : 0); // An empty bar would not show that anything is going on.
        bar->setValue(qRound(job.share() * 100));
        show();
    });
    connect(&job, &BackgroundJob::runningChanged, this, [this, poll](bool running) {
        running ? poll->start() : poll->stop();
        hide();
    });
    connect(cancel, &QToolButton::clicked, &job, &BackgroundJob::cancel);
}

} // namespace roulis
