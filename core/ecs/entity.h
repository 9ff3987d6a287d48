// Entity ids. A slot is reused after its entity is destroyed; the generation tells the two apart.
#pragma once

#include <cstdint>
#include <vector>

namespace roulis {

/// The default value names no entity.
struct Entity {
    std::uint32_t slot = UINT32_MAX;
    std::uint32_t generation = 0;

    explicit operator bool() const { return slot != UINT32_MAX; }
    bool operator==(const Entity&) const = default;
};

class EntityPool {
public:
    Entity create() {
        if (freeSlots_.empty()) {
            generations_.push_back(0);
            return {static_cast<std::uint32_t>(generations_.size() - 1), 0};
        }
        const std::uint32_t slot = freeSlots_.back();
        freeSlots_.pop_back();
        return {slot, generations_[slot]};
    }

    void destroy(Entity entity) {
        if (!isAlive(entity))
            return;
        ++generations_[entity.slot];
        freeSlots_.push_back(entity.slot);
    }

    bool isAlive(Entity entity) const {
        return entity.slot < generations_.size() && generations_[entity.slot] == entity.generation;
    }

private:
    std::vector<std::uint32_t> generations_;
    std::vector<std::uint32_t> freeSlots_;
};

} // namespace roulis
