#include "app/workshop/book/maze_plan_form.h"

#include "app/books/project/chapter_kinds.h"
#include "app/books/project/maze_choice.h"
#include "app/common/labels.h"
#include "app/common/qt_text.h"
#include "app/workshop/book/book_fields.h"
#include "app/workshop/form_fields.h"
#include "core/maze/ends.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QRegularExpressionValidator>
#include <QSpinBox>

#include <algorithm>

namespace roulis {

MazePlanForm::MazePlanForm(QWidget* dialog, QFormLayout& form, const Level& level, const QString& folder)
    : QObject(dialog), form_(form), mix_{{.algorithm = std::string(mixedAlgorithms), .ends = "opposite"}},
      series_{.recipe = level.recipe.value_or(Recipe{}),
              .parameters = level.parameters,
              .chapters = {std::string(ownChapterKind)}} {
    series_.parameters.title.clear();
    series_.recipe.ends = "opposite";
    series_.lastSize = {series_.recipe.width, series_.recipe.height};

    form.addRow(plainLabel(tr("Mazes"), "heading"));
    source_ = makeChoiceBox();
    source_->addItems({tr("A mix of chapters"),
                       level.recipe ? tr("New mazes like this one") : tr("New square mazes"),
                       tr("This maze alone"), tr("Level files or packs")});
    addFormRow(form, tr("From"), source_, "source");
    files_ = new PathsButton(tr("Levels and Packs"), tr("None"), folder, {});
    addFormRow(form, tr("Files"), files_, "files");
    addChaptersRow();
    subjects_ = new PathsButton(tr("Subjects"), tr("The theme’s"), folder, PathsButton::pictureFilter());
    addFormRow(form, tr("Subjects"), subjects_, "subjects",
               tr("The pictures for silhouettes, hidden pictures and portraits"));
    length_ = makeNumberBox(1, maxBookPages, 0, {}, defaultBookMazes);
    length_->setObjectName("length");
    length_->setAccessibleName(tr("Length"));
    lengthUnit_ = makeChoiceBox();
    lengthUnit_->setObjectName("lengthUnit");
    lengthUnit_->setAccessibleName(tr("Unit of the length"));
    lengthUnit_->addItems({tr("mazes"), tr("pages")});
    addFormRow(form, tr("Length"), sideBySide({length_, lengthUnit_}), "lengthRow",
               tr("A number of pages is met exactly"));
    addFormRow(form, tr("First size"), makeSize(first_), "firstSize");
    addFormRow(form, tr("Last size"), makeSize(last_), "lastSize");
    ends_ = makeChoiceBox();
    for (const auto& rule : endRules())
        ends_->addItem(translated(rule.label), toQt(rule.name));
    addFormRow(form, tr("Ends"), ends_, "ends", tr("Where the start and the finish go"));
    seed_ = new QLineEdit;
    seed_->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,20}"), seed_));
    addFormRow(form, tr("Seed"), seed_, "seed", tr("Another number gives other mazes"));
    setPlan(mix_);
    sizesAreSet_ = false;

    connect(source_, &QComboBox::currentIndexChanged, this, [this] {
        if (showing_)
            return;
        if (source() == mix || source() == recipe) {
            MazePlan next = source() == mix ? mix_ : series_;
            next.count = plan().count;
            next.pages = plan().pages;
            setPlan(next);
            sizesAreSet_ = false;
        }
        emit sourceChanged();
        tell();
    });
    for (QComboBox* box : {lengthUnit_, ends_})
        connect(box, &QComboBox::currentIndexChanged, this, &MazePlanForm::tell);
    for (PathsButton* button : {files_, subjects_})
        connect(button, &PathsButton::changed, this, &MazePlanForm::tell);
    connect(length_, &QDoubleSpinBox::valueChanged, this, &MazePlanForm::tell);
    connect(seed_, &QLineEdit::textChanged, this, &MazePlanForm::tell);
}

void MazePlanForm::addChaptersRow() {
    chapters_ = new QPushButton;
    chapters_->setAutoDefault(false);
    auto* menu = new QMenu(chapters_);
    chapters_->setMenu(menu);
    menu->addAction(tr("The theme’s"), this, [this] {
        mix_.chapters.clear();
        tell();
    });
    menu->addSeparator();
    for (const ChapterKind& kind : chapterKinds()) {
        if (kind.name == ownChapterKind)
            continue;
        QAction* action = menu->addAction(translated(kind.label), this, [this, &kind] {
            if (std::erase(mix_.chapters, kind.name) == 0)
                mix_.chapters.emplace_back(kind.name);
            tell();
        });
        action->setCheckable(true);
        action->setObjectName(toQt(kind.name));
        connect(menu, &QMenu::aboutToShow, action, [this, &kind, action] {
            action->setChecked(std::ranges::count(mix_.chapters, kind.name) > 0);
        });
    }
    addFormRow(form_, tr("Chapters"), chapters_, "chapters",
               tr("They come in the order in which you tick them"));
}

QWidget* MazePlanForm::makeSize(std::array<QDoubleSpinBox*, 2>& boxes) {
    for (QDoubleSpinBox*& box : boxes) {
        box = makeNumberBox(1, 2000, 0, {}, 8);
        connect(box, &QDoubleSpinBox::valueChanged, this, [this] {
            sizesAreSet_ = sizesAreSet_ || !showing_;
            tell();
        });
    }
    boxes[0]->setAccessibleName(tr("Width"));
    boxes[1]->setAccessibleName(tr("Height"));
    return sideBySide({boxes[0], plainLabel("×"), boxes[1]});
}

MazePlanForm::Source MazePlanForm::source() const {
    return static_cast<Source>(source_->currentIndex());
}

MazePlan MazePlanForm::plan() const {
    MazePlan plan = source() == mix ? mix_ : series_;
    plan.files = source() == files ? files_->paths() : std::vector<std::string>();
    plan.pictures = subjects_->paths();
    const bool byPages = lengthUnit_->currentIndex() == 1 && source() != openLevel;
    const int length = qRound(length_->value());
    plan.pages = byPages ? length : 0;
    plan.count = source() == openLevel ? 1 : byPages ? plan.count : length;
    plan.recipe.width = qRound(first_[0]->value());
    plan.recipe.height = qRound(first_[1]->value());
    plan.lastSize = {qRound(last_[0]->value()), qRound(last_[1]->value())};
    plan.recipe.ends = ends_->currentData().toString().toStdString();
    plan.recipe.seed = seed_->text().toULongLong();
    return plan;
}

void MazePlanForm::setPlan(const MazePlan& plan) {
    const bool isSeries = plan.chapters == std::vector{std::string(ownChapterKind)};
    const Source shown = !plan.files.empty() ? files : isSeries ? recipe : mix;
    (shown == mix ? mix_ : series_) = plan;
    showSizes({plan.recipe.width, plan.recipe.height}, plan.lastSize);
    sizesAreSet_ = true;
    showing_ = true;
    source_->setCurrentIndex(shown);
    files_->setPaths(plan.files);
    subjects_->setPaths(plan.pictures);
    lengthUnit_->setCurrentIndex(plan.pages > 0 ? 1 : 0);
    length_->setValue(plan.pages > 0 ? plan.pages : plan.count);
    ends_->setCurrentIndex(std::max(0, ends_->findData(toQt(plan.recipe.ends))));
    seed_->setText(QString::number(plan.recipe.seed));
    showing_ = false;
    showRows();
}

void MazePlanForm::suitTo(const BookOptions& options) {
    if (source() == mix && !sizesAreSet_) {
        const auto [first, last] = suitedSizes(options);
        showSizes(first, last);
    }
}

void MazePlanForm::showSizes(glm::ivec2 first, glm::ivec2 last) {
    showing_ = true;
    for (const int axis : {0, 1}) {
        first_[axis]->setValue(first[axis]);
        last_[axis]->setValue(last[axis]);
    }
    showing_ = false;
}

void MazePlanForm::showRows() {
    const bool generates = source() == mix || source() == recipe;
    form_.setRowVisible(files_, source() == files);
    for (QWidget* field : std::initializer_list<QWidget*>{chapters_, subjects_})
        form_.setRowVisible(field, source() == mix);
    form_.setRowVisible(length_->parentWidget(), source() != openLevel);
    length_->setEnabled(generates || lengthUnit_->currentIndex() == 1);
    for (QWidget* field :
         std::initializer_list<QWidget*>{first_[0]->parentWidget(), last_[0]->parentWidget(), seed_})
        form_.setRowVisible(field, generates);
    form_.setRowVisible(ends_, source() == recipe);
    chapters_->setText(mix_.chapters.empty() ? tr("The theme’s")
                                             : tr("Chosen: %1").arg(mix_.chapters.size()));
}

void MazePlanForm::tell() {
    if (showing_)
        return;
    showRows();
    emit changed();
}

} // namespace roulis
