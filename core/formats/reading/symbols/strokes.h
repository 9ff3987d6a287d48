// Characters that draw lines.
#pragma once

#include "core/formats/reading/symbols/symbol_grid.h"

namespace roulis::textual {

constexpr unsigned northArm = 1;
constexpr unsigned eastArm = 2;
constexpr unsigned southArm = 4;
constexpr unsigned westArm = 8;
constexpr unsigned uprightArms = northArm | southArm;
constexpr unsigned levelArms = eastArm | westArm;

inline bool isBoxDrawing(Symbol symbol) {
    return symbol >= 0x2500 && symbol < 0x2580;
}

/// The directions in which its lines leave the middle of the character.
inline unsigned armsOf(Symbol symbol) {
    constexpr std::string_view boxArms = "AA55AA55AA556666CCCC3333999977777777DDDDDDDDEEEEEEEEBBBBBBBBFFFF"
                                         "FFFFFFFFFFFFAA55A5666CCC333999777DDDEEEBBBFFF6C9300081248124A5A5";
    if (isBoxDrawing(symbol)) {
        const char digit = boxArms[symbol - 0x2500];
        return digit <= '9' ? digit - '0' : digit - 'A' + 10;
    }
    return isAmong(symbol, U"|¦") ? uprightArms : isAmong(symbol, U"-_=–—‾¯") ? levelArms : 0;
}

inline bool isStroke(Symbol symbol) {
    return symbol == U'+' || armsOf(symbol) != 0;
}

} // namespace roulis::textual
