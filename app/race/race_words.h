// What the protocol's values are called on screen, and how they look.
#pragma once

#include "core/net/wire/messages.h"
#include "render/frame.h"

#include <QColor>

namespace roulis {

QColor racerPaint(RacerColour colour);
Colour marblePaint(RacerColour colour);
QString colourLabel(RacerColour colour);

QString kindLabel(RaceKind kind);
QString kindRules(RaceKind kind);
/// Its title, or its size if it has none.
QString trackLabel(const Level& level);

QString noticeText(const Notice& notice);
QString refusalHeadline(Refusal::Cause cause);

} // namespace roulis
