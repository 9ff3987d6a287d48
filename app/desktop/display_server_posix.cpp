// X11 and Wayland, which number keys and describe layouts in the same way.
#include "app/desktop/display_server.h"

#ifdef ROULIS_X11_AND_WAYLAND

#include <QFile>
#include <QGuiApplication>

#include <wayland-client.h>
#include <xcb/xcb.h>
#include <xkbcommon/xkbcommon-x11.h>

#include <array>
#include <memory>
#include <string_view>

namespace roulis {
namespace {

template <class Thing>
std::unique_ptr<Thing, void (*)(Thing*)> owned(Thing* thing, void (*release)(Thing*)) {
    return {thing, release};
}

/// Null unless the window is on X11.
xcb_connection_t* x11Connection() {
    const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    return x11 != nullptr ? x11->connection() : nullptr;
}

KeyLabels labelsOf(xkb_keymap* keymap, xkb_layout_index_t layout) {
    KeyLabels labels;
    for (xkb_keycode_t code = 0; code < 64; ++code) {
        const xkb_keysym_t* symbols = nullptr;
        const int place = placeOfScanCode(code);
        if (place == 0 || xkb_keymap_key_get_syms_by_level(keymap, code, layout, 0, &symbols) != 1)
            continue;
        std::array<char, 64> text{};
        if (xkb_keysym_to_utf8(*symbols, text.data(), text.size()) <= 0)
            xkb_keysym_get_name(*symbols, text.data(), text.size());
        labels[place] = QString::fromUtf8(text.data()).remove("dead_");
    }
    return labels;
}

std::vector<KeyLabels> x11Layouts(xkb_context* context, xcb_connection_t* connection) {
    const std::int32_t device = xkb_x11_get_core_keyboard_device_id(connection);
    if (device < 0)
        return {};
    const auto keymap =
        owned(xkb_x11_keymap_new_from_device(context, connection, device, XKB_KEYMAP_COMPILE_NO_FLAGS),
              xkb_keymap_unref);
    const auto state = owned(
        keymap ? xkb_x11_state_new_from_device(keymap.get(), connection, device) : nullptr, xkb_state_unref);
    if (!state)
        return {};
    return {labelsOf(keymap.get(), xkb_state_serialize_layout(state.get(), XKB_STATE_LAYOUT_EFFECTIVE))};
}

/// A compositor sends it to any client that asks for the keyboard. Qt 6.4 does not share its own connection.
QByteArray waylandKeymap() {
    const auto display = owned(wl_display_connect(nullptr), wl_display_disconnect);
    if (!display)
        return {};
    constexpr auto ignore = [](auto... /*arguments*/) {};

    auto seat = owned<wl_seat>(nullptr, wl_seat_destroy);
    const wl_registry_listener findSeat{
        [](void* found, wl_registry* registry, std::uint32_t name, const char* kind,
           std::uint32_t /*version*/) {
            if (auto& first = *static_cast<decltype(seat)*>(found);
                !first && std::string_view(kind) == wl_seat_interface.name)
                first.reset(static_cast<wl_seat*>(wl_registry_bind(registry, name, &wl_seat_interface, 1)));
        },
        ignore};
    const auto registry = owned(wl_display_get_registry(display.get()), wl_registry_destroy);
    wl_registry_add_listener(registry.get(), &findSeat, &seat);
    wl_display_roundtrip(display.get());
    if (!seat)
        return {};

    std::uint32_t devices = 0;
    const wl_seat_listener noteDevices{
        [](void* noted, wl_seat* /*seat*/, std::uint32_t has) { *static_cast<std::uint32_t*>(noted) = has; },
        ignore};
    wl_seat_add_listener(seat.get(), &noteDevices, &devices);
    wl_display_roundtrip(display.get());
    if ((devices & WL_SEAT_CAPABILITY_KEYBOARD) == 0)
        return {};

    QByteArray text;
    const wl_keyboard_listener readKeymap{
        [](void* read, wl_keyboard* /*keyboard*/, std::uint32_t /*format*/, std::int32_t descriptor,
           std::uint32_t size) {
            QFile file;
            if (!file.open(descriptor, QIODevice::ReadOnly, QFile::AutoCloseHandle))
                return;
            if (const uchar* bytes = file.map(0, size))
                *static_cast<QByteArray*>(read) = QByteArray(reinterpret_cast<const char*>(bytes), size);
        },
        ignore,
        ignore,
        ignore,
        ignore,
        ignore};
    const auto keyboard = owned(wl_seat_get_keyboard(seat.get()), wl_keyboard_destroy);
    wl_keyboard_add_listener(keyboard.get(), &readKeymap, &text);
    wl_display_roundtrip(display.get());
    return text;
}

/// Only the connection that has the focus is told which is in use.
std::vector<KeyLabels> waylandLayouts(xkb_context* context) {
    const QByteArray text = waylandKeymap();
    if (text.isEmpty())
        return {};
    const auto keymap = owned(xkb_keymap_new_from_string(context, text.constData(), XKB_KEYMAP_FORMAT_TEXT_V1,
                                                         XKB_KEYMAP_COMPILE_NO_FLAGS),
                              xkb_keymap_unref);
    std::vector<KeyLabels> layouts;
    for (xkb_layout_index_t layout = 0; keymap && layout < xkb_keymap_num_layouts(keymap.get()); ++layout)
        layouts.push_back(labelsOf(keymap.get(), layout));
    return layouts;
}

} // namespace

int placeOfScanCode(quint32 scanCode) {
    constexpr quint32 firstCode = 10;
    constexpr std::string_view places = "1234567890-=  QWERTYUIOP[]  ASDFGHJKL;'` \\ZXCVBNM,./";
    const quint32 at = scanCode - firstCode;
    return at < places.size() && places[at] != ' ' ? places[at] : 0;
}

std::vector<KeyLabels> keyboardLayouts() {
    const auto context = owned(xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES), xkb_context_unref);
    if (!context)
        return {};
    if (xcb_connection_t* connection = x11Connection())
        return x11Layouts(context.get(), connection);
    return QGuiApplication::platformName().startsWith("wayland") ? waylandLayouts(context.get())
                                                                 : std::vector<KeyLabels>();
}

void resetScreenSaver() {
    if (xcb_connection_t* connection = x11Connection()) {
        xcb_force_screen_saver(connection, XCB_SCREEN_SAVER_RESET);
        xcb_flush(connection);
    }
}

} // namespace roulis

#endif
