#include "app/common/resize_watch.h"

#include <QResizeEvent>
#include <QWidget>

#include <utility>

namespace roulis {
namespace {

class ResizeWatch : public QObject {
public:
    ResizeWatch(QObject& owner, std::function<void(const QResizeEvent&)> follow)
        : QObject(&owner), follow_(std::move(follow)) {}

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Resize)
            follow_(*static_cast<QResizeEvent*>(event));
        return false;
    }

private:
    std::function<void(const QResizeEvent&)> follow_;
};

} // namespace

void watchSize(QWidget& widget, QObject& owner, std::function<void(const QResizeEvent&)> follow) {
    widget.installEventFilter(new ResizeWatch(owner, std::move(follow)));
}

} // namespace roulis
