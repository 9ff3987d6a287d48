// The components of one type, packed with no gaps, and found from their entity in constant time.
#pragma once

#include "core/ecs/entity.h"

#include <cassert>
#include <span>
#include <utility>
#include <vector>

namespace roulis {

template <class Component>
class Storage {
public:
    bool contains(Entity entity) const {
        return entity.slot < positions_.size() && positions_[entity.slot] < owners_.size() &&
               owners_[positions_[entity.slot]] == entity;
    }

    Component& get(Entity entity) { return components_[positionOf(entity)]; }
    const Component& get(Entity entity) const { return components_[positionOf(entity)]; }

    /// Replaces the entity's component if it has one.
    Component& set(Entity entity, Component component) {
        if (contains(entity))
            return get(entity) = std::move(component);
        if (entity.slot >= positions_.size())
            positions_.resize(entity.slot + 1);
        positions_[entity.slot] = static_cast<std::uint32_t>(owners_.size());
        owners_.push_back(entity);
        return components_.emplace_back(std::move(component));
    }

    /// The last component fills the gap.
    void remove(Entity entity) {
        if (!contains(entity))
            return;
        const std::uint32_t gap = positions_[entity.slot];
        positions_[owners_.back().slot] = gap;
        std::swap(owners_[gap], owners_.back());
        std::swap(components_[gap], components_.back());
        owners_.pop_back();
        components_.pop_back();
    }

    std::span<const Entity> owners() const { return owners_; }

private:
    std::uint32_t positionOf(Entity entity) const {
        assert(contains(entity));
        return positions_[entity.slot];
    }

    std::vector<std::uint32_t> positions_; ///< By slot. Only meaningful where owners_ agrees.
    std::vector<Entity> owners_;
    std::vector<Component> components_;
};

} // namespace roulis
