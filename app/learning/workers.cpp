#include "app/learning/workers.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <exception>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

namespace roulis::learning {
namespace {

constexpr std::size_t cacheLineBytes = 64;
constexpr std::size_t piecesPerThread = 32;
/// Waking a thread takes a good part of a step, so each stays up for this long in case another follows.
constexpr std::chrono::microseconds vigil{200};

} // namespace

class Workers::Shop {
public:
    explicit Shop(std::size_t threads) : shares_(threads) {}

    std::size_t threads() const { return shares_.size(); }

    void lead(std::size_t count, const Job& job) {
        job_ = &job;
        pieceSize_ = std::max<std::size_t>(count / (threads() * piecesPerThread), 1);
        for (std::size_t thread = 0; thread < threads(); ++thread) {
            shares_[thread].next = count * thread / threads();
            shares_[thread].end = count * (thread + 1) / threads();
        }
        isOpen_ = true;
        ring();
        work(0);
        isOpen_ = false;
        while (present_ != 0)
            std::this_thread::yield();
        if (hasFailed_.exchange(false))
            std::rethrow_exception(std::exchange(failure_, nullptr));
    }

    void serve(std::size_t thread) {
        for (std::uint32_t heard = 0; !isClosing_; heard = awaitRing(heard)) {
            if (!isOpen_)
                continue;
            ++present_;
            if (isOpen_) // The leader may have closed, and seen nobody present, since the first look.
                work(thread);
            --present_;
        }
    }

    void close() {
        isClosing_ = true;
        ring();
    }

private:
    struct alignas(cacheLineBytes) Share {
        std::atomic<std::size_t> next = 0;
        std::size_t end = 0;
    };

    void ring() {
        ++rings_;
        rings_.notify_all();
    }

    std::uint32_t awaitRing(std::uint32_t heard) const {
        const auto bedtime = std::chrono::steady_clock::now() + vigil;
        while (rings_ == heard && std::chrono::steady_clock::now() < bedtime)
            std::this_thread::yield();
        rings_.wait(heard);
        return rings_;
    }

    void work(std::size_t thread) {
        try {
            for (std::size_t turn = 0; turn < threads(); ++turn) {
                Share& share = shares_[(thread + turn) % threads()];
                for (std::size_t first = 0; (first = share.next.fetch_add(pieceSize_)) < share.end;)
                    (*job_)(first, std::min(first + pieceSize_, share.end));
            }
        } catch (...) {
            if (!hasFailed_.exchange(true))
                failure_ = std::current_exception();
        }
    }

    std::vector<Share> shares_;
    const Job* job_ = nullptr;
    std::size_t pieceSize_ = 1;
    std::exception_ptr failure_;
    alignas(cacheLineBytes) std::atomic<std::uint32_t> rings_ = 0;
    std::atomic<int> present_ = 0;
    std::atomic<bool> isOpen_ = false;
    std::atomic<bool> isClosing_ = false;
    std::atomic<bool> hasFailed_ = false;
};

Workers::Workers(std::size_t threads) : shop_(std::make_shared<Shop>(std::max<std::size_t>(threads, 1))) {
    try {
        for (std::size_t thread = 1; thread < threads; ++thread)
            std::thread([shop = shop_, thread] { shop->serve(thread); }).detach();
    } catch (const std::system_error&) {
        // The system allows no more, so those that did start take over the others' shares.
    }
}

Workers::~Workers() {
    shop_->close();
}

void Workers::run(std::size_t count, const Job& job) {
    if (shop_->threads() == 1 || count == 1)
        job(0, count);
    else
        shop_->lead(count, job);
}

} // namespace roulis::learning
