#include "app/play/input/gamepad.h"

#include <SDL.h>

#include <array>

namespace roulis {
namespace {

using namespace std::chrono_literals;

constexpr auto whileConnected = 4ms;
constexpr auto whileWaiting = 250ms;

constexpr std::array<std::pair<SDL_GameControllerButton, PadButton>, 8> buttons{{
    {SDL_CONTROLLER_BUTTON_A, PadButton::accept},
    {SDL_CONTROLLER_BUTTON_B, PadButton::back},
    {SDL_CONTROLLER_BUTTON_X, PadButton::camera},
    {SDL_CONTROLLER_BUTTON_Y, PadButton::restart},
    {SDL_CONTROLLER_BUTTON_BACK, PadButton::restart},
    {SDL_CONTROLLER_BUTTON_START, PadButton::pause},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, PadButton::previous},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, PadButton::next},
}};

Vec2 pushOf(SDL_GameController* pad) {
    const auto down = [pad](SDL_GameControllerButton button) {
        return SDL_GameControllerGetButton(pad, button);
    };
    const Vec2 cross(down(SDL_CONTROLLER_BUTTON_DPAD_RIGHT) - down(SDL_CONTROLLER_BUTTON_DPAD_LEFT),
                     down(SDL_CONTROLLER_BUTTON_DPAD_UP) - down(SDL_CONTROLLER_BUTTON_DPAD_DOWN));
    const Vec2 stick(SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTX),
                     -SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTY));
    return limitLength(cross != Vec2(0) ? cross : stick / double{SDL_JOYSTICK_AXIS_MAX}, 1);
}

bool showsAHand(const SDL_Event& event) {
    return event.type == SDL_CONTROLLERBUTTONDOWN ||
           (event.type == SDL_CONTROLLERAXISMOTION &&
            std::abs(event.caxis.value) > SDL_JOYSTICK_AXIS_MAX / 4);
}

PadButton directionOf(Vec2 stick) {
    if (std::abs(stick.x) > std::abs(stick.y))
        return stick.x > 0 ? PadButton::right : PadButton::left;
    return stick.y > 0 ? PadButton::up : PadButton::down;
}

} // namespace

Gamepad::Gamepad(QObject* parent) : QObject(parent) {
    // The windows are Qt's, so SDL never sees one of them take the focus. Nor may it swallow Ctrl+C.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0)
        return;
    connect(&timer_, &QTimer::timeout, this, &Gamepad::poll);
    timer_.start(whileWaiting);
}

Gamepad::~Gamepad() {
    if (!timer_.isActive())
        return;
    for (const int pad : pads_)
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(pad));
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Gamepad::poll() {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_CONTROLLERDEVICEADDED)
            add(event.cdevice.which);
        if (event.type == SDL_CONTROLLERDEVICEREMOVED)
            remove(event.cdevice.which);
        if (showsAHand(event))
            emit handled();
        for (const auto& [physical, button] : buttons) {
            if (event.type == SDL_CONTROLLERBUTTONDOWN && event.cbutton.button == physical)
                emit pressed(button);
            if (event.type == SDL_CONTROLLERBUTTONUP && event.cbutton.button == physical)
                emit released(button);
        }
    }
    readStick();
}

void Gamepad::add(int deviceIndex) {
    const int instance = SDL_JoystickGetDeviceInstanceID(deviceIndex);
    if (std::ranges::count(pads_, instance) > 0)
        return;
    if (SDL_GameController* pad = SDL_GameControllerOpen(deviceIndex)) {
        pads_.push_back(instance);
        timer_.start(whileConnected);
        emit plugged(QString::fromUtf8(SDL_GameControllerName(pad)));
    }
}

void Gamepad::remove(int instance) {
    if (std::erase(pads_, instance) == 0)
        return;
    SDL_GameControllerClose(SDL_GameControllerFromInstanceID(instance));
    if (!isConnected())
        timer_.start(whileWaiting);
    emit unplugged();
}

Vec2 Gamepad::lookStick() const {
    Vec2 farthest{0};
    for (const int instance : pads_) {
        SDL_GameController* pad = SDL_GameControllerFromInstanceID(instance);
        const Vec2 push(SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_RIGHTX),
                        -SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_RIGHTY));
        if (length(push) > length(farthest))
            farthest = push;
    }
    return limitLength(farthest / double{SDL_JOYSTICK_AXIS_MAX}, 1);
}

void Gamepad::readStick() {
    Vec2 farthest{0};
    for (const int pad : pads_)
        if (const Vec2 push = pushOf(SDL_GameControllerFromInstanceID(pad)); length(push) > length(farthest))
            farthest = push;
    if (std::exchange(stick_, farthest) == farthest)
        return;
    emit stickMoved(stick_);
    // The stick must come most of the way back before it can flick again.
    const bool wasFlicked = std::exchange(flicked_, length(stick_) > (flicked_ ? 0.4 : 0.7));
    if (flicked_ && !wasFlicked)
        emit pressed(directionOf(stick_));
}

} // namespace roulis
