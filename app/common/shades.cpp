#include "app/common/shades.h"

#include "app/common/style.h"

#include <QFile>

#include <array>
#include <utility>

namespace roulis {

const Shades& shadesFor(Brightness brightness) {
    static const Shades dark{.window = colours::window,
                             .field = colours::field,
                             .groove = colours::field,
                             .tab = 0x1F1C1B,
                             .band = 0x302C29,
                             .button = colours::button,
                             .hover = 0x48433D,
                             .chosen = 0x54432A,
                             .line = 0x4A453F,
                             .outline = 0x7A736A,
                             .card = {26, 24, 23, 228},
                             .text = colours::text,
                             .quietText = colours::quietText,
                             .accentText = colours::accent,
                             .good = colours::good,
                             .danger = colours::danger};
    static const Shades light{.window = 0xF3EFE8,
                              .field = 0xFFFDFA,
                              .groove = 0xE0D9CD,
                              .tab = 0xE6E0D5,
                              .band = 0xF9F6F0,
                              .button = 0xFCFAF6,
                              .hover = 0xE9E2D6,
                              .chosen = 0xF8DFB0,
                              .line = 0xC9C1B4,
                              .outline = 0x8A8175,
                              .card = {243, 239, 232, 240},
                              .text = 0x2A2521,
                              .quietText = 0x625A50,
                              .accentText = 0x8F5000,
                              .good = 0x1F7433,
                              .danger = 0xB8301F};
    return brightness == Brightness::dark ? dark : light;
}

QPalette paletteFor(Brightness brightness) {
    const Shades& shades = shadesFor(brightness);
    QPalette palette(shades.button, shades.window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, shades.text);
        palette.setColor(QPalette::Disabled, role, shades.outline);
    }
    palette.setColor(QPalette::Base, shades.field);
    palette.setColor(QPalette::AlternateBase, shades.window);
    palette.setColor(QPalette::ToolTipBase, shades.field);
    palette.setColor(QPalette::PlaceholderText, shades.quietText);
    palette.setColor(QPalette::Highlight, colours::accent);
    palette.setColor(QPalette::HighlightedText, colours::field);
    palette.setColor(QPalette::Link, shades.accentText);
    return palette;
}

QString styleSheetFor(Brightness brightness) {
    constexpr std::array<std::pair<const char*, QColor Shades::*>, 14> names{
        {{"@window", &Shades::window},
         {"@field", &Shades::field},
         {"@groove", &Shades::groove},
         {"@tab", &Shades::tab},
         {"@band", &Shades::band},
         {"@button", &Shades::button},
         {"@hover", &Shades::hover},
         {"@chosen", &Shades::chosen},
         {"@line", &Shades::line},
         {"@outline", &Shades::outline},
         {"@card", &Shades::card},
         {"@text", &Shades::text},
         {"@quietText", &Shades::quietText},
         {"@accentText", &Shades::accentText}}};
    QFile file(":/studio.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    for (const auto& [name, shade] : names)
        sheet.replace(name, (shadesFor(brightness).*shade).name(QColor::HexArgb));
    return sheet;
}

QByteArray inkedForLight(QByteArray svg) {
    for (const auto ink : {&Shades::text, &Shades::accentText, &Shades::good, &Shades::danger})
        svg.replace((shadesFor(Brightness::dark).*ink).name().toUpper().toLatin1(),
                    (shadesFor(Brightness::light).*ink).name().toLatin1());
    return svg;
}

} // namespace roulis
