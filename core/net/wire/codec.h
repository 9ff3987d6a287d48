// How fields become bytes and back, for every set of messages. docs/protocol.md describes the encoding.
#pragma once

#include "core/net/wire/messages.h"
#include "core/net/wire/names.h"

#include <concepts>
#include <utility>

namespace roulis::wire {

constexpr std::size_t maxTextBytes = 1024;
constexpr std::size_t maxListLength = 32;

constexpr auto lastOf(RacerColour /*any*/) {
    return RacerColour::pink;
}
constexpr auto lastOf(RaceKind /*any*/) {
    return RaceKind::regatta;
}
constexpr auto lastOf(Refusal::Cause /*any*/) {
    return Refusal::Cause::closing;
}
constexpr auto lastOf(Notice::Kind /*any*/) {
    return Notice::Kind::raceStopped;
}

template <class T>
concept Record = requires(T& record) { T::fields(record); };
/// It has a layout of its own.
template <class T>
concept SelfCoded = requires { T::isSelfCoded; };
template <class T>
concept Enumeration = std::is_enum_v<T>;

/// Between two letters.
inline std::string_view clipped(std::string_view text) {
    std::size_t size = std::min(text.size(), maxTextBytes);
    while (size > 0 && size < text.size() && (text[size] & 0xC0) == 0x80)
        --size;
    return text.substr(0, size);
}

/// 0, -1, 1, -2, … become 0, 1, 2, 3, …
inline std::uint64_t zigzag(std::int64_t number) {
    return number < 0 ? 2 * static_cast<std::uint64_t>(-number) - 1 : 2 * static_cast<std::uint64_t>(number);
}

inline std::int64_t unzigzag(std::uint64_t code) {
    return code % 2 == 0 ? static_cast<std::int64_t>(code / 2) : -static_cast<std::int64_t>(code / 2) - 1;
}

inline Tilt wrapped(std::int64_t x, std::int64_t y) {
    return {static_cast<std::int16_t>(x), static_cast<std::int16_t>(y)};
}

/// A hand moves smoothly, so each tilt is sent as its small difference from this guess.
inline Tilt extrapolate(std::span<const Input> earlier) {
    if (earlier.size() < 2)
        return earlier.empty() ? Tilt{} : earlier.back().tilt;
    const Tilt last = earlier.back().tilt;
    const Tilt before = earlier[earlier.size() - 2].tilt;
    return wrapped(2 * last.x - before.x, 2 * last.y - before.y);
}

/// What an input holds besides its tilt. These seldom change, and are sent only when they do.
auto controlsOf(auto& input) {
    return std::tie(input.hop, input.rudder, input.sail);
}

class Writer {
public:
    std::string bytes;

    template <std::integral Whole>
    void put(Whole whole) {
        auto code = std::is_signed_v<Whole> ? zigzag(whole) : static_cast<std::uint64_t>(whole);
        for (; code >= 0x80; code >>= 7)
            bytes += static_cast<char>(code | 0x80);
        bytes += static_cast<char>(code);
    }
    void put(Enumeration auto value) { put(static_cast<std::uint8_t>(value)); }
    void put(const Secret& secret) { bytes.append(secret.begin(), secret.end()); }
    void put(const std::string& text) { putRaw(clipped(text)); }
    void put(const std::vector<char>& raw) { putRaw({raw.data(), raw.size()}); }

    template <class T>
    void put(const std::optional<T>& value) {
        put(value.has_value());
        if (value)
            put(*value);
    }

    template <class T>
    void put(const std::vector<T>& list) {
        put(list.size());
        for (const T& element : list)
            put(element);
    }

    template <class... Fields>
    void put(const std::tuple<Fields&...>& fields) {
        std::apply([&](const Fields&... field) { (put(field), ...); }, fields);
    }

    template <Record T>
    void put(const T& record) {
        put(T::fields(record));
    }

    template <SelfCoded T>
    void put(const T& value) {
        write(*this, value);
    }

    void put(const InputRun& run) {
        put(run.size());
        Input last;
        for (std::size_t at = 0; at < run.size(); last = run[at++]) {
            const Tilt guess = extrapolate(std::span(run).first(at));
            const Tilt error = wrapped(run[at].tilt.x - guess.x, run[at].tilt.y - guess.y);
            const bool changed = controlsOf(run[at]) != controlsOf(last);
            put(zigzag(error.x) * 2 + (changed ? 1 : 0));
            put(error.y);
            if (changed)
                put(controlsOf(run[at]));
        }
    }

private:
    void putRaw(std::string_view raw) {
        put(raw.size());
        bytes += raw;
    }
};

/// After the first fault it reads only zeros, so every loop ends and no caller need check.
class Reader {
public:
    explicit Reader(std::string_view packet) : left_(packet) {}

    Result<void> finish() const {
        if (fault_.empty() && left_.empty())
            return {};
        return fail("packet.malformed"_id, "malformed message: {}",
                    term(fault_.empty() ? "there is more after its end" : fault_));
    }

    template <std::integral Whole>
    void get(Whole& whole) {
        constexpr auto most = std::numeric_limits<Whole>::max();
        if constexpr (std::is_signed_v<Whole>)
            whole = static_cast<Whole>(unzigzag(number(zigzag(most) + 1)));
        else
            whole = static_cast<Whole>(number(most));
    }

    template <Enumeration Enum>
    void get(Enum& value) {
        value = static_cast<Enum>(number(static_cast<std::uint64_t>(lastOf(Enum{}))));
    }

    void get(Secret& secret) { std::ranges::copy(take(secret.size()), secret.begin()); }
    void get(std::string& text) { text = clipped(plainText(take(number(maxTextBytes)))); }

    void get(std::vector<char>& raw) {
        const std::string_view bytes = take(number(levelPartBytes));
        raw.assign(bytes.begin(), bytes.end());
    }

    template <class T>
    void get(std::optional<T>& value) {
        if (number(1) == 1)
            get(value.emplace());
    }

    template <class T>
    void get(std::vector<T>& list) {
        list.resize(number(maxListLength));
        for (T& element : list)
            get(element);
    }

    template <class... Fields>
    void get(const std::tuple<Fields&...>& fields) {
        std::apply([&](Fields&... field) { (get(field), ...); }, fields);
    }

    template <Record T>
    void get(T& record) {
        get(T::fields(record));
    }

    template <SelfCoded T>
    void get(T& value) {
        read(*this, value);
    }

    void get(InputRun& run) {
        run.resize(number(maxTicksAhead));
        Input input;
        for (std::size_t at = 0; at < run.size(); run[at++] = input) {
            const Tilt guess = extrapolate(std::span(run).first(at));
            const std::uint64_t first = number(2 * UINT16_MAX + 1);
            input.tilt = wrapped(guess.x + unzigzag(first / 2), guess.y + unzigzag(number(UINT16_MAX)));
            if (first % 2 == 1)
                get(controlsOf(input));
        }
    }

    std::uint64_t number(std::uint64_t most) {
        std::uint64_t code = 0;
        for (int shift = 0; shift < (most == UINT64_MAX ? 64 : 35); shift += 7) {
            const std::string_view byte = take(1);
            if (byte.empty())
                return 0;
            code |= static_cast<std::uint64_t>(byte[0] & 0x7F) << shift;
            if ((byte[0] & 0x80) == 0 && code <= most)
                return code;
            if (code > most)
                break;
        }
        refuse("a number or a length is out of range");
        return 0;
    }

private:
    void refuse(std::string_view cause) {
        fault_ = fault_.empty() ? cause : fault_;
        left_ = {};
    }

    std::string_view take(std::size_t count) {
        if (count > left_.size()) {
            refuse("it is cut short");
            return {};
        }
        return std::exchange(left_, left_.substr(count)).substr(0, count);
    }

    std::string_view left_;
    std::string_view fault_;
};

template <class AnyMessage, std::size_t... places>
std::optional<AnyMessage> blankMessage(std::size_t place, std::index_sequence<places...> /*all*/) {
    std::optional<AnyMessage> message;
    ((place == places ? void(message.emplace(std::in_place_index<places>)) : void()), ...);
    return message;
}

/// The first byte is `firstKind`, plus the message's place in its variant.
template <class AnyMessage>
std::string encodeFrom(std::size_t firstKind, const AnyMessage& message) {
    Writer writer;
    writer.put(firstKind + message.index());
    std::visit([&](const auto& body) { writer.put(body); }, message);
    return std::move(writer.bytes);
}

template <class AnyMessage>
Result<AnyMessage> decodeFrom(std::size_t firstKind, std::string_view packet) {
    if (packet.empty() || packet.size() > maxMessageBytes)
        return fail("packet.size"_id, "malformed message: it has {} bytes, and may have from 1 to {}",
                    packet.size(), maxMessageBytes);
    const auto kind = static_cast<std::uint8_t>(packet[0]);
    std::optional<AnyMessage> message = blankMessage<AnyMessage>(
        kind - firstKind, std::make_index_sequence<std::variant_size_v<AnyMessage>>());
    if (!message)
        return fail("packet.kind"_id, "malformed message: there is no kind {}", kind);
    Reader reader(packet.substr(1));
    std::visit([&](auto& body) { reader.get(body); }, *message);
    if (const Result<void> read = reader.finish(); !read)
        return read.failure();
    return std::move(*message);
}

} // namespace roulis::wire
