// Racers, one to a row: the lobby's line-up, the live standings and the results.
#pragma once

#include "core/net/wire/messages.h"

#include <QWidget>

namespace roulis {

struct RacerRow {
    int place = 0; ///< 0 for none.
    RacerColour colour{};
    QString name;
    QString remark; ///< After the name, such as "you".
    QString status; ///< At the right.
    bool isGood = false;
    bool isMarked = false;
    bool isAbsent = false;          ///< The row fades, and its status stands out.
    std::optional<int> percentDone; ///< A bar under the name.

    bool operator==(const RacerRow&) const = default;
};

class RacerList : public QWidget {
public:
    /// With a plate, it can float over the board by itself.
    RacerList(const char* name, bool hasPlate);

    /// With `places`, it shows the spare ones as empty, and folds into two columns where one does not fit.
    void setRows(std::vector<RacerRow> rows, std::size_t places = 0);
    const std::vector<RacerRow>& rows() const { return rows_; }
    /// Where it is given less, the rows close up.
    QSize sizeHint() const override { return {0, maximumHeight()}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int padding() const { return hasPlate_ ? 6 : 0; }
    QRectF areaOf(int place) const;

    bool hasPlate_;
    std::vector<RacerRow> rows_;
    int places_ = 0;
    bool mayFold_ = false;
};

} // namespace roulis
