// SDL's own virtual gamepad, which comes and goes as a real one does.
#pragma once

#include "core/math/vec.h"

#include <SDL2/SDL_gamecontroller.h>

namespace roulis {

class VirtualPad {
public:
    VirtualPad();
    ~VirtualPad();

    void push(Vec2 stick);
    void pushRightStick(double across);
    void set(SDL_GameControllerButton button, bool down);
    void press(SDL_GameControllerButton button);

private:
    int index_;
    SDL_Joystick* joystick_;
};

} // namespace roulis
