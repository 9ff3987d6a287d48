// The one-line prompts that teach the open sea, in the words of the controls that the player is using.
#pragma once

#include "app/play/open_sea/next_step.h"
#include "app/viewport/tilt_settings.h"

#include <QCoreApplication>

#include <map>

namespace roulis {

enum class InputDevice { keys, pointer, pad };

/// Each fits after "with" or "hold".
struct ControlNames {
    Q_DECLARE_TR_FUNCTIONS(roulis::ControlNames)

public:
    ControlNames(const TiltSettings& settings, InputDevice device);

    /// A line for each control that is not taught by a prompt.
    QStringList reminders(bool canPause) const;

    QString roll;
    QString steer;
    QString up;
    QString down;
    QString hop;
    QString callRaft;
    QString rescue;
    QString look;
    QString chart;
    QString pause;
};

class Prompter {
    Q_DECLARE_TR_FUNCTIONS(roulis::Prompter)

public:
    static QString wordsFor(const NextStep& step, const ControlNames& names);

    /// What to show after this much more time, if anything. A prompt stays long enough to be read. One for a
    /// long chore goes once it has been learnt, and comes back to a player who stands still.
    QString next(const NextStep& step, const ControlNames& names, bool isMoving, double seconds);

private:
    NextStep shown_;
    double secondsShown_ = 0;
    double secondsStill_ = 0;
    std::map<std::pair<Chore, Climb>, double> secondsTaught_;
};

} // namespace roulis
