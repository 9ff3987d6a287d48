// The levels that a room's owner can choose from.
#pragma once

#include "app/play/modes/round.h"

#include <QMenu>

namespace roulis {

class TrackMenu : public QMenu {
    Q_OBJECT

public:
    explicit TrackMenu(QWidget* parent);

signals:
    void openLevelChosen();
    void roundChosen(const roulis::Round& round);

private:
    void addNewMaze(const char* name, const QString& text, int cellsAcross, Scene scene);
    void addPack(const QString& text, Result<Pack> (*load)());
    void fill(QMenu& menu, Result<Pack> loaded);
};

} // namespace roulis
