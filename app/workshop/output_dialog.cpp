#include "app/workshop/output_dialog.h"

#include "app/common/job_progress.h"
#include "app/common/labels.h"
#include "app/common/qt_text.h"
#include "app/common/save_dialog.h"
#include "app/common/style.h"
#include "app/common/wait_for.h"
#include "app/files/user_files.h"
#include "app/print/all_formats.h"
#include "app/workshop/form_fields.h"
#include "app/workshop/format_labels.h"
#include "app/workshop/preview_pane.h"

#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>

namespace roulis {

OutputDialog::OutputDialog(const QString& title, const QString& action, QString suggestedPath,
                           QWidget* parent)
    : QDialog(parent), suggestedPath_(std::move(suggestedPath)), preview_(new PreviewPane),
      summary_(plainParagraph()), trouble_(plainParagraph()) {
    setWindowTitle(title);
    summary_->setObjectName("summary");
    trouble_->setObjectName("trouble");

    auto* settings = new QScrollArea;
    auto* fields = new QWidget;
    form_ = makeFormLayout(fields);
    settings->setWidget(fields);
    settings->setWidgetResizable(true);
    settings->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    settings->setFocusPolicy(Qt::NoFocus);
    settings->setFixedWidth(fontMetrics().height() * 24);

    auto* result = new QVBoxLayout;
    result->addWidget(preview_, 1);
    for (QWidget* line : std::initializer_list<QWidget*>{preview_->controls(), summary_, trouble_})
        result->addWidget(line);
    auto* columns = columns_ = new QHBoxLayout;
    columns->addWidget(settings);
    columns->addLayout(result, 1);
    auto* whole = new QVBoxLayout(this);
    whole->addLayout(columns, 1);
    whole->addLayout(makeButtons(action));
    resize(QSize(1040, 700).boundedTo(screen()->availableSize() * 0.88));
}

QLayout* OutputDialog::makeButtons(const QString& action) {
    auto* close = new QPushButton(tr("Close"));
    close->setAutoDefault(false);
    save_ = new QPushButton(action);
    save_->setObjectName("save");
    save_->setProperty("role", "primary");
    save_->setDefault(true);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(save_, &QPushButton::clicked, this, &OutputDialog::save);
    auto* progress = new JobProgress(job_);
    for (QPushButton* cancel : progress->findChildren<QPushButton*>())
        cancel->setAutoDefault(false);
    // A result, if there is one, is presented straight after this.
    connect(&job_, &BackgroundJob::runningChanged, this, [this](bool running) {
        if (!running && !bytes_) {
            report(tr("The preview was cancelled."), {}, {});
            preview_->setPicture({});
        }
    });

    auto* row = buttons_ = new QHBoxLayout;
    row->addWidget(progress, 1);
    row->addStretch();
    row->addWidget(close);
    row->addWidget(save_);
    return row;
}

bool OutputDialog::isBusy() const {
    return job_.isRunning() || preview_->isPainting();
}

void OutputDialog::prepare(const Format& format, Work work) {
    const Format* earlier = std::exchange(format_, &format);
    if (earlier != nullptr && (earlier->medium != format.medium || format.medium == Medium::data ||
                               format.medium == Medium::text)) {
        preview_->resetViewpoint();
        preview_->setPicture({});
        report({}, {}, {});
    }
    work_ = std::move(work);
    bytes_.reset();
    save_->setEnabled(true);
    job_.start(work_, [this](Result<Output> output) { present(std::move(output)); });
}

void OutputDialog::present(Result<Output> output) {
    save_->setEnabled(output.has_value());
    if (!output) {
        preview_->setPicture({});
        report({}, tr("The file cannot be made: %1.").arg(translated(withFormatLabels(output.error()))),
               studioShades().danger);
        return;
    }
    Exported& file = output->file;
    QStringList summary{
        tr("The file takes %1.")
            .arg(locale().formattedDataSize(std::ssize(file.bytes), 1, QLocale::DataSizeSIFormat))};
    if (!file.dimensions.isEmpty())
        summary.prepend(translated(file.dimensions) + '.');
    QStringList warnings;
    for (const Phrase& warning : file.warnings)
        warnings += tr("Warning: %1.").arg(translated(withFormatLabels(warning)));
    constexpr int mostWarnings = 6;
    if (const auto more = static_cast<int>(warnings.size()) - mostWarnings; more > 0)
        warnings = warnings.first(mostWarnings) << tr("And %1 more.").arg(more);
    report(summary.join(' '), warnings.join('\n'), studioShades().accentText);
    bytes_ = std::make_shared<std::string>(std::move(file.bytes));
    companions_ = std::move(file.companions);
    preview_->setPicture(std::move(output->picture));
    if (output->whenShown)
        output->whenShown();
}

void OutputDialog::report(const QString& summary, const QString& trouble, const QColor& colour) {
    summary_->setText(summary);
    trouble_->setText(trouble);
    trouble_->setVisible(!trouble.isEmpty());
    trouble_->setStyleSheet("color: " + colour.name());
}

void OutputDialog::waitForWork() {
    if (job_.isRunning())
        waitForJob(this, tr("Making the file…"), job_);
}

void OutputDialog::save() {
    if (!bytes_ && !job_.isRunning())
        prepare(*format_, work_);
    waitForWork();
    if (!bytes_)
        return;

    const QFileInfo suggestion(suggestedPath_);
    const QString extension = toQt(format_->extension);
    const QString path = askWhereToSave(
        this, windowTitle(), suggestion.dir().filePath(suggestion.completeBaseName() + extension),
        QString("%1 (*%2)").arg(translated(format_->label), extension), extension);
    if (path.isEmpty())
        return;
    const auto written = waitFor(
        this, tr("Writing…"),
        [bytes = bytes_, companions = companions_, file = nativePath(path), kind = format_->name](Progress&) {
            const Result<void> saved = saveFile(file, *bytes, kind);
            return saved ? saveCompanions(file, companions) : saved;
        });
    if (written && !*written)
        showError(this, tr("The file was not written."), translated(written->error()));
    else if (written)
        accept();
}

} // namespace roulis
