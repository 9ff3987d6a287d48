#include "app/play/open_sea/prompts.h"

namespace roulis {
namespace {

constexpr double shortestPromptSeconds = 1.2;
constexpr double lessonSeconds = 10;
constexpr double puzzledSeconds = 4;

bool isLongChore(Chore chore) {
    constexpr std::array chores{Chore::sail,  Chore::spilling,   Chore::lean,  Chore::followPath,
                                Chore::climb, Chore::threadMaze, Chore::goDown};
    return std::ranges::count(chores, chore) > 0;
}

} // namespace

ControlNames::ControlNames(const TiltSettings& settings, InputDevice device) {
    if (device == InputDevice::pad) {
        roll = steer = tr("the left stick");
        up = tr("the stick up");
        down = tr("the stick down");
        hop = "A";
        callRaft = tr("RB", "a gamepad's right shoulder button");
        rescue = "Y";
        look = tr("the right stick");
        chart = tr("LB", "a gamepad's left shoulder button");
        pause = tr("Start", "a gamepad's button");
        return;
    }
    const auto key = [&](KeyCommand command, const QString& otherwise) {
        const QString name = settings.keyName(command);
        return name.isEmpty() ? otherwise : name;
    };
    const bool mouse = device == InputDevice::pointer;
    const auto keyOrMouse = [&](KeyCommand command, const QString& withMouse) {
        return mouse ? withMouse : key(command, withMouse);
    };
    const auto pair = [&](KeyCommand left, KeyCommand right, const QString& withMouse) {
        const QStringList both{settings.keyName(left), settings.keyName(right)};
        return mouse || both.contains("") ? withMouse : tr("%1 and %2").arg(both[0], both[1]);
    };
    up = keyOrMouse(KeyCommand::up, tr("the pointer high"));
    down = keyOrMouse(KeyCommand::down, tr("the pointer low"));
    steer = pair(KeyCommand::left, KeyCommand::right, tr("the mouse"));
    roll =
        mouse ? tr("the mouse")
        : settings.commandOf(Qt::Key_Up) == KeyCommand::up
            ? tr("the arrow keys")
            : QStringList{up, settings.keyName(KeyCommand::left), down, settings.keyName(KeyCommand::right)}
                  .join(' ');
    hop = keyOrMouse(KeyCommand::hop, tr("a click"));
    callRaft = key(KeyCommand::callRaft, tr("a middle click"));
    rescue = key(KeyCommand::restart, tr("the pause menu"));
    look = pair(KeyCommand::lookLeft, KeyCommand::lookRight, tr("the wheel"));
    chart = key(KeyCommand::chart, tr("the pause menu"));
    pause = tr("Esc");
}

QStringList ControlNames::reminders(bool canPause) const {
    return {tr("Hop: %1").arg(hop), tr("Look round: %1").arg(look), tr("Chart: %1").arg(chart),
            tr("Rescue: %1").arg(rescue), (canPause ? tr("Pause: %1") : tr("Menu: %1")).arg(pause)};
}

QString Prompter::wordsFor(const NextStep& step, const ControlNames& names) {
    switch (step.chore) {
    case Chore::none:
    case Chore::awaitRescue:
        return {};
    case Chore::goDown:
        return tr("Roll straight down to the jetty. No fall can hurt you.");
    case Chore::rollToJetty:
        return tr("Roll to the jetty with %1.").arg(names.roll);
    case Chore::rollToShore:
        return tr("Roll down to the water’s edge.");
    case Chore::callRaft:
        return tr("Call a raft with %1.").arg(names.callRaft);
    case Chore::board:
        return tr("Roll towards the raft, and hop aboard with %1.").arg(names.hop);
    case Chore::takeHelm:
        return tr("Roll into the cup at the stern to take the helm.");
    case Chore::retakeHelm:
        return tr("Roll out of the cup and back in to take the helm.");
    case Chore::lean:
        return tr("Keep to the windward side: a level raft is faster.");
    case Chore::awaitMooring:
        return tr("Wait while the lines draw the raft alongside.");
    case Chore::land:
        return tr("Roll towards the jetty, and hop across with %1.").arg(names.hop);
    case Chore::backOut:
        return tr("Hold %1 to row backwards, clear of the jetty.").arg(names.down);
    case Chore::setSail:
        return tr("Hold %1 to set the sail.").arg(names.up);
    case Chore::sail:
        return tr("Steer for the marker with %1.").arg(names.steer);
    case Chore::bearAway:
        return tr("No raft sails into the wind. Turn away, and zigzag.");
    case Chore::spilling:
        return tr("A heeling raft spills the wind. A crew would hold it level.");
    case Chore::refloat:
        return tr("Aground! Hold %1 to row backwards.").arg(names.down);
    case Chore::slowDown:
        return tr("Hold %1 to furl the sail and slow down.").arg(names.down);
    case Chore::comeAlongside:
        return tr("Steer for the side of the jetty.");
    case Chore::leaveHelm:
        return tr("You are there. Leave the helm with %1.").arg(names.hop);
    case Chore::swimToRaft:
        return tr("Paddle to the raft and hop, or call a rescue with %1.").arg(names.rescue);
    case Chore::swimToJetty:
        return tr("Paddle to the jetty and hop, or call a rescue with %1.").arg(names.rescue);
    case Chore::swimAshore:
        return tr("Paddle ashore, or call a rescue with %1.").arg(names.rescue);
    case Chore::followPath:
        return tr("Follow the path up to the lighthouse.");
    case Chore::regainPath:
        return tr("Find the path again, or go back to your flag with %1.").arg(names.rescue);
    case Chore::enterMaze:
        return tr("Roll in through the gate.");
    case Chore::threadMaze:
        return tr("Find your way to the brazier to light the lamp.");
    case Chore::climb:
        break;
    }
    switch (step.destination->climb) {
    case Climb::stairs:
        return tr("Hop up each step with %1.").arg(names.hop);
    case Climb::boulders:
        return tr("Weave between the boulders, and mind the drop.");
    case Climb::planks:
        return tr("Cross the planks slowly. Let go to stop.");
    case Climb::pillars:
        return tr("Leap from pillar to pillar with %1.").arg(names.hop);
    default:
        return tr("Climb from flag to flag. Pearls lie off the path.");
    }
}

QString Prompter::next(const NextStep& step, const ControlNames& names, bool isMoving, double seconds) {
    secondsShown_ += seconds;
    secondsStill_ = isMoving ? 0 : secondsStill_ + seconds;
    const bool mayChange = secondsShown_ >= shortestPromptSeconds || wordsFor(shown_, names).isEmpty() ||
                           wordsFor(step, names).isEmpty();
    if (step.chore == shown_.chore) {
        shown_ = step;
    } else if (mayChange) {
        shown_ = step;
        secondsShown_ = 0;
    }
    double& taught = secondsTaught_[{shown_.chore,
                                     shown_.chore == Chore::climb ? shown_.destination->climb : Climb::none}];
    taught += seconds;
    if (isLongChore(shown_.chore) && taught > lessonSeconds && secondsStill_ < puzzledSeconds) {
        secondsShown_ = shortestPromptSeconds; // What follows need not wait for a prompt that is not there.
        return {};
    }
    return wordsFor(shown_, names);
}

} // namespace roulis
