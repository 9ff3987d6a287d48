// Joins racing to the studio: the Race menu, and the way in from the main menu.
#pragma once

#include <QObject>

#include <memory>

class QMenu;

namespace roulis {

class MainWindow;
class RaceClub;

class RaceActions : public QObject {
    Q_OBJECT

public:
    RaceActions(MainWindow& window, QMenu& menu);
    ~RaceActions() override;

    /// Returns false if a host would rather stay, for the sake of their guests.
    bool mayClose();

    RaceClub& club() { return *club_; }

private:
    void goBack();

    MainWindow& window_;
    std::unique_ptr<RaceClub> club_;
    bool cameFromEditor_ = true;
};

} // namespace roulis
