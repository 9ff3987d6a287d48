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
        return entity.slot < places_.size() && places_[entity.slot].generation == entity.generation;
    }

    Component& get(Entity entity) { return components_[positionOf(entity)]; }
    const Component& get(Entity entity) const { return components_[positionOf(entity)]; }

    /// Replaces the entity's component if it has one.
    Component& set(Entity entity, Component component) {
        if (contains(entity))
            return get(entity) = std::move(component);
        if (entity.slot >= places_.size())
            places_.resize(entity.slot + 1);
        places_[entity.slot] = {entity.generation, static_cast<std::uint32_t>(owners_.size())};
        owners_.push_back(entity);
        return components_.emplace_back(std::move(component));
    }

    /// The last component fills the gap.
    void remove(Entity entity) {
        if (!contains(entity))
            return;
        const std::uint32_t gap = places_[entity.slot].position;
        places_[owners_.back().slot].position = gap;
        places_[entity.slot] = {};
        std::swap(owners_[gap], owners_.back());
        std::swap(components_[gap], components_.back());
        owners_.pop_back();
        components_.pop_back();
    }

    std::span<const Entity> owners() const { return owners_; }

private:
    struct Place {
        std::uint32_t generation = UINT32_MAX; ///< The owner's. No entity lives to have this one.
        std::uint32_t position = 0;
    };

    std::uint32_t positionOf(Entity entity) const {
        assert(contains(entity));
        return places_[entity.slot].position;
    }

    std::vector<Place> places_; ///< By slot.
    std::vector<Entity> owners_;
    std::vector<Component> components_;
};

} // namespace roulis
