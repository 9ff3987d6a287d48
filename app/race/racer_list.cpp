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

    // A long name gives up to half of its room to its remark, so that nobody can hide that they are a bot.
    const double remarkWidth =
        std::min(QFontMetricsF(gameFont(12)).horizontalAdvance(row.remark) + gap, line.width() / 2);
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
    mayFold_ = places > 0;
    setMinimumHeight((mayFold_ ? (places_ + 1) / 2 : places_) * leastRowHeight + 2 * padding());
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
    for (int place = 0; place < std::ssize(rows_); ++place)
        paintRow(painter, areaOf(place), rows_[place]);
    painter.setPen(QPen(colours::quietText.darker(170), 1.2));
    painter.setBrush(Qt::NoBrush);
    for (auto place = static_cast<int>(rows_.size()); place < places_; ++place) {
        const QRectF area = areaOf(place);
        painter.drawEllipse(QPointF(area.left() + gap + discRadius, area.center().y()), discRadius - 1,
                            discRadius - 1);
    }
}

QRectF RacerList::areaOf(int place) const {
    const QRect room = rect().adjusted(padding(), padding(), -padding(), -padding());
    const int columns = mayFold_ && room.height() < places_ * leastRowHeight ? 2 : 1;
    const int perColumn = (places_ + columns - 1) / columns;
    const QSize cell((room.width() + gap) / columns, std::min(room.height() / perColumn, rowHeight));
    return QRect(room.topLeft() + QPoint(place / perColumn * cell.width(), place % perColumn * cell.height()),
                 cell - QSize(gap, 0));
}

} // namespace roulis
