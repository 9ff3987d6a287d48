// A few words that appear at the marble, such as "+5 s", and soon go.
#pragma once

#include <QWidget>

namespace roulis {

class Callouts : public QWidget {
public:
    explicit Callouts(QWidget* over);

    void add(const QString& text, const QColor& colour);
    void clear();
    /// On each frame. With `rising`, the words drift upwards as they fade.
    void follow(const QRect& marble, double seconds, bool rising);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Line {
        QString text;
        QColor colour;
        double ageSeconds = 0;
    };

    QList<Line> lines_; ///< The newest first.
    bool rising_ = true;
};

} // namespace roulis
