// What the user opens, drops or pastes, and its first reading. These functions are for a background thread.
#pragma once

#include "core/formats/formats.h"

#include <QImage>

class QMimeData;

namespace roulis {

constexpr int longestShownSide = 3200;

struct MazeSource {
    std::string bytes;
    std::string extension;
    QImage picture;    ///< Null for text. A large one is shrunk, for the screen.
    QSize pictureSize; ///< Before that.
};

struct FirstReading {
    Result<LoadedLevel> loaded;
    /// Set if the user should see the reading first: for any picture, and for text that is in doubt.
    std::shared_ptr<const MazeSource> toReview;
};

/// The picture or the text in a clipboard or a drag, which lasts no longer than its event.
struct PastedMaze {
    QImage picture;
    QByteArray bytes;

    explicit PastedMaze(const QMimeData& data);
    bool isEmpty() const { return picture.isNull() && bytes.isEmpty(); }
};

bool needsReview(const LoadedLevel& loaded);

FirstReading readFileFirst(const std::string& path, Progress& progress);
FirstReading readPastedFirst(const PastedMaze& pasted, Progress& progress);

} // namespace roulis
