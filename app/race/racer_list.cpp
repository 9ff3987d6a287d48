#include "app/race/racer_list.h"

#include "app/common/style.h"
#include "app/play/widgets/score_art.h"
#include "app/race/race_words.h"

#include <QPainter>

namespace roulis {
namespace {

constexpr int rowHeight = 28;
constexpr int leastRowHeight = 20;
constexpr int gap = 8;
constexpr double discRadius = 7;

/// Writes at the left of `line`, and takes what it used out of it.
void write(QPainter& painter, QRectF& line, const QString& text, const QFont& font, const QColor& colour) {
    const QFontMetricsF metrics(font);
    const QString shown = metrics.elidedText(text, Qt::ElideRight, line.width());
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(line, Qt::AlignVCenter | Qt::AlignLeft | Qt::AlignAbsolute | Qt::TextSingleLine, shown);
    line.setLeft(std::min(line.left() + metrics.horizontalAdvance(shown) + gap, line.right()));
}

void paintRow(QPainter& painter, const QRectF& area, const RacerRow& row) {
    painter.setPen(Qt::NoPen);
    if (row.isMarked) {
        painter.setBrush(QColor(255, 255, 255, 30));
        painter.drawRoundedRect(area, 7, 7);
    }
    QRectF line = area.adjusted(gap, 0, -gap, 0);
    if (row.place > 0) {
        QRectF number = line;
        write(painter, number, QString::number(row.place), gameFont(14, QFont::Bold), colours::quietText);
        line.adjust(17, 0, 0, 0);
    }
    QColor paint = racerPaint(row.colour);
    paint.setAlpha(row.isAbsent ? 80 : 255);
    painter.setPen(Qt::NoPen);
    painter.setBrush(paint);
    painter.drawEllipse(QPointF(line.left() + discRadius, line.center().y()), discRadius, discRadius);
    line.adjust(2 * discRadius + gap, 0, 0, 0);
    if (row.percentDone)
        painter.drawRect(QRectF(line.left(), line.bottom() - 4, line.width() * *row.percentDone / 100, 2));

    const QFont statusFont = gameFont(14, row.isGood || row.isAbsent ? QFont::Bold : QFont::Normal);
    painter.setFont(statusFont);
    const QColor usual = row.isGood ? colours::good : colours::quietText;
    painter.setPen(row.isAbsent ? colours::danger : usual);
    painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, row.status);
    line.adjust(0, 0, -QFontMetricsF(statusFont).horizontalAdvance(row.status) - gap, 0);

    // A long name gives way to its remark, so that nobody can hide that they are a bot.
    const double remarkWidth = QFontMetricsF(gameFont(12)).horizontalAdvance(row.remark) + gap;
    QRectF name = line.adjusted(0, 0, row.remark.isEmpty() ? 0 : -remarkWidth, 0);
    write(painter, name, row.name, gameFont(15, QFont::Bold),
          row.isAbsent ? colours::quietText : colours::text);
    line.setLeft(std::min(name.left() + (name.isEmpty() ? gap - 1 : 0), line.right()));
    write(painter, line, row.remark, gameFont(12), colours::quietText);
}

} // namespace

RacerList::RacerList(const char* name, bool hasPlate) : hasPlate_(hasPlate) {
    setObjectName(name);
}

void RacerList::setRows(std::vector<RacerRow> rows, std::size_t places) {
    places_ = static_cast<int>(std::max(rows.size(), places));
    setMinimumHeight(places_ * leastRowHeight + 2 * padding());
    setMaximumHeight(places_ * rowHeight + 2 * padding());
    if (rows == rows_)
        return;
    rows_ = std::move(rows);
    QStringList lines;
    for (const RacerRow& row : rows_) {
        QStringList parts{row.place > 0 ? QString::number(row.place) : QString(), row.name, row.remark,
                          row.status};
        parts.removeAll(QString());
        lines += parts.join(", ");
    }
    setAccessibleName(lines.join('\n'));
    update();
}

void RacerList::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (hasPlate_) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(16, 14, 13, 205));
        painter.drawRoundedRect(rect(), 12, 12);
    }
    const int pitch = (height() - 2 * padding()) / std::max(places_, 1);
    QRectF area(padding(), padding(), width() - 2 * padding(), pitch);
    for (const RacerRow& row : rows_) {
        paintRow(painter, area, row);
        area.translate(0, pitch);
    }
    painter.setPen(QPen(colours::quietText.darker(170), 1.2));
    painter.setBrush(Qt::NoBrush);
    for (auto place = std::ssize(rows_); place < places_; ++place, area.translate(0, pitch))
        painter.drawEllipse(QPointF(area.left() + gap + discRadius, area.center().y()), discRadius - 1,
                            discRadius - 1);
}

} // namespace roulis
