// A game on the open sea as the screen sees it, whether it is simulated here or by a server.
#pragma once

#include "core/game/world/open_sea/open_sea.h"

#include <QList>
#include <QString>
#include <QStringList>

#include <chrono>
#include <functional>

namespace roulis {

/// By seat.
using CrewNames = std::array<QString, maxCrew>;

class SeaSession {
public:
    /// The player's input for the tick that follows this world. An order is given only once.
    using InputSource = std::function<Input(const World&)>;

    virtual ~SeaSession() = default;

    /// Lets real time pass, and asks for an input for each tick that falls due.
    virtual void advance(std::chrono::nanoseconds elapsed, const InputSource& nextInput) = 0;

    /// The world to show, blended between ticks. It has its archipelago from the first. The player's seat may
    /// be empty.
    virtual const World& shown() const = 0;
    /// On that world's clock, with the part of a tick.
    virtual double seconds() const = 0;
    virtual std::size_t seat() const = 0;
    /// Those of every seat, since the last call.
    virtual std::vector<Event> takeEvents() = 0;
    /// A seat that has just been left should keep its name, so that the leaving can be told.
    virtual CrewNames names() const = 0;
    /// If not, the game goes on beneath a card, and the speed assist does not apply.
    virtual bool canPause() const = 0;
    /// Lines for the corner of the screen, such as the state of a connection.
    virtual QStringList notes() const { return {}; }
};

} // namespace roulis
