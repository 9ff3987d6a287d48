// These results have gained members since 0.1.0. A structured binding, as in `auto [level, proof] = *daily`,
// still takes just those that they had. Every forwarding header includes this one.
#pragma once

#include <tuple>
#include <type_traits>

namespace roulis {

struct Problem;
struct Proof;
struct ProvenLevel;
struct Replay;
struct RaceReplay;

template <class Whole>
constexpr std::size_t releasedMemberCount = 0;
template <>
inline constexpr std::size_t releasedMemberCount<Problem> = 3;
template <>
inline constexpr std::size_t releasedMemberCount<Proof> = 5;
template <>
inline constexpr std::size_t releasedMemberCount<ProvenLevel> = 2;
template <>
inline constexpr std::size_t releasedMemberCount<Replay> = 5;
template <>
inline constexpr std::size_t releasedMemberCount<RaceReplay> = 4;

template <class Whole>
concept BindsAsReleased = releasedMemberCount<std::remove_cvref_t<Whole>> > 0;

template <class Whole>
auto releasedMembers(Whole& whole) {
    using Plain = std::remove_const_t<Whole>;
    if constexpr (std::is_same_v<Plain, Problem>)
        return std::tie(whole.severity, whole.message, whole.place);
    else if constexpr (std::is_same_v<Plain, Proof>)
        return std::tie(whole.verdict, whole.message, whole.place, whole.inputs, whole.byDesigner);
    else if constexpr (std::is_same_v<Plain, ProvenLevel>)
        return std::tie(whole.level, whole.proof);
    else if constexpr (std::is_same_v<Plain, Replay>)
        return std::tie(whole.level, whole.inputs, whole.marks, whole.hashes, whole.cutShort);
    else
        return std::tie(whole.level, whole.kind, whole.racers, whole.hashes);
}

template <std::size_t place, BindsAsReleased Whole>
decltype(auto) get(Whole&& whole) {
    if constexpr (std::is_lvalue_reference_v<Whole>)
        return std::get<place>(releasedMembers(whole));
    else
        return std::move(std::get<place>(releasedMembers(whole)));
}

} // namespace roulis

template <roulis::BindsAsReleased Whole>
    requires std::is_same_v<Whole, std::remove_cv_t<Whole>>
struct std::tuple_size<Whole> : std::integral_constant<std::size_t, roulis::releasedMemberCount<Whole>> {};

template <std::size_t place, roulis::BindsAsReleased Whole>
    requires std::is_same_v<Whole, std::remove_cv_t<Whole>>
struct std::tuple_element<place, Whole> {
    using type = std::remove_reference_t<decltype(roulis::get<place>(std::declval<Whole&>()))>;
};
