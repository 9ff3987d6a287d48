#include "app/editor/panels/analysis_panel.h"

#include "app/common/labels.h"

#include <QGridLayout>
#include <QLabel>

namespace roulis {
namespace {

template <auto count>
QString counted(const Analysis::Findings& findings) {
    return QLocale().toString(findings.statistics.*count);
}

/// Among free walls the figures count convex pieces, whose number means nothing to a designer.
bool countsPieces(const Analysis::Findings& findings) {
    const Sketch* sketch = findings.level->sketch();
    return sketch != nullptr && (!sketch->lattice || !sketch->walls.empty());
}

QString cellCount(const Analysis::Findings& findings, qlonglong cells) {
    return countsPieces(findings) ? "—" : QLocale().toString(cells);
}

} // namespace

AnalysisPanel::AnalysisPanel(const Analysis& analysis) : analysis_(analysis), grid_(new QGridLayout(this)) {
    using Findings = Analysis::Findings;
    grid_->setContentsMargins(10, 8, 10, 8);
    grid_->setVerticalSpacing(4);
    grid_->setColumnMinimumWidth(2, 6);
    addFigure("difficulty", tr("Difficulty"), tr("How hard the route is to find"),
              [](const Findings& found) { return QLocale().toString(found.statistics.difficulty, 'f', 1); });
    addFigure("cells", tr("Cells"), tr("Cells on the board"),
              [](const Findings& found) { return cellCount(found, found.statistics.cells); });
    addFigure("route", tr("Route"), tr("Doors on the shortest route, or among free walls its length"),
              [](const Findings& found) {
                  const auto cells = static_cast<qlonglong>(found.statistics.route.size());
                  if (cells > 0 && countsPieces(found))
                      return QLocale().toString(found.statistics.routeLength, 'f', 1);
                  return cells == 0 ? tr("none") : QLocale().toString(cells - 1);
              });
    addFigure("deadEnds", tr("Dead ends"), tr("Cells with one door"), counted<&Statistics::deadEnds>);
    addFigure("timeLimit", tr("Time limit"), tr("The time allowed in play"), [](const Findings& found) {
        return tr("%L1 s").arg(found.timeLimitSeconds, 0, 'f', found.timeLimitSeconds < 100 ? 1 : 0);
    });
    addFigure("junctions", tr("Junctions"), tr("Cells with three or more doors"),
              counted<&Statistics::junctions>);
    addFigure("loops", tr("Loops"), tr("Doors that could be closed without cutting any cell off"),
              counted<&Statistics::loops>);
    addFigure("unreachable", tr("Cut off"), tr("Cells that cannot be reached from the start"),
              [](const Findings& found) {
                  return cellCount(found, found.statistics.cells - found.statistics.reachable);
              });
    grid_->setRowStretch(grid_->rowCount(), 1);
}

void AnalysisPanel::addFigure(const char* name, const QString& label, const QString& help, Figure figure) {
    QLabel* caption = plainLabel(label, "quiet");
    caption->setToolTip(plainToolTip(help));
    QLabel* value = plainLabel(figure(analysis_.findings()));
    value->setObjectName(QString("figure.") + name);
    value->setAccessibleDescription(help);
    caption->setBuddy(value);
    value->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    connect(&analysis_, &Analysis::updated, value,
            [this, value, figure] { value->setText(figure(analysis_.findings())); });
    connect(&analysis_, &Analysis::outdated, value, [value] { value->setText("…"); });

    const int row = figureCount_ / 2;
    const int column = figureCount_++ % 2 * 3;
    grid_->addWidget(caption, row, column);
    grid_->addWidget(value, row, column + 1);
}

} // namespace roulis
