#include "app/common/style.h"

#include <QApplication>
#include <QFile>
#include <QPalette>
#include <QProxyStyle>

namespace roulis {
namespace {

class StudioStyle : public QProxyStyle {
public:
    StudioStyle() : QProxyStyle("Fusion") {}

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

QPalette studioPalette() {
    QPalette palette(colours::button, colours::window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colours::text);
        palette.setColor(QPalette::Disabled, role, colours::quietText.darker(140));
    }
    palette.setColor(QPalette::Base, colours::field);
    palette.setColor(QPalette::AlternateBase, colours::window);
    palette.setColor(QPalette::ToolTipBase, colours::field);
    palette.setColor(QPalette::PlaceholderText, colours::quietText);
    palette.setColor(QPalette::Highlight, colours::accent);
    palette.setColor(QPalette::HighlightedText, colours::field);
    palette.setColor(QPalette::Link, colours::accent);
    return palette;
}

} // namespace

void applyStudioStyle(QApplication& application) {
    QApplication::setStyle(new StudioStyle);
    QApplication::setPalette(studioPalette());
    QApplication::setWindowIcon(studioIcon("roulis"));
    QFile sheet(":/studio.qss");
    if (sheet.open(QIODevice::ReadOnly))
        application.setStyleSheet(QString::fromUtf8(sheet.readAll()));
}

QIcon studioIcon(const QString& name) {
    return QIcon(":/icons/" + name + ".svg");
}

} // namespace roulis
