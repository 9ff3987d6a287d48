// Settings beside a preview. The file is made afresh on every change, so what is shown is what gets saved.
#pragma once

#include "app/common/background_job.h"
#include "app/workshop/pictures.h"

#include <QDialog>

class QBoxLayout;
class QFormLayout;
class QLabel;

namespace roulis {

class PreviewPane;

class OutputDialog : public QDialog {
    Q_OBJECT

public:
    /// Whether the file or its preview is still being made.
    bool isBusy() const;

protected:
    struct Output {
        Exported file;
        Picture picture;
        std::function<void()> whenShown = {}; ///< Called on the UI thread.
    };
    using Work = std::function<Result<Output>(Progress&)>;

    /// Only the folder and the name of `suggestedPath` count: the format gives the extension.
    OutputDialog(const QString& title, const QString& action, QString suggestedPath, QWidget* parent);

    QFormLayout& form() { return *form_; }
    QBoxLayout& columns() { return *columns_; }
    QBoxLayout& buttons() { return *buttons_; }
    PreviewPane& preview() { return *preview_; }
    void suggestPath(QString path) { suggestedPath_ = std::move(path); }
    /// Returns once the work that is under way has ended.
    void waitForWork();
    /// `work` runs on another thread, and must own all that it uses.
    void prepare(const Format& format, Work work);

private:
    QLayout* makeButtons(const QString& action);
    void present(Result<Output> output);
    void report(const QString& summary, const QString& trouble, const QColor& colour);
    void save();

    QString suggestedPath_;
    const Format* format_ = nullptr;
    Work work_;
    BackgroundJob job_;
    std::shared_ptr<const std::string> bytes_; ///< Null until the work has succeeded.
    std::vector<Companion> companions_;
    QFormLayout* form_;
    QBoxLayout* columns_;
    QBoxLayout* buttons_;
    PreviewPane* preview_;
    QLabel* summary_;
    QLabel* trouble_;
    QPushButton* save_;
};

} // namespace roulis
