#include "app/play/widgets/game_screen.h"

#include "app/common/style.h"

#include <QFile>
#include <QKeyEvent>

namespace roulis {

GameScreen::GameScreen() {
    if (QFile sheet(":/play.qss"); sheet.open(QIODevice::ReadOnly))
        keepDark(*this, QString::fromUtf8(sheet.readAll()));
}

bool GameScreen::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        // The editor's tools have single letters for shortcuts, and those letters tilt the board here.
        const auto& key = static_cast<QKeyEvent&>(*event);
        const bool functionKey = key.key() >= Qt::Key_F1 && key.key() <= Qt::Key_F35;
        event->setAccepted(!functionKey &&
                           !key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier));
        return true;
    }
    return Mode::event(event);
}

void GameScreen::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && !event->isAutoRepeat())
        emit backRequested();
}

} // namespace roulis
