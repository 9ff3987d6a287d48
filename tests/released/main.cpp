// Compiles and links a use of every name in every released header, so a program written against a release
// still builds. Each release has a list, and each list's headers come in an order in which no later one is
// needed.
#include <algorithm>
#include <cstdio>
#include <initializer_list>
#include <type_traits>
#include <utility>

namespace roulis {}
using namespace roulis;

namespace {

int namesUsed = 0;
/// Storing a function's address here makes the linker look for all that it calls.
const void* volatile kept = nullptr;

template <class Return, class... Arguments, class Call>
int keep(std::type_identity<Return(Arguments...)> /*signature*/, Call /*call*/) {
    kept = reinterpret_cast<const void*>(+[](Arguments... arguments) -> Return {
        if constexpr (std::is_void_v<Return>)
            Call{}(static_cast<Arguments&&>(arguments)...);
        else
            return Call{}(static_cast<Arguments&&>(arguments)...);
    });
    return ++namesUsed;
}

template <class Made, class... Arguments>
int keepConstructor(std::type_identity<Made(Arguments...)> /*signature*/) {
    kept = reinterpret_cast<const void*>(+[](Arguments... arguments) {
        [[maybe_unused]] const auto made = Made(static_cast<Arguments&&>(arguments)...);
    });
    return ++namesUsed;
}

/// Members that were added come after these, so that a list of values still fills the same ones.
template <class Whole, class... Members>
constexpr bool takesInOrder(Members Whole::*... /*members*/) {
    return requires { Whole{std::declval<Members>()...}; };
}

template <class Enumeration>
constexpr bool countsFromZero(std::initializer_list<Enumeration> values) {
    return std::ranges::all_of(
        values, [next = 0](Enumeration value) mutable { return static_cast<int>(value) == next++; });
}

} // namespace

#define JOIN(a, b) a##b
#define ON_LINE(line) JOIN(use, line)
#define USE [[maybe_unused]] const int ON_LINE(__LINE__) =

#define TYPE(name) static_assert(sizeof(name) > 0);
#define TEMPLATE(name)                                                                                       \
    namespace templates {                                                                                    \
    using roulis::name;                                                                                      \
    }
#define VALUE(name) USE(kept = &name, ++namesUsed);
#define FIELD(whole, name, ...) static_assert(std::is_same_v<decltype(whole::name), __VA_ARGS__>);
#define AGGREGATE(whole, ...) static_assert(takesInOrder(__VA_ARGS__));
#define ENUMERATION(name, ...)                                                                               \
    static_assert([] {                                                                                       \
        using enum name;                                                                                     \
        return countsFromZero({__VA_ARGS__});                                                                \
    }());
#define CONSTRUCTOR(...) USE keepConstructor(std::type_identity<__VA_ARGS__>());
#define FUNCTION(name, ...)                                                                                  \
    USE keep(std::type_identity<__VA_ARGS__>(), [](auto&&... all) -> decltype(auto) {                        \
        return roulis::name(static_cast<decltype(all)>(all)...);                                             \
    });
#define METHOD(name, ...)                                                                                    \
    USE keep(std::type_identity<__VA_ARGS__>(), [](auto& self, auto&&... all) -> decltype(auto) {            \
        return self.name(static_cast<decltype(all)>(all)...);                                                \
    });

#include "tests/released/0.1.0.inc"

int main() {
    std::printf("%d released functions and values compile and link\n", namesUsed);
}
