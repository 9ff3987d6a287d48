#include "app/net/chores.h"

#include <utility>

namespace roulis {

Chores::Chores() : thread_([this](const std::stop_token& stop) { work(stop); }) {}

void Chores::add(std::function<void()> work, std::function<void()> done) {
    const std::lock_guard lock(mutex_);
    waiting_.push_back({std::move(work), std::move(done)});
    changed_.notify_all();
}

void Chores::collect() {
    std::unique_lock lock(mutex_);
    const std::vector<Chore> finished = std::exchange(finished_, {});
    lock.unlock();
    for (const Chore& chore : finished)
        chore.done();
}

void Chores::finish() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return waiting_.empty(); });
    lock.unlock();
    collect();
}

void Chores::work(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (changed_.wait(lock, stop, [this] { return !waiting_.empty(); })) {
        Chore& chore = waiting_.front(); // Adding to a deque moves nothing.
        lock.unlock();
        chore.work();
        lock.lock();
        finished_.push_back(std::move(chore));
        waiting_.pop_front();
        changed_.notify_all();
    }
}

} // namespace roulis
