// Threads that stay, and share out a loop which is too short to start threads for.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>

namespace roulis::learning {

/// The caller works too, and waits only for those that have joined in. So a thread that is slow to wake costs
/// nothing, and the pool still works after fork(), which leaves it no threads.
class Workers {
public:
    using Job = std::function<void(std::size_t first, std::size_t end)>;

    /// The caller's thread is one of them.
    explicit Workers(std::size_t threads);
    ~Workers();
    Workers(const Workers&) = delete;
    Workers& operator=(const Workers&) = delete;

    /// Calls `job` on pieces that cover 0 to `count` once. Each thread starts on the same part every time,
    /// which keeps that in its cache, and then helps the others. What a piece throws is thrown from here.
    void run(std::size_t count, const Job& job);

private:
    class Shop;

    std::shared_ptr<Shop> shop_;
};

} // namespace roulis::learning
