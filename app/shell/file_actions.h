// New, Open, Save and Export. Whatever fails, the open document stays as it was.
#pragma once

#include "app/editor/document.h"
#include "app/importing/maze_source.h"
#include "app/shell/autosave.h"
#include "app/shell/recent_files.h"
#include "core/formats/formats.h"

class QMenu;
class QToolBar;

namespace roulis {

class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(Document& document, QWidget& window, QMenu& menu, QToolBar& toolBar);

    /// Asks about unsaved changes only once the file is known to be good.
    void open(const QString& path);
    /// A file of this machine, a picture or a text. What a link points to is never fetched.
    static bool mayHoldMaze(const QMimeData& data);
    /// Later, since the program that offers the data waits for its event to end, and opening may ask a
    /// question.
    void openSoon(const QMimeData& data);
    void openClipboard();
    /// Makes a level that was read from this path the document. An imported one is not saved over its source.
    void adopt(LoadedLevel file, const QString& path);

    /// Makes it a new, unnamed document, once the user has dealt with any unsaved changes.
    void startFrom(Level level);
    /// Makes it the document, as unsaved changes to that file.
    void resume(Level level, const DiskCopy& origin);
    /// Takes in a number that is still being typed, and waits for a maze that is still being made.
    void finishEdits();

    /// Offers to save any changes. Returns false if the user would rather stay.
    bool mayDiscard();

    const DiskCopy& diskCopy() const { return diskCopy_; }
    Autosave& autosave() { return autosave_; }

    /// For the title bar.
    /// Empty for a document that has never been in a file.
    QString fileName() const;
    QString documentName() const;

signals:
    /// A pack or a replay, which is the game's to open.
    void playableChosen(const QString& path);

private:
    void openPasted(const PastedMaze& pasted);
    /// Shows the reading if it needs a look, or else any error. Nothing unless there is a maze to open.
    std::optional<LoadedLevel> accepted(FirstReading first, const QString& name, const QString& headline);
    void createMaze();
    void chooseAndOpen();
    bool save();
    bool saveAs();
    bool saveTo(const QString& path);
    void exportMaze();
    void exportBook();
    /// The document's name with this extension, in its folder or the last one used.
    QString suggestedPath(const QString& extension) const;

    Document& document_;
    QWidget& window_;
    RecentFiles recent_;
    QString source_; ///< The file that the document was imported from.
    DiskCopy diskCopy_;
    Autosave autosave_;
};

} // namespace roulis
