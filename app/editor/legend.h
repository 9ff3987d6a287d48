// The card in a corner of the board view that says what the analysis' colours and symbols mean.
#pragma once

#include "app/editor/analysis.h"

#include <QFrame>

namespace roulis {

class Legend : public QFrame {
    Q_OBJECT

public:
    explicit Legend(QWidget* over);

    /// With none of the layers that need it, it hides.
    void explain(Analysis::Layers layers);

private:
    QWidget* heat_;
    QWidget* features_;
};

} // namespace roulis
