// The open sea as a player meets it. A bot decides what to do, and it is done with the real keys or mouse.
#pragma once

#include "tests/app/driver/arcade_visit.h"

namespace roulis {

using SeaMoment = std::function<bool(const World&)>;

/// A recorded game that bots have played up to that moment. Its archipelago is made only once.
SeaGame botsGameUntil(const SeaMoment& moment, std::size_t crew = 1);

class SeaVisit : public ArcadeVisit {
public:
    /// That of botsGameUntil().
    static constexpr std::uint64_t seed = 1;

    SeaGames& games() { return arcade().openSea(); }
    /// The screen that has the view: a game's or a crossing's.
    OpenSeaScreen& seaScreen();
    const World& sea() { return seaScreen().world(); }
    const Roamer& marble() { return *roamerOf(sea(), 0); }
    QString prompt() { return seaScreen().findChild<QLabel*>("hint")->text(); }

    /// For one that was chosen in a menu.
    void awaitGame();
    /// Shows it, and sets it going.
    void resume(SeaGame game);
    /// As one frame.
    void passFrame(std::int64_t ticks);
    /// Returns whether the moment came within this many seconds of play. The controls are then let go.
    bool playUntil(const std::function<bool()>& moment, int seconds, InputDevice device = InputDevice::keys);
    /// Types it into the open sea's menu.
    void typeSeed(const QString& text);
    /// Shows each of the open sea's screens and cards in turn, with a full crew, and ends in its menu.
    void tour(const std::function<void()>& look);

private:
    void lean(Vec2 wanted, InputDevice device);

    QSet<Qt::Key> keysDown_;
    Vec2 owedLean_{0}; ///< A key is all or nothing, so a gentle lean is tapped out.
};

} // namespace roulis
