// Fingerprints of mazes and of simulation states. Fields go in one by one, so padding never counts.
// It detects accidents and differences between builds; it is not cryptographic.
#pragma once

#include "core/math/random.h"
#include "core/math/vec.h"

#include <bit>
#include <cstdint>
#include <string_view>
#include <type_traits>

namespace roulis {

class Hash {
public:
    template <class... Fields>
    Hash& add(const Fields&... fields) {
        (addField(fields), ...);
        return *this;
    }

    std::uint64_t value() const { return state_; }

private:
    template <class Whole>
        requires std::is_integral_v<Whole> || std::is_enum_v<Whole>
    void addField(Whole whole) {
        state_ = mixBits((state_ ^ static_cast<std::uint64_t>(whole)) + 0x9E3779B97F4A7C15);
    }
    /// Adding zero makes -0 and 0 alike, as they are in our files.
    void addField(double number) { addField(std::bit_cast<std::uint64_t>(number + 0.0)); }
    void addField(Vec2 v) { add(v.x, v.y); }
    void addField(Vec3 v) { add(v.x, v.y, v.z); }
    void addField(std::string_view text) {
        addField(text.size());
        for (const char byte : text)
            addField(static_cast<unsigned char>(byte));
    }

    std::uint64_t state_ = 0;
};

} // namespace roulis
