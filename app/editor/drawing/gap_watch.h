// The gaps between walls that the marble cannot pass, found in the background while a designer draws.
#pragma once

#include "app/editor/document.h"
#include "core/level/making/draft.h"

#include <QTimer>

namespace roulis {

class Glass;

class GapWatch : public QObject {
    Q_OBJECT

public:
    explicit GapWatch(Document& document);

    /// It costs nothing while it is off.
    void setOn(bool on);
    /// Looks at the level as a stroke that is under way would leave it, as soon as the pointer slows.
    /// `change` is called on this thread. Null goes back to the level as it is.
    void foresee(std::function<void(Draft&)> change);

    const std::vector<Segment>& gaps() const { return gaps_; }
    void paint(Glass& glass) const;

signals:
    void changed();

private:
    void look();

    Document& document_;
    bool on_ = false;
    std::function<void(Draft&)> change_;
    std::vector<Segment> gaps_;
    QTimer soon_;
    BackgroundJob job_;
};

} // namespace roulis
