// The fields that say which mazes a book holds.
#pragma once

#include "app/books/project/book_project.h"

#include <QObject>

class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLineEdit;
class QPushButton;

namespace roulis {

class PathsButton;

class MazePlanForm : public QObject {
    Q_OBJECT

public:
    enum Source { mix, recipe, openLevel, files };

    MazePlanForm(QWidget* dialog, QFormLayout& form, const Level& level, const QString& folder);

    Source source() const;
    MazePlan plan() const;
    /// These two do not signal.
    void setPlan(const MazePlan& plan);
    /// A mix takes the sizes that suit the options, until the user sets others.
    void suitTo(const BookOptions& options);

signals:
    void changed();
    void sourceChanged();

private:
    void addChaptersRow();
    QWidget* makeSize(std::array<QDoubleSpinBox*, 2>& boxes);
    void showSizes(glm::ivec2 first, glm::ivec2 last);
    void showRows();
    void tell();

    QFormLayout& form_;
    MazePlan mix_; ///< What the fields do not show of each kind of plan.
    MazePlan series_;
    bool sizesAreSet_ = false;
    bool showing_ = false;
    QComboBox* source_;
    PathsButton* files_;
    QPushButton* chapters_;
    PathsButton* subjects_;
    QDoubleSpinBox* length_;
    QComboBox* lengthUnit_;
    std::array<QDoubleSpinBox*, 2> first_{};
    std::array<QDoubleSpinBox*, 2> last_{};
    QComboBox* ends_;
    QLineEdit* seed_;
};

} // namespace roulis
