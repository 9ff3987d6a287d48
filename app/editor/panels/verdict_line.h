// The autopilot's answer, with a button to watch its run or to go to the place that stopped it.
#pragma once

#include "app/editor/prover.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace roulis {

class VerdictLine : public QWidget {
    Q_OBJECT

public:
    explicit VerdictLine(Prover& prover);

signals:
    void watchRequested();
    void placeChosen(roulis::Vec2 place);

protected:
    void changeEvent(QEvent* event) override;

private:
    void showVerdict();
    void act();

    Prover& prover_;
    QLabel* icon_;
    QLabel* text_;
    QPushButton* button_;
};

} // namespace roulis
