// The maze in figures.
#pragma once

#include "app/editor/analysis.h"

#include <QWidget>

class QGridLayout;

namespace roulis {

class AnalysisPanel : public QWidget {
    Q_OBJECT

public:
    explicit AnalysisPanel(const Analysis& analysis);

private:
    using Figure = QString (*)(const Analysis::Findings&);

    void addFigure(const char* name, const QString& label, const QString& help, Figure figure);

    const Analysis& analysis_;
    QGridLayout* grid_;
    int figureCount_ = 0;
};

} // namespace roulis
