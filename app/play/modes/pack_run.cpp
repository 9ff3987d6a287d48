#include "app/play/modes/pack_run.h"

#include "app/common/style.h"
#include "app/play/widgets/score_art.h"

#include <QHeaderView>
#include <QTimer>
#include <QTreeWidget>

namespace roulis {

std::optional<std::int64_t> PackRun::lagTicks(std::size_t split) const {
    if (!toBeat || split >= toBeat->splits.size())
        return std::nullopt;
    return record.splits[split] - toBeat->splits[split];
}

QWidget* makeSplitTable(const PackRun& run) {
    auto* table = new QTreeWidget;
    table->setObjectName("splits");
    table->setColumnCount(3);
    table->setHeaderHidden(true);
    table->setRootIsDecorated(false);
    table->setFrameShape(QFrame::NoFrame);
    table->setFocusPolicy(Qt::NoFocus);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->header()->setStretchLastSection(false);
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->header()->setSectionResizeMode(0, QHeaderView::Stretch);

    constexpr int rowHeight = 24;
    for (std::size_t split = 0; split < run.record.splits.size(); ++split) {
        const std::optional<std::int64_t> lag = run.lagTicks(split);
        auto* row = new QTreeWidgetItem(table, {levelName(*run.pack, run.pack->mainPlaces[split]),
                                                timeText(run.record.splits[split]),
                                                lag ? differenceText(*lag) : QString()});
        row->setSizeHint(0, {0, rowHeight});
        row->setForeground(2, lag > 0 ? colours::danger : colours::good);
        for (const int column : {1, 2})
            row->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    }
    table->setFixedHeight(rowHeight * std::min(table->topLevelItemCount(), 8) + 2);
    QTimer::singleShot(0, table, &QTreeWidget::scrollToBottom);
    return table;
}

} // namespace roulis
