#include "app/play/menus/thumbnails.h"

#include "render/snapshot.h"

namespace roulis {

Thumbnails::Thumbnails() {
    timer_.setInterval(5);
    timer_.callOnTimeout([this] { drawNext(); });
}

Thumbnails::~Thumbnails() = default;

void Thumbnails::request(QWidget& widget, std::shared_ptr<const Level> level, QSize size,
                         std::function<void(QPixmap)> deliver) {
    std::erase_if(waiting_, [&](const Request& request) { return request.widget == &widget; });
    waiting_.push_back({&widget, std::move(level), size, std::move(deliver)});
    timer_.start();
}

void Thumbnails::drawNext() {
    // What has gone out of sight asks again when it is next painted, and takes no time from a run.
    std::erase_if(waiting_, [](const Request& request) {
        return !request.widget || request.widget->visibleRegion().isEmpty();
    });
    if (!snapshots_ && !waiting_.empty())
        if (auto made = Snapshots::create())
            snapshots_ = std::move(*made);
    if (!snapshots_ || waiting_.empty()) {
        timer_.stop();
        return;
    }
    const Request request = std::move(waiting_.front());
    waiting_.pop_front();
    request.deliver(QPixmap::fromImage(
        snapshots_->thumbnail(request.level, request.size * request.widget->devicePixelRatioF())));
}

} // namespace roulis
