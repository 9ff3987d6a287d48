// A progress bar and a Cancel button, which appear once a background job has taken a noticeable time.
#pragma once

#include "app/common/background_job.h"

#include <QWidget>

namespace roulis {

class JobProgress : public QWidget {
    Q_OBJECT

public:
    explicit JobProgress(BackgroundJob& job, QWidget* parent = nullptr);
};

} // namespace roulis
