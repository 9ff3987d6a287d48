// Makes a puzzle book of mazes like the open one, or of level files and packs.
#pragma once

#include "app/workshop/output_dialog.h"

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLineEdit;

namespace roulis {

class BookDialog : public OutputDialog {
    Q_OBJECT

public:
    BookDialog(std::shared_ptr<const Level> level, const QString& suggestedPath, QWidget* parent);

private:
    enum Source { recipe, openLevel, files };
    using Gather = std::function<Result<std::vector<Level>>(Phrases& warnings, Progress&)>;

    void addMazeFields();
    void addPageFields();
    QDoubleSpinBox* makeNumber(double least, double most, int decimals, const QString& unit,
                               double value) const;
    void chooseFiles();
    Gather gatherLevels() const;
    void refresh();

    std::shared_ptr<const Level> level_;
    QString folder_;
    std::vector<std::string> paths_;
    QComboBox* source_;
    QPushButton* files_;
    QDoubleSpinBox* count_;
    QDoubleSpinBox* width_;
    QDoubleSpinBox* height_;
    QComboBox* ends_;
    QLineEdit* title_;
    QComboBox* paper_;
    QDoubleSpinBox* paperWidth_;
    QDoubleSpinBox* paperHeight_;
    QDoubleSpinBox* perPage_;
    QDoubleSpinBox* gutter_;
    QCheckBox* codes_;
};

} // namespace roulis
