// Entities and their components. The list of component types is fixed, which makes a registry a plain value:
// copying one copies the whole state of a game.
#pragma once

#include "core/ecs/view.h"

namespace roulis {

template <class... Components>
class Registry {
public:
    template <class... Given>
    Entity create(Given... components) {
        const Entity entity = entities_.create();
        (set(entity, std::move(components)), ...);
        return entity;
    }

    void destroy(Entity entity) {
        (remove<Components>(entity), ...);
        entities_.destroy(entity);
    }

    /// Gives `entity` each component that `original` has in the other registry.
    void copyComponents(Entity entity, const Registry& from, Entity original) {
        ((from.has<Components>(original) ? void(set(entity, from.get<Components>(original)))
                                         : remove<Components>(entity)),
         ...);
    }

    bool isAlive(Entity entity) const { return entities_.isAlive(entity); }

    template <class Component>
    Component& set(Entity entity, Component component) {
        assert(isAlive(entity));
        return storage<Component>().set(entity, std::move(component));
    }

    template <class Component>
    void remove(Entity entity) {
        storage<Component>().remove(entity);
    }

    template <class Component>
    bool has(Entity entity) const {
        return storage<Component>().contains(entity);
    }

    template <class Component>
    Component& get(Entity entity) {
        return storage<Component>().get(entity);
    }

    template <class Component>
    const Component& get(Entity entity) const {
        return storage<Component>().get(entity);
    }

    template <class Component>
    std::span<const Entity> entitiesWith() const {
        return storage<Component>().owners();
    }

    /// for (auto [body, transform] : registry.view<Body, Transform>())
    template <class... Viewed>
    auto view() {
        return View<Storage<Viewed>...>(storage<Viewed>()...);
    }

    template <class... Viewed>
    auto view() const {
        return View<const Storage<Viewed>...>(storage<Viewed>()...);
    }

private:
    template <class Component>
    Storage<Component>& storage() {
        return std::get<Storage<Component>>(storages_);
    }

    template <class Component>
    const Storage<Component>& storage() const {
        return std::get<Storage<Component>>(storages_);
    }

    EntityPool entities_;
    std::tuple<Storage<Components>...> storages_;
};

} // namespace roulis
