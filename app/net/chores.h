// A thread for the server's slow work, so that no tick waits for it.
#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace roulis {

class Chores {
public:
    Chores();

    /// Chores are done in order.
    void add(std::function<void()> work, std::function<void()> done);
    /// Calls `done` for those that are, on this thread.
    void collect();
    /// The same, after waiting for them all.
    void finish();

private:
    struct Chore {
        std::function<void()> work;
        std::function<void()> done;
    };

    void work(const std::stop_token& stop);

    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::deque<Chore> waiting_; ///< The first may be in hand.
    std::vector<Chore> finished_;
    std::jthread thread_;
};

} // namespace roulis
