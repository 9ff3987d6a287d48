// The level's checks, live. Choosing one asks for a look at its place, and the title counts them.
#pragma once

#include "app/editor/analysis.h"

#include <QListWidget>

namespace roulis {

class ProblemsPanel : public QListWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(const Analysis& analysis);

    QSize sizeHint() const override { return {240, 90}; }

signals:
    void placeChosen(roulis::Vec2 place);

private:
    void list(const std::vector<Problem>& problems);
};

} // namespace roulis
