// How many pearls, medals and badges the player has, each beside its picture.
#pragma once

#include "core/game/records/earnings.h"

#include <QWidget>

namespace roulis {

class EarningsTally : public QWidget {
public:
    EarningsTally();
    void setEarnings(const Earnings& earnings);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Earnings earnings_;
};

} // namespace roulis
