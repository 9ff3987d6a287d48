// The strip above the board that says what the pointer does now, offers the commands that go with it, and
// carries notices.
#pragma once

#include <QFrame>
#include <QTimer>

class QLabel;
class QToolBar;

namespace roulis {

class HintBar : public QFrame {
    Q_OBJECT

public:
    explicit HintBar(QWidget* parent = nullptr);

    void setHint(const QString& hint, const QList<QAction*>& actions);

    /// Stands in for the hint until it has been there long enough to read.
    void notify(const QString& message, const QString& icon);
    void clearNotice();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// The buttons give up their names when the hint needs the room.
    void shareWidth();
    void showText(const QString& text, const char* role);

    QString hint_;
    QLabel* icon_;
    QLabel* text_;
    QToolBar* buttons_;
    QTimer noticeTimer_;
};

} // namespace roulis
