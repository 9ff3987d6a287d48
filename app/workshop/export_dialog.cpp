#include "app/workshop/export_dialog.h"

#include "app/common/labels.h"
#include "app/common/qt_text.h"
#include "app/print/all_formats.h"
#include "app/workshop/export_options_form.h"
#include "core/base/text.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QSettings>

namespace roulis {
namespace {

constexpr const char* formatKey = "export/format";

} // namespace

ExportDialog::ExportDialog(std::shared_ptr<const Level> level, const QString& suggestedPath, QWidget* parent)
    : OutputDialog(tr("Export"), tr("&Export…"), suggestedPath, parent), level_(std::move(level)),
      formats_(new QComboBox) {
    formats_->setObjectName("format");
    formats_->setAccessibleName(tr("Format"));
    listFormats();
    formats_->setCurrentIndex(std::max(0, formats_->findData(QSettings().value(formatKey, "svg"))));
    form().addRow(plainLabel(tr("Format"), "heading"));
    form().addRow(formats_);
    connect(formats_, &QComboBox::currentIndexChanged, this, &ExportDialog::showOptions);
    showOptions();
    formats_->setFocus();
}

void ExportDialog::listFormats() {
    const std::vector<std::pair<QString, std::vector<Medium>>> groups{
        {tr("Paper"), {Medium::paper, Medium::pixels}},
        {tr("Laser"), {Medium::laser}},
        {tr("3D printer"), {Medium::print}},
        {tr("Engine"), {Medium::engine, Medium::model, Medium::map}},
        {tr("Data"), {Medium::data, Medium::text}}};
    for (const auto& [group, media] : groups) {
        if (formats_->count() > 0)
            formats_->insertSeparator(formats_->count());
        for (const Format& format : allFormats()) {
            if (format.write == nullptr || std::ranges::count(media, format.medium) == 0)
                continue;
            formats_->addItem(tr("%1: %2 (%3)").arg(group, translated(format.label), toQt(format.extension)),
                              toQt(format.name));
            // It can still be chosen, and the preview then says why it will not do.
            if (std::ranges::count(format.forms, level_->graph().form()) == 0)
                formats_->setItemData(formats_->count() - 1,
                                      palette().brush(QPalette::Disabled, QPalette::Text),
                                      Qt::ForegroundRole);
        }
    }
    formats_->setMaxVisibleItems(formats_->count());
}

const Format& ExportDialog::chosenFormat() const {
    return **findNamed(allFormats(), formats_->currentData().toString().toStdString(), "format");
}

void ExportDialog::showOptions() {
    QSettings().setValue(formatKey, formats_->currentData());
    if (options_ != nullptr)
        form().removeRow(options_);
    options_ = new ExportOptionsForm(chosenFormat(), level_->graph().form());
    form().addRow(options_);
    QWidget* last = formats_;
    for (QWidget* field : options_->findChildren<QWidget*>())
        if ((field->focusPolicy() & Qt::TabFocus) != 0 && field->focusProxy() == nullptr &&
            field->window() == this)
            setTabOrder(std::exchange(last, field), field);
    connect(options_, &ExportOptionsForm::changed, this, &ExportDialog::refresh);
    const auto showPreset = [this] {
        showOptions();
        if (auto* list = options_->findChild<QWidget*>("preset"))
            list->setFocus();
    };
    connect(options_, &ExportOptionsForm::presetChosen, this, showPreset, Qt::QueuedConnection);
    refresh();
}

void ExportDialog::refresh() {
    const Format& format = chosenFormat();
    prepare(format,
            [level = level_, &format, chosen = options_->options()](Progress& progress) -> Result<Output> {
                ExportOptions options = chosen;
                options.progress = &progress;
                Result<Exported> exported = exportLevel(allFormats(), format, *level, options);
                if (!exported)
                    return exported.failure();
                Picture picture = exportPicture(*exported);
                return Output{std::move(*exported), std::move(picture)};
            });
}

} // namespace roulis
