// Writes a level in any format of the table.
#pragma once

#include "app/workshop/output_dialog.h"

class QComboBox;

namespace roulis {

class ExportOptionsForm;

class ExportDialog : public OutputDialog {
    Q_OBJECT

public:
    ExportDialog(std::shared_ptr<const Level> level, const QString& suggestedPath, QWidget* parent);

private:
    void listFormats();
    const Format& chosenFormat() const;
    void showOptions();
    void refresh();

    std::shared_ptr<const Level> level_;
    QComboBox* formats_;
    ExportOptionsForm* options_ = nullptr;
};

} // namespace roulis
