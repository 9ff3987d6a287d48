// Keeps a copy of unsaved work in the user's data folder, and offers it back after a crash.
#pragma once

#include "app/common/background_job.h"
#include "app/common/disk_copy.h"

#include <QDir>
#include <QLockFile>
#include <QTimer>

namespace roulis {

class Document;
class FileActions;

/// Each running studio locks a name of its own, so a copy whose lock can be taken has been left behind.
class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(Document& document, FileActions& files, QWidget& window);
    /// The user has saved or discarded the work by now, so its copy goes.
    ~Autosave() override;

    /// Asks about each copy that was left behind, the latest first, until one is recovered.
    bool offerRecovery();

private:
    enum class Choice { recover, discard, later };

    void followDocument();
    void store();
    Result<void> write(const std::string& level);
    Choice ask(const QFileInfo& copy, const DiskCopy& origin) const;
    bool recover(const QString& name, const DiskCopy& origin);
    void remove(const QString& name);

    Document& document_;
    FileActions& files_;
    QWidget& window_;
    QDir folder_;
    QString name_;
    QLockFile lock_;
    QTimer delay_;
    BackgroundJob job_;
    bool storing_ = true; ///< Whether the last attempt worked, so that a full disk is reported once.
};

} // namespace roulis
