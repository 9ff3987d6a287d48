// The studio as a player meets it. Time passes only when the test says so, which makes long runs quick.
#pragma once

#include "app/play/arcade.h"
#include "tests/app/driver/studio.h"

namespace roulis {

/// A straight run eastwards, which a held Right key wins in about two seconds.
Level corridor(int length = 6);

class ArcadeVisit : public Studio {
public:
    ArcadeVisit();

    Arcade& arcade();
    PlayScreen& screen() { return arcade().session().screen(); }
    const World& world() { return screen().world(); }
    /// The object name of the mode that has the view.
    QString modeName();

    /// Makes it the document, presses Play, and sits out the countdown.
    void play(Level level);
    /// Skips any fly-over, and starts the clock without the tilt that it waits for.
    void passCountdown();
    void passTicks(std::int64_t ticks);

    void setKey(Qt::Key key, bool down);
    /// Moves the pointer this share of its reach from the middle of the view.
    void point(Vec2 lean);
    /// Whether the board has this tilt, to within what a pixel of the pointer's travel gives.
    bool leansAbout(Vec2 degrees) { return distance(world().player().tilt.degrees(), degrees) < 0.1; }
    /// Holds Right until the run is over, and waits for its results.
    void rollEast();
    /// Follows the autopilot's run with the pointer, and waits for the results.
    void steerToTheGoal(const std::function<void()>& afterEachTick = {});

    /// Clicks a button of the card or the screen that is showing.
    void pick(const QString& name);
    /// The text of the card that is showing, a line for each label.
    QString cardText();
    QString notes();

private:
    void passFinish();
};

} // namespace roulis
