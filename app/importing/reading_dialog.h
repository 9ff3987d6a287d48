// Shows how a picture or a doubtful text was read, takes corrections, and lets one click accept it.
#pragma once

#include "app/common/background_job.h"
#include "app/importing/maze_source.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSlider;
class QSpinBox;

namespace roulis {

class ReadingView;

class ReadingDialog : public QDialog {
    Q_OBJECT

public:
    /// `first` must have a source to review.
    ReadingDialog(FirstReading first, const QString& name, QWidget* parent);

    /// What is shown. There is one once the dialog has been accepted.
    const std::optional<LoadedLevel>& reading() const { return reading_; }
    bool isBusy() const { return job_.isRunning(); }

private:
    struct Outcome;

    QWidget* makeFields();
    void addPictureFields(QFormLayout& form);
    QLayout* makeButtons();
    void followView();
    void moveEnd(int end, Vec2 point);
    void flipDoor(EdgeId door);
    /// Ends that were dragged and walls that were clicked belong to the board as it was, so they are
    /// forgotten.
    void fieldsChanged();
    void reset();
    void read(std::optional<Result<LoadedLevel>> known = std::nullopt);
    void present(Outcome outcome);
    QString summaryOf(const LoadedLevel& loaded, bool hasRoute) const;
    /// Core's messages name options of the command line, which are fields here.
    QString inTermsOfFields(const Phrase& message) const;

    std::shared_ptr<const MazeSource> source_;
    ReadOptions options_;
    std::optional<LoadedLevel> reading_;
    bool isStale_ = false; ///< Another reading is on its way.
    BackgroundJob job_;
    ReadingView* view_;
    QLabel* summary_;
    QLabel* trouble_;
    QComboBox* readAs_ = nullptr;
    QComboBox* ends_ = nullptr;
    QLineEdit* wallChars_ = nullptr;
    QCheckBox* findsThreshold_ = nullptr;
    QSlider* threshold_ = nullptr;
    QComboBox* grid_ = nullptr;
    QSpinBox* columns_ = nullptr;
    QSpinBox* rows_ = nullptr;
    QPushButton* open_ = nullptr;
};

} // namespace roulis
