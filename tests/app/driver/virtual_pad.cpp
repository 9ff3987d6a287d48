#include "tests/app/driver/virtual_pad.h"

#include <QTest>

namespace roulis {
namespace {

/// Several waits, since on a busy machine one repaint may use up the whole of one.
void letItBeSeen() {
    for (int round = 0; round < 4; ++round)
        QTest::qWait(6);
}

} // namespace

VirtualPad::VirtualPad()
    : index_(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                       SDL_CONTROLLER_BUTTON_MAX, 0)),
      joystick_(SDL_JoystickOpen(index_)) {}

VirtualPad::~VirtualPad() {
    SDL_JoystickClose(joystick_);
    SDL_JoystickDetachVirtual(index_);
}

void VirtualPad::push(Vec2 stick) {
    SDL_JoystickSetVirtualAxis(joystick_, SDL_CONTROLLER_AXIS_LEFTX, static_cast<Sint16>(stick.x * 32767));
    SDL_JoystickSetVirtualAxis(joystick_, SDL_CONTROLLER_AXIS_LEFTY, static_cast<Sint16>(-stick.y * 32767));
    letItBeSeen();
}

void VirtualPad::pushRightStick(double across) {
    SDL_JoystickSetVirtualAxis(joystick_, SDL_CONTROLLER_AXIS_RIGHTX, static_cast<Sint16>(across * 32767));
    letItBeSeen();
}

void VirtualPad::set(SDL_GameControllerButton button, bool down) {
    SDL_JoystickSetVirtualButton(joystick_, button, down ? 1 : 0);
    letItBeSeen();
}

void VirtualPad::press(SDL_GameControllerButton button) {
    set(button, true);
    set(button, false);
}

} // namespace roulis
