#include "app/editor/panels/difficulty_search.h"

#include "app/common/labels.h"
#include "app/common/qt_text.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include <cmath>

namespace roulis {
namespace {

QLineEdit* makeLimit(const char* name, const QString& label) {
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setAccessibleName(label);
    field->setAlignment(Qt::AlignRight);
    field->setPlaceholderText(DifficultySearch::tr("any"));
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return field;
}

} // namespace

DifficultySearch::DifficultySearch(Document& document, Remaker& remaker, const Analysis& analysis)
    : document_(document), remaker_(remaker), least_(makeLimit("leastDifficulty", tr("Least difficulty"))),
      most_(makeLimit("mostDifficulty", tr("Most difficulty"))) {
    auto* find = new QPushButton(tr("Find"));
    find->setObjectName("findSeed");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(plainLabel(tr("From")));
    row->addWidget(least_, 1);
    row->addWidget(plainLabel(tr("to")));
    row->addWidget(most_, 1);
    row->addWidget(find);

    connect(find, &QPushButton::clicked, this, &DifficultySearch::search);
    connect(most_, &QLineEdit::returnPressed, this, &DifficultySearch::search);
    connect(&analysis, &Analysis::updated, this, [this, &analysis] { suggest(analysis.findings()); });
    suggest(analysis.findings());
}

void DifficultySearch::suggest(const Analysis::Findings& findings) {
    std::optional<Recipe> recipe = findings.level->recipe;
    if (!recipe || findings.statistics.route.empty() || least_->isModified() || most_->isModified())
        return;
    recipe->seed = 0;
    if (std::exchange(suggestedFor_, recipe) == recipe)
        return;
    least_->setText(QString::number(std::floor(0.9 * findings.statistics.difficulty), 'f', 0));
    most_->setText(QString::number(std::ceil(1.1 * findings.statistics.difficulty), 'f', 0));
}

void DifficultySearch::search() {
    // A point or a comma is the decimal mark, as in the other fields.
    QString typed = least_->text() + " .. " + most_->text();
    typed.replace(',', '.');
    if (const Result<DifficultyRange> range = parseDifficultyRange(typed.toStdString()))
        remaker_.search(*range);
    else
        emit document_.refused(tr("Difficulty: %1").arg(translated(range.error())));
}

} // namespace roulis
