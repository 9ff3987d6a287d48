#include "app/play/feel/callouts.h"

#include "app/common/style.h"
#include "app/play/widgets/score_art.h"

#include <QPainter>
#include <QPainterPath>

namespace roulis {
namespace {

constexpr double calloutSeconds = 1.4;
constexpr int mostCallouts = 3;
constexpr int calloutHeight = 24;
constexpr int calloutRise = 16;

QFont calloutFont() {
    return gameFont(19, QFont::Bold);
}

} // namespace

Callouts::Callouts(QWidget* over) : QWidget(over) {
    setObjectName("callouts");
    hide();
}

void Callouts::add(const QString& text, const QColor& colour) {
    lines_.prepend({text, colour});
    lines_.resize(std::min<qsizetype>(lines_.size(), mostCallouts));
    setAccessibleName(text);
}

void Callouts::clear() {
    lines_.clear();
    hide();
}

void Callouts::follow(const QRect& marble, double seconds, bool rising) {
    rising_ = rising;
    int widest = 0;
    for (Line& line : lines_) {
        line.ageSeconds += seconds;
        widest = std::max(widest, QFontMetrics(calloutFont()).horizontalAdvance(line.text) + 12);
    }
    lines_.removeIf([](const Line& line) { return line.ageSeconds > calloutSeconds; });
    setVisible(!lines_.isEmpty());
    if (lines_.isEmpty())
        return;
    const int tall = static_cast<int>(lines_.size()) * calloutHeight + calloutRise;
    const QSize room = parentWidget()->size();
    setGeometry(std::max(std::min(marble.center().x() - widest / 2, room.width() - widest), 0),
                std::min(marble.top() >= tall ? marble.top() - tall : std::max(marble.bottom() + 1, 0),
                         room.height() - tall),
                widest, tall);
    update();
}

void Callouts::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    double baseline = height() - 7;
    for (const Line& line : lines_) {
        const double share = line.ageSeconds / calloutSeconds;
        QPainterPath words;
        words.addText(0, baseline - (rising_ ? calloutRise * std::sqrt(share) : 0), calloutFont(), line.text);
        words.translate(width() / 2.0 - words.boundingRect().center().x(), 0);
        painter.setOpacity(std::min(4 * (1 - share), 1.0));
        painter.strokePath(words, QPen(colours::field, 5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.fillPath(words, line.colour);
        baseline -= calloutHeight;
    }
}

} // namespace roulis
