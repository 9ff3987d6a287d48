#include "app/editor/panels/problems_panel.h"

#include "app/common/qt_text.h"
#include "app/common/style.h"

#include <QScrollBar>
#include <QStyledItemDelegate>

#include <algorithm>

namespace roulis {
namespace {

/// A list wraps a text at one width to place it, at another to size it and at a third to paint it, and so can
/// lose its last line. This always counts the lines at the least of them.
class WholeLines : public QStyledItemDelegate {
public:
    explicit WholeLines(QListWidget& list) : QStyledItemDelegate(&list), list_(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyleOptionViewItem narrowest = option;
        narrowest.rect.setWidth(list_.width() - list_.verticalScrollBar()->sizeHint().width() -
                                2 * list_.spacing());
        return QStyledItemDelegate::sizeHint(narrowest, index);
    }

private:
    const QListWidget& list_;
};

} // namespace

ProblemsPanel::ProblemsPanel(const Analysis& analysis) {
    setObjectName("problems");
    setAccessibleName(tr("Problems"));
    setWordWrap(true);
    setItemDelegate(new WholeLines(*this));
    setResizeMode(Adjust);
    setSpacing(3);
    setVerticalScrollMode(ScrollPerPixel);
    setMinimumHeight(5 * fontMetrics().lineSpacing());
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
    connect(&analysis, &Analysis::outdated, this, [this] {
        setWindowTitle(tr("Problems"));
        clear();
        addItem("…");
    });
    list(analysis.findings().problems);
}

void ProblemsPanel::list(const std::vector<Problem>& problems) {
    setWindowTitle(problems.empty() ? tr("Problems") : tr("Problems (%L1)").arg(problems.size()));
    const int row = currentRow();
    clear();
    for (const Problem& problem : problems) {
        const bool isError = problem.severity == Severity::error;
        auto* item =
            new QListWidgetItem(studioIcon(isError ? "error" : "warning"), translated(problem.phrase), this);
        item->setData(Qt::AccessibleTextRole,
                      (isError ? tr("Error: %1") : tr("Warning: %1")).arg(item->text()));
        if (problem.place)
            item->setData(Qt::UserRole, QPointF(problem.place->x, problem.place->y));
    }
    if (problems.empty()) {
        auto* item = new QListWidgetItem(studioIcon("good"), tr("No problems"), this);
        item->setFlags(Qt::ItemIsEnabled);
    }
    setCurrentRow(std::min(row, count() - 1), QItemSelectionModel::NoUpdate); // The keyboard keeps its place.
}

} // namespace roulis
