#include "app/net/connection.h"

#include "core/game/pilot/proven_archipelago.h"

#include <map>

namespace roulis {

IslesSource islesInBackground() {
    using Isles = std::shared_ptr<const Archipelago>;
    return [made =
                std::make_shared<std::map<std::uint64_t, std::shared_future<Isles>>>()](std::uint64_t seed) {
        std::shared_future<Isles>& isles = (*made)[seed];
        if (!isles.valid())
            isles = std::async(std::launch::async, provenArchipelago, seed);
        return isles.wait_for(std::chrono::seconds(0)) == std::future_status::ready ? isles.get() : nullptr;
    };
}

TrackReading readTrackInBackground(std::string text) {
    return
        [course =
             std::async(std::launch::async, [track = std::move(text)] { return readTrack(track); }).share()] {
            return course.wait_for(std::chrono::seconds(0)) == std::future_status::ready
                       ? std::optional(course.get())
                       : std::nullopt;
        };
}

} // namespace roulis
