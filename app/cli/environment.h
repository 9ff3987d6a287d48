// A level as a controller sees it: each request is a line of JSON, and so is its answer.
#pragma once

#include "core/base/json.h"
#include "core/formats/graph_cells.h"
#include "core/game/world/world.h"

#include <map>
#include <optional>
#include <span>

namespace roulis::cli {

class Environment {
public:
    static constexpr std::int64_t maxTicksPerStep = std::int64_t{3600} * ticksPerSecond;
    static constexpr std::size_t maxSavedStates = 100'000;

    Environment(const Level& level, Rules rules);

    /// A bad request is answered with {"error": "…"}, and changes nothing.
    std::string answer(std::string_view line);

private:
    std::string reset(Json request);
    std::string advance(Json request);
    std::string save(Json request);
    std::string restore(Json request);
    std::string forget(Json request);
    std::string describe(Json request);

    std::string stateJson(std::span<const std::string> events = {});
    std::map<std::int64_t, World>::iterator savedState(Json request);

    const std::shared_ptr<const Course> fileCourse_;
    World world_;
    std::map<std::int64_t, World> saved_;
    std::int64_t savesMade_ = 0;
    std::shared_ptr<const Course> numberedCourse_; ///< The one that `cells_` is for.
    std::optional<GraphCells> cells_;
};

} // namespace roulis::cli
