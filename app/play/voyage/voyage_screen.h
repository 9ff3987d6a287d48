// The crossing to the next sea level, on the open sea. Nothing is kept, so it may be skipped at any time.
#pragma once

#include "app/play/open_sea/open_sea_screen.h"

namespace roulis {

class VoyageScreen : public OpenSeaScreen {
    Q_OBJECT

public:
    VoyageScreen(Speaker& speaker, const Gamepad& gamepad);

    /// With one that makeCrossing() made.
    void setSailFor(std::shared_ptr<const Archipelago> crossing, const QString& destination);
    void skip();

    bool advance(std::chrono::nanoseconds elapsed) override;

signals:
    /// Once, a moment after the marble is on the jetty, or when the crossing is skipped.
    void ended();

protected:
    void obey(Command command) override;
    void takeControls() override;

private:
    MenuButton* skip_;
};

} // namespace roulis
