#include "app/importing/reading_dialog.h"

#include "app/common/job_progress.h"
#include "app/common/labels.h"
#include "app/common/qt_text.h"
#include "app/common/style.h"
#include "app/importing/reading_view.h"
#include "app/print/all_formats.h"
#include "app/workshop/form_fields.h"
#include "app/workshop/format_labels.h"
#include "core/formats/reading/found_ends.h"
#include "core/level/model/sketched_level.h"
#include "core/maze/ends.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScreen>
#include <QSlider>
#include <QSpinBox>

namespace roulis {
namespace {

QLabel* legendOfInks(const std::vector<std::tuple<QColor, QString, QString>>& entries) {
    QStringList parts;
    for (const auto& [colour, symbol, text] : entries)
        parts += QString("<span style='color: %1'>%2</span>&nbsp;%3")
                     .arg(colour.lighter(120).name(), symbol, text.toHtmlEscaped());
    auto* legend = new QLabel(parts.join(" &nbsp; &nbsp; "));
    legend->setTextFormat(Qt::RichText);
    legend->setAlignment(Qt::AlignCenter);
    return legend;
}

} // namespace

struct ReadingDialog::Outcome {
    Result<LoadedLevel> loaded;
    ReadingPicture picture;
};

ReadingDialog::ReadingDialog(FirstReading first, const QString& name, QWidget* parent)
    : QDialog(parent), source_(std::move(first.toReview)), view_(new ReadingView(!source_->picture.isNull())),
      summary_(plainParagraph()), trouble_(plainParagraph()) {
    setWindowTitle(tr("Reading “%1”").arg(name));
    summary_->setObjectName("summary");
    trouble_->setObjectName("trouble");

    auto* result = new QVBoxLayout;
    result->addWidget(view_, 1);
    result->addWidget(legendOfInks({{readingInks::wall, "▬", tr("Wall")},
                                    {readingInks::doubt, "▬", tr("In doubt")},
                                    {readingInks::route, "▬", tr("Route")},
                                    {readingInks::start, "●", tr("Start")},
                                    {readingInks::goal, "◆", tr("Goal")}}));
    result->addWidget(summary_);
    result->addWidget(trouble_);
    auto* columns = new QHBoxLayout;
    columns->addWidget(makeFields());
    columns->addLayout(result, 1);
    auto* whole = new QVBoxLayout(this);
    whole->addLayout(columns, 1);
    whole->addLayout(makeButtons());
    resize(QSize(1100, 760).boundedTo(screen()->availableSize() * 0.88));
    followView();
    read(std::move(first.loaded));
}

QWidget* ReadingDialog::makeFields() {
    const bool isPicture = !source_->picture.isNull();
    auto* fields = new QWidget;
    fields->setFixedWidth(fontMetrics().height() * 20);
    QFormLayout* form = makeFormLayout(fields);
    readAs_ = new QComboBox;
    readAs_->addItem(tr("Automatic"));
    readAs_->addItem(tr("Cells and thin walls"), toQt(asLattice));
    readAs_->addItem(tr("A cell for each tile"), toQt(asTiles));
    addFormRow(*form, tr("Read as"), readAs_, "readAs");
    if (isPicture) {
        readAs_->addItem(tr("Traced walls"), toQt(asTraced));
        addPictureFields(*form);
    } else {
        wallChars_ = new QLineEdit;
        wallChars_->setPlaceholderText(tr("Automatic"));
        addFormRow(*form, tr("Walls"), wallChars_, "wallChars",
                   tr("The characters that are wall, or the values, with commas between them"));
        connect(wallChars_, &QLineEdit::textEdited, this, &ReadingDialog::fieldsChanged);
    }
    ends_ = new QComboBox;
    ends_->addItem(tr("Automatic"));
    for (const EndRule& rule : endRules())
        ends_->addItem(translated(rule.label), toQt(rule.name));
    addFormRow(*form, tr("Ends"), ends_, "ends");
    for (QComboBox* box : fields->findChildren<QComboBox*>())
        connect(box, &QComboBox::currentIndexChanged, this, &ReadingDialog::fieldsChanged);
    form->addRow(plainParagraph(
        isPicture ? tr("Drag a box round the maze to crop the picture. Drag the squares onto "
                       "its corners to straighten it, and the start and the goal to move them.")
                  : tr("Drag the start and the goal to move them."),
        "quiet"));
    form->addRow(plainParagraph(tr("Click a wall in doubt to open or close it. Scroll to zoom, and drag with "
                                   "the right button to pan."),
                                "quiet"));
    return fields;
}

void ReadingDialog::addPictureFields(QFormLayout& form) {
    grid_ = new QComboBox;
    grid_->addItem(tr("Automatic"));
    const QStringList kinds{tr("Squares"), tr("Blocks"), tr("Hexagons"), tr("Triangles"), tr("Rings")};
    for (int kind = 0; kind < kinds.size(); ++kind) // In the order of GridKind.
        grid_->addItem(kinds[kind], kind);
    addFormRow(form, tr("Grid"), grid_, "grid");
    for (QSpinBox** box : {&columns_, &rows_}) {
        *box = new QSpinBox;
        (*box)->setRange(0, 2048);
        (*box)->setSpecialValueText(tr("Automatic"));
        (*box)->setKeyboardTracking(false);
        connect(*box, &QSpinBox::valueChanged, this, [this, changed = *box](int count) {
            // The counts go together: both are given, or both are automatic.
            QSpinBox* other = changed == columns_ ? rows_ : columns_;
            const QSignalBlocker quiet(other);
            if (count == 0)
                other->setValue(0);
            else if (other->value() == 0 && reading_)
                other->setValue(other == rows_ ? reading_->reading.rows : reading_->reading.columns);
            fieldsChanged();
        });
    }
    addFormRow(form, tr("Columns"), columns_, "columns");
    addFormRow(form, tr("Rows"), rows_, "rows");

    findsThreshold_ = new QCheckBox(tr("Automatic"));
    findsThreshold_->setChecked(true);
    threshold_ = new QSlider(Qt::Horizontal);
    threshold_->setObjectName("threshold");
    threshold_->setAccessibleName(tr("Threshold"));
    threshold_->setRange(1, 99);
    threshold_->setValue(50);
    addFormRow(form, tr("Threshold"), findsThreshold_, "findsThreshold",
               tr("The grey that parts the ink from the paper"));
    form.addRow(QString(), threshold_);
    connect(findsThreshold_, &QCheckBox::toggled, this, &ReadingDialog::fieldsChanged);
    connect(threshold_, &QSlider::valueChanged, this, [this] {
        const QSignalBlocker quiet(findsThreshold_);
        findsThreshold_->setChecked(false);
        fieldsChanged();
    });
}

QLayout* ReadingDialog::makeButtons() {
    auto* again = new QPushButton(tr("Start Over"));
    again->setObjectName("startOver");
    auto* cancel = new QPushButton(tr("Cancel"));
    open_ = new QPushButton(tr("Open the Maze"));
    open_->setObjectName("openMaze");
    open_->setProperty("role", "primary");
    auto* progress = new JobProgress(job_);
    progress->findChild<QWidget*>("cancelJob")->hide(); // The dialog's own button stops the reading too.
    for (QPushButton* button : {again, cancel})
        button->setAutoDefault(false);
    open_->setDefault(true);
    connect(again, &QPushButton::clicked, this, &ReadingDialog::reset);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(open_, &QPushButton::clicked, this, &QDialog::accept);
    // Only what is shown can be accepted.
    connect(&job_, &BackgroundJob::runningChanged, this,
            [this](bool running) { open_->setEnabled(!running && reading_); });

    auto* row = new QHBoxLayout;
    row->addWidget(again);
    row->addWidget(progress, 1);
    row->addStretch();
    row->addWidget(cancel);
    row->addWidget(open_);
    return row;
}

void ReadingDialog::followView() {
    connect(view_, &ReadingView::cropped, this, [this](Box pixels) {
        options_.crop = pixels;
        options_.corners.reset();
        fieldsChanged();
    });
    connect(view_, &ReadingView::cornersMoved, this, [this](std::array<Vec2, 4> pixels) {
        options_.corners = pixels;
        options_.crop.reset();
        fieldsChanged();
    });
    connect(view_, &ReadingView::endMoved, this, &ReadingDialog::moveEnd);
    connect(view_, &ReadingView::doorClicked, this, &ReadingDialog::flipDoor);
}

void ReadingDialog::moveEnd(int end, Vec2 point) {
    if (!reading_ || isStale_)
        return;
    ReadOptions ends{.start = startPoint(reading_->level), .goals = goalPoints(reading_->level)};
    if (end > std::ssize(ends.goals))
        return;
    (end == 0 ? *ends.start : ends.goals[end - 1]) = point;
    // One that is dropped off the floor goes back.
    if (LoadedLevel moved = *reading_; applyEndOptions(moved, ends))
        reading_ = std::move(moved);
    read(*reading_);
}

void ReadingDialog::flipDoor(EdgeId door) {
    std::optional<Level> lattice = reading_ && !isStale_ ? latticeLevel(reading_->level) : std::nullopt;
    if (!lattice || !reading_)
        return;
    lattice->maze.setOpen(door, !lattice->maze.isOpen(door));
    Level& level = reading_->level;
    level = level.drawn ? withLatticeLevel(level, std::move(*lattice)).value_or(level) : std::move(*lattice);
    read(*reading_);
}

void ReadingDialog::fieldsChanged() {
    options_ = {.readAs = readAs_->currentData().toString().toStdString(),
                .ends = ends_->currentData().toString().toStdString(),
                .crop = options_.crop,
                .corners = options_.corners};
    if (wallChars_ != nullptr) {
        options_.wallChars = wallChars_->text().toStdString();
    } else {
        if (grid_->currentData().isValid())
            options_.grid = static_cast<GridKind>(grid_->currentData().toInt());
        if (columns_->value() > 0)
            options_.columns = columns_->value();
        if (rows_->value() > 0)
            options_.rows = rows_->value();
        if (!findsThreshold_->isChecked())
            options_.threshold = threshold_->value() / 100.0;
    }
    read();
}

void ReadingDialog::reset() {
    options_ = {};
    for (QComboBox* box : findChildren<QComboBox*>())
        box->setCurrentIndex(0);
    if (wallChars_ != nullptr) {
        wallChars_->clear();
    } else {
        columns_->setValue(0);
        rows_->setValue(0);
        threshold_->setValue(50);
        findsThreshold_->setChecked(true);
    }
    fieldsChanged();
}

void ReadingDialog::read(std::optional<Result<LoadedLevel>> known) {
    open_->setEnabled(false);
    isStale_ = !known;
    job_.start(
        [source = source_, options = options_, known = std::move(known)](Progress& progress) {
            ReadOptions own = options;
            own.progress = &progress;
            Result<LoadedLevel> loaded =
                known ? *known : readMaze(allFormats(), source->bytes, source->extension, own);
            ReadingPicture picture = progress.isCancelled()
                                         ? ReadingPicture()
                                         : paintReading(*source, loaded ? &*loaded : nullptr);
            return Outcome{std::move(loaded), std::move(picture)};
        },
        [this](Outcome outcome) { present(std::move(outcome)); });
}

void ReadingDialog::present(Outcome outcome) {
    QStringList troubles;
    reading_.reset();
    isStale_ = false;
    if (outcome.loaded) {
        reading_ = std::move(*outcome.loaded);
        for (const Phrase& warning : reading_->warnings)
            troubles += inTermsOfFields(warning);
    } else {
        troubles += inTermsOfFields(outcome.loaded.error());
    }
    summary_->setText(reading_ ? summaryOf(*reading_, outcome.picture.hasRoute) : tr("No maze was read."));
    trouble_->setText(troubles.join('\n'));
    trouble_->setStyleSheet("color: " +
                            (reading_ ? studioShades().accentText : studioShades().danger).name());
    trouble_->setVisible(!troubles.isEmpty());
    view_->present(std::move(outcome.picture), options_);
    open_->setEnabled(reading_.has_value());
}

QString ReadingDialog::summaryOf(const LoadedLevel& loaded, bool hasRoute) const {
    const MazeReading& reading = loaded.reading;
    QStringList sentences;
    if (reading.readAs == asTraced)
        sentences += tr("The lines were traced as free walls.");
    else if (reading.columns == 0)
        sentences += tr("The walls follow a lattice.");
    else
        sentences +=
            (reading.readAs == asTiles ? tr("A map of %1 × %2 tiles.") : tr("A maze of %1 × %2 cells."))
                .arg(reading.columns)
                .arg(reading.rows);
    if (reading.endsFrom == EndsFrom::marks)
        sentences += tr("The ends are its marks.");
    else if (reading.endsFrom == EndsFrom::gaps)
        sentences += tr("The ends are the gaps in its border.");
    else if (reading.endsFrom != EndsFrom::options)
        sentences += tr("It does not show both ends, so Roulis has chosen.");
    if (!hasRoute)
        sentences += tr("No route joins the ends.");
    return sentences.join(' ');
}

QString ReadingDialog::inTermsOfFields(const Phrase& message) const {
    QString text = asSentence(withFormatLabels(message));
    const QString field = tr("“%1”");
    for (const auto& [option, words] : {std::pair("--read-as tiles", field.arg(tr("A cell for each tile"))),
                                        {"--read-as traced", field.arg(tr("Traced walls"))},
                                        {"--read-as", field.arg(tr("Read as"))},
                                        {"--wall-chars", field.arg(tr("Walls"))},
                                        {"--threshold", field.arg(tr("Threshold"))},
                                        {"--grid block", field.arg(tr("Blocks"))},
                                        {"--grid", field.arg(tr("Grid"))},
                                        {"--crop", tr("cropping")},
                                        {"--corners", tr("moving the corners")},
                                        {"--start", tr("moving the start")},
                                        {"--goal", tr("moving the goal")}})
        text.replace(option, words);
    return text + '.';
}

} // namespace roulis
