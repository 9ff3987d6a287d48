// The studio: one document, one view of the board, and the menus around them.
#pragma once

#include "app/editor/document.h"

#include <QMainWindow>

#include <optional>

namespace roulis {

class BoardView;
class Editor;
class FileActions;
class ManualWindow;
class PlayActions;
class RaceActions;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// With no size, it has the one that it last had.
    explicit MainWindow(std::optional<QSize> size = {});
    ~MainWindow() override;

    Document& document() { return document_; }
    BoardView& view() { return *view_; }
    Editor& editor() { return *editor_; }
    FileActions& files() { return *files_; }
    PlayActions& play() { return *play_; }
    RaceActions& race() { return *race_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addLayoutActions(QMenu& menu);
    void addHelpMenu();
    void showManual(const QString& page);
    void updateTitle();
    /// The editor's docks and bars stand aside for any other mode.
    void followMode();

    Document document_;
    BoardView* view_;
    std::unique_ptr<FileActions> files_;
    std::unique_ptr<Editor> editor_;
    std::unique_ptr<PlayActions> play_;
    std::unique_ptr<RaceActions> race_;
    ManualWindow* manual_ = nullptr; ///< Made when first wanted.
    QByteArray editorLayout_;        ///< Not empty while another mode has the window.
};

} // namespace roulis
