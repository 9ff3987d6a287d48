#include "app/common/style.h"

#include "app/common/icons.h"
#include "app/desktop/colour_scheme.h"

#include <QApplication>
#include <QProxyStyle>
#include <QSettings>
#include <QWidget>

#include <optional>
#include <utility>

namespace roulis {
namespace {

constexpr auto appearanceKey = "window/appearance";
constexpr auto darkProperty = "keptDark";

class StudioStyle : public QProxyStyle {
public:
    StudioStyle() : QProxyStyle("Fusion") {}

    using QProxyStyle::polish;
    /// Under a style sheet, a widget does not inherit its parent's palette.
    void polish(QWidget* widget) override {
        QProxyStyle::polish(widget);
        for (const QWidget* holder = widget; holder != nullptr; holder = holder->parentWidget())
            if (holder->property(darkProperty).toBool())
                return widget->setPalette(paletteFor(Brightness::dark));
    }

    /// Qt's own arrows to the buttons that do not fit are black, even on a dark bar.
    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option,
                       const QWidget* widget) const override {
        if (icon == SP_ToolBarHorizontalExtensionButton || icon == SP_ToolBarVerticalExtensionButton)
            return studioIcon(icon == SP_ToolBarVerticalExtensionButton ? "down" : "next");
        return QProxyStyle::standardIcon(icon, option, widget);
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* details) const override {
        if (hint == SH_Slider_AbsoluteSetButtons)
            return Qt::LeftButton;
        if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_ComboBox_Popup ||
            hint == SH_EtchDisabledText)
            return 0;
        return QProxyStyle::styleHint(hint, option, widget, details);
    }
};

struct Appearance {
    Q_DECLARE_TR_FUNCTIONS(Appearance)

public:
    std::optional<Brightness> brightness;
    bool systemPaletteIsLight = false;
};

Appearance& appearance() {
    static Appearance present;
    return present;
}

/// Empty for the desktop's.
QString chosenAppearance() {
    const QString key = QSettings().value(appearanceKey).toString();
    return key == "light" || key == "dark" ? key : QString();
}

void followAppearance() {
    const QString chosen = chosenAppearance();
    const bool isLight = chosen.isEmpty() ? desktopPrefersLight().value_or(appearance().systemPaletteIsLight)
                                          : chosen == "light";
    const Brightness brightness = isLight ? Brightness::light : Brightness::dark;
    if (std::exchange(appearance().brightness, brightness) == brightness)
        return;
    qApp->setStyleSheet({}); // Under a sheet, widgets would keep the old palette.
    QApplication::setPalette(paletteFor(brightness));
    qApp->setStyleSheet(styleSheetFor(brightness));
}

} // namespace

void applyStudioStyle(QApplication& application) {
    if (!appearance().brightness)
        appearance().systemPaletteIsLight = QApplication::palette().window().color().lightnessF() > 0.5F;
    QApplication::setStyle(new StudioStyle);
    QApplication::setWindowIcon(gameIcon("roulis"));
    QApplication::setDesktopFileName(
        "org.roulis.Roulis"); // Wayland's name for the window, by which it finds the icon.
    followAppearance();
    watchColourScheme(application, followAppearance);
}

void keepDark(QWidget& widget, const QString& moreStyle) {
    widget.setProperty(darkProperty, true);
    widget.setStyleSheet(styleSheetFor(Brightness::dark) + moreStyle);
}

Brightness studioBrightness() {
    return appearance().brightness.value_or(Brightness::dark);
}

Preference appearancePreference() {
    return {"appearance",
            Appearance::tr("Appearan&ce"),
            {{QString(), Appearance::tr("Same as the &System")},
             {"light", Appearance::tr("&Light")},
             {"dark", Appearance::tr("&Dark")}},
            chosenAppearance,
            [](const QString& key) {
                QSettings().setValue(appearanceKey, key);
                followAppearance();
            }};
}

} // namespace roulis
