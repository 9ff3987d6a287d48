// Everything written over the board during a run or a replay. The mouse passes through it.
#pragma once

#include "app/common/make_way.h"
#include "app/play/feel/callouts.h"
#include "app/play/run/gauges.h"
#include "core/game/records/medals.h"

#include <QTimer>

class QBoxLayout;
class QLabel;

namespace roulis {

class Hud : public QWidget {
    Q_OBJECT

public:
    explicit Hud(QWidget* over);

    void setHeading(const QString& caption, const QString& title);
    /// In the heading's card.
    void addUnderHeading(QWidget* part);
    /// Under the heading's card.
    void addPanel(QWidget* panel);
    void setMedals(const MedalTimes& medals) { medals_ = medals; }
    /// Lines under the time, such as the best so far.
    void setNotes(const QStringList& notes);
    /// These two take an empty text for none.
    void setBanner(const QString& text);
    void setHint(const QString& text);
    void setKeys(const QString& text);
    void showKeys(bool shown);
    void showTimeLeft(bool shown);
    /// For a screen on which time does not count.
    void hideClock();
    /// A few words under the clock, which go away by themselves.
    void announce(const QString& text);
    /// The same at the marble.
    Callouts& callouts() { return *callouts_; }

    /// Hides the whole display for as long as the card reaches in among the panels at the sides.
    void giveWayTo(const QRect& card);
    /// While it is, whatever else stands in the screen's corners should hide too.
    bool isCrowdedOut() const { return crowdedOut_; }

    /// What the panels that stay in their corners cover.
    QRegion panels() const;
    QRect hintArea() const;
    /// On each frame. The banner and the hint move off the marble, the goals and whatever else is `taken`. A
    /// panel fades while it covers the marble or a goal.
    void makeWay(const QRect& marble, const QRegion& goals, const QRegion& taken,
                 const Backdrop& backdrop = {});

    /// On each frame. `earlierTicks` were on the clock before this run, in a run through a whole pack.
    void follow(const World& world, std::optional<std::int64_t> earlierTicks = {});
    /// The same for a race with no marble in it.
    void follow(std::int64_t tick, std::int64_t limitTicks);
    /// After each step, to call out what happened in it.
    void react(const World& world);
    void reactUnderSail(const World& world, std::size_t seat);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QString targetText(std::int64_t tick) const;
    void placeHint();
    void placeBanner();

    QBoxLayout* left_ = nullptr;
    QBoxLayout* heading_ = nullptr;
    QLabel* caption_;
    QLabel* title_;
    QLabel* time_;
    QLabel* target_;
    QLabel* notes_;
    QLabel* news_;
    QLabel* hint_;
    QLabel* keys_;
    ClockGauge* clock_ = new ClockGauge;
    EffectGauge* effects_ = new EffectGauge;
    Banner* banner_ = new Banner;
    Callouts* callouts_ = new Callouts(this);
    QList<QWidget*> panels_;
    QRect marble_;
    QRegion keptClear_; ///< Apart from the marble.
    Backdrop backdrop_;
    QTimer newsTimer_;
    MedalTimes medals_;
    bool crowdedOut_ = false;
};

} // namespace roulis
