#include "app/learning/task.h"

#include "core/level/making/reseed.h"
#include "core/math/random.h"

#include <algorithm>
#include <cmath>

namespace roulis::learning {
namespace {

/// Keeps the draws of the parameters apart from those of the maze, which start from the same seed.
constexpr std::uint64_t variationSalt = 0x70687973696373;

} // namespace

Result<Variation> makeVariation(std::string_view parameter, NumberRange range, bool isFactor) {
    const Result<const Parameter*> row = findParameter(parameter);
    if (!row)
        return row.failure();
    if ((*row)->type != ParameterType::number)
        return fail("{}: only a number can be randomised", parameter);
    Parameters scratch;
    for (const double end : {range.least, range.most})
        if (const Result<void> set = isFactor ? Result<void>() : setParameter(scratch, **row, end); !set)
            return set.failure(parameter);
    if (!std::isfinite(range.most - range.least) || range.least > range.most)
        return fail("{}: {} to {} is not a range", parameter, range.least, range.most);
    return Variation{*row, range, isFactor};
}

Result<Level> levelForSeed(const Task& task, Level level, std::uint64_t seed) {
    Random random(mixBits(seed ^ variationSalt));
    for (const auto& [parameter, range, isFactor] : task.variations) {
        const double value = random.between(range.least, range.most) *
                             (isFactor ? std::get<double>(parameter->get(level.parameters)) : 1);
        parameter->store(level.parameters, std::clamp(value, parameter->range.least, parameter->range.most));
    }
    if (!task.hasFreshMazes)
        return level;
    return reseeded(std::move(level),
                    task.mazeSeedCount == 0 ? seed : task.firstMazeSeed + seed % task.mazeSeedCount);
}

std::uint64_t seedAfter(std::uint64_t seed) {
    return Random(seed).next() >> 1;
}

} // namespace roulis::learning
