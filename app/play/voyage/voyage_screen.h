// The crossing to the next sea level. No clock runs and nothing is kept, so it may be skipped at any time.
#pragma once

#include "app/play/run/steering_screen.h"
#include "app/viewport/live_run.h"
#include "core/game/world/crossing.h"

namespace roulis {

class SailingDisplay;

class VoyageScreen : public SteeringScreen {
    Q_OBJECT

public:
    VoyageScreen(Speaker& speaker, const Gamepad& gamepad);

    void begin(std::shared_ptr<const Crossing> crossing, const QString& destination);
    void skip();

    const World& voyage() const { return *voyage_; }

    bool advance(std::chrono::nanoseconds elapsed) override;

signals:
    /// Once, a moment after the raft has arrived, or when the crossing is skipped.
    void ended();

protected:
    bool isUnderWay() const override { return underWay_; }
    void obey(Command command) override;
    void takeControls() override;

private:
    void sail(std::chrono::nanoseconds elapsed);
    QString hintText() const;

    SailingDisplay* display_;
    MenuButton* skip_;
    TickClock clock_;
    bool underWay_ = false;
    std::optional<World> voyage_;
    std::optional<World> previous_;
    int ticksUnderSail_ = 0;
};

} // namespace roulis
