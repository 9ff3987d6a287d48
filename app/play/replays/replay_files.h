// Replays on disk, and the dialogs that choose them.
#pragma once

#include "core/game/records/replay.h"

#include <QDir>

class QWidget;

namespace roulis {

/// Whether the file starts as a game on the open sea does.
bool isSeaReplayFile(const QString& path);
/// Reads it, and plays it through to be sure of it. Errors name the file.
Result<Replay> loadReplay(const QString& path);

/// Where the latest runs record themselves.
QDir recentRunsFolder();

/// Empty if the user cancels.
QString chooseReplay(QWidget* window);
/// Off the UI thread. It tells the user of any failure.
std::optional<Replay> openReplay(QWidget* window, const QString& path);
/// Asks where, and tells the user of any failure.
void saveReplayAs(QWidget* window, const QString& levelName, std::string_view text);

/// "assisted, paused", translated.
QString marksText(const Marks& marks);

} // namespace roulis
