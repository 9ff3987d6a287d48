#include "app/viewport/quality_menu.h"

#include "app/common/qt_text.h"
#include "app/viewport/board_view.h"

#include <QSettings>

namespace roulis {
namespace {

constexpr auto qualityKey = "view/quality";

QString keyOf(QualityChoice choice) {
    return toQt(nameOf(choice));
}

} // namespace

QualityChoice savedQuality() {
    return parseQuality(QSettings().value(qualityKey).toString().toStdString()).value_or(std::nullopt);
}

Preference qualityPreference(BoardView& view) {
    return {"quality",
            BoardView::tr("&Quality"),
            {{keyOf(std::nullopt), BoardView::tr("&Automatic"),
              BoardView::tr("The best picture that keeps play smooth")},
             {keyOf(Tier::low), BoardView::tr("&Low"), BoardView::tr("For a machine with no graphics card")},
             {keyOf(Tier::medium), BoardView::tr("&Medium"),
              BoardView::tr("Moving shadows, reflections and coloured lights")},
             {keyOf(Tier::high), BoardView::tr("&High"),
              BoardView::tr("Adds bloom, smooth edges and living ripples")}},
            [&view] { return keyOf(view.qualityChoice()); },
            [&view](const QString& key) {
                QSettings().setValue(qualityKey, key);
                view.setQuality(savedQuality());
            }};
}

} // namespace roulis
