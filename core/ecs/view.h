// A loop over the entities that have every one of several components.
#pragma once

#include "core/ecs/storage.h"

#include <tuple>

namespace roulis {

/// Walks the first storage in its order, so name the rarest component first. Adding or removing components
/// of the viewed types ends the view's life.
template <class... Storages>
class View {
public:
    struct End {};

    class Iterator {
    public:
        explicit Iterator(std::tuple<Storages*...> storages)
            : storages_(storages), left_(std::get<0>(storages)->owners()) {
            skipMisfits();
        }

        auto operator*() const {
            return std::apply([&](auto*... storage) { return std::tie(storage->get(left_.front())...); },
                              storages_);
        }
        void operator++() {
            left_ = left_.subspan(1);
            skipMisfits();
        }
        bool operator==(End /*end*/) const { return left_.empty(); }

    private:
        void skipMisfits() {
            const auto fits = [&](auto* /*first*/, auto*... others) {
                return (others->contains(left_.front()) && ...);
            };
            while (!left_.empty() && !std::apply(fits, storages_))
                left_ = left_.subspan(1);
        }

        std::tuple<Storages*...> storages_;
        std::span<const Entity> left_;
    };

    explicit View(Storages&... storages) : storages_(&storages...) {}

    Iterator begin() const { return Iterator(storages_); }
    End end() const { return {}; }

private:
    std::tuple<Storages*...> storages_;
};

} // namespace roulis
