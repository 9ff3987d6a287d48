// Joins the game to the studio: the Play button and menu, and what passes between play and the document.
#pragma once

#include "core/base/result.h"
#include "core/level/model/level.h"

#include <QObject>

class QAction;
class QMenu;

namespace roulis {

class Arcade;
class MainWindow;
class PackEditor;

class PlayActions : public QObject {
    Q_OBJECT

public:
    PlayActions(MainWindow& window, QMenu& menu);
    ~PlayActions() override;

    /// Whether the file is a pack or a replay, which open in the game and leave the document alone.
    static bool isPlayable(const QString& path);
    Result<void> open(const QString& path);

    void playDocument();
    /// Shows the main menu on the first launch, and after a visit that ended in the game.
    void greet();
    /// Returns false if the user would rather stay, for the sake of an unsaved pack.
    bool mayClose();

    Arcade& arcade() { return *arcade_; }

private:
    void fillMenu(QMenu& menu);
    void addToolBar(QAction& home, const QAction& play);
    void addFullScreen(QMenu& menu);
    void design();
    void edit(const Level& level);
    void attach(const std::vector<Input>& inputs);
    void showPackEditor();

    MainWindow& window_;
    std::unique_ptr<Arcade> arcade_;
    PackEditor* packEditor_ = nullptr;
    bool packEditorWaits_ =
        false; ///< It stood aside for its pack to be played, and comes back with the editor.
};

} // namespace roulis
