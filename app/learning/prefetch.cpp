#include "app/learning/prefetch.h"

#include "app/learning/cache_hint.h"

#include <algorithm>

namespace roulis::learning {
namespace {

void prefetchBytes(const void* first, std::size_t count) {
    constexpr std::size_t lineBytes = 64;
    const auto* bytes = static_cast<const char*>(first);
    for (std::size_t at = 0; at < count + lineBytes - 1; at += lineBytes)
        prefetchLine(bytes + std::min(at, count - 1));
}

template <class T>
void prefetchObject(const T& object) {
    prefetchBytes(&object, sizeof object);
}

template <class T>
void prefetchElements(const std::vector<T>& elements) {
    if (!elements.empty())
        prefetchBytes(elements.data(), elements.size() * sizeof(T));
}

} // namespace

/// Each loop follows the pointers that the one before has fetched.
void prefetchEpisodes(std::span<const Episode> episodes) {
    for (const Episode& episode : episodes) {
        const Course& course = *episode.world().course;
        prefetchLine(&course.level.maze);
        prefetchLine(&course.level.items);
        prefetchObject(course.level.parameters);
        prefetchObject(course.walls);
        prefetchObject(course.constants);
        prefetchLine(&course.relief);
        prefetchObject(episode.goalMap());
        prefetchLine(episode.actions().data() + episode.actions().size());
    }
    for (const Episode& episode : episodes) {
        const World& world = episode.world();
        prefetchObject(world.ball());
        prefetchObject(world.player());
        prefetchObject(world.get<Transform>(world.marble));
        prefetchObject(world.get<Transform>(world.board));
        prefetchObject(world.get<BoardRun>(world.board));
    }
    for (const Episode& episode : episodes) {
        const World& world = episode.world();
        prefetchObject(world.level().graph().bounds());
        prefetchObject(world.course->walls.around(world.ball().cell));
        episode.goalMap().prefetch(world.ball().cell);
    }
    for (const Episode& episode : episodes) {
        const Surroundings& near = episode.world().course->walls.around(episode.world().ball().cell);
        prefetchElements(near.walls);
        prefetchElements(near.doors);
    }
}

} // namespace roulis::learning
