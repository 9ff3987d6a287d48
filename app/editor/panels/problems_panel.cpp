#include "app/editor/panels/problems_panel.h"

#include "app/common/qt_text.h"
#include "app/common/style.h"

namespace roulis {

ProblemsPanel::ProblemsPanel(const Analysis& analysis) {
    setObjectName("problems");
    setAccessibleName(tr("Problems"));
    setWordWrap(true);
    setSpacing(3);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setTextElideMode(Qt::ElideNone);

    const auto choose = [this](const QListWidgetItem* item) {
        if (const QVariant place = item->data(Qt::UserRole); place.isValid())
            emit placeChosen({place.toPointF().x(), place.toPointF().y()});
    };
    connect(this, &QListWidget::itemClicked, this, choose);
    connect(this, &QListWidget::itemActivated, this, choose);
    connect(&analysis, &Analysis::updated, this, [this, &analysis] { list(analysis.findings().problems); });
    list(analysis.findings().problems);
}

void ProblemsPanel::list(const std::vector<Problem>& problems) {
    clear();
    for (const Problem& problem : problems) {
        auto* item =
            new QListWidgetItem(studioIcon(problem.severity == Severity::error ? "error" : "warning"),
                                toQt(problem.message), this);
        if (problem.place)
            item->setData(Qt::UserRole, QPointF(problem.place->x, problem.place->y));
    }
    if (problems.empty()) {
        auto* item = new QListWidgetItem(studioIcon("good"), tr("No problems"), this);
        item->setFlags(Qt::ItemIsEnabled);
    }
}

} // namespace roulis
