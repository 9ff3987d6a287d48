#include "core/formats/reading/second_opinion.h"

#include "core/maze/statistics.h"

#include <algorithm>

namespace roulis {
namespace {

bool hasSolidTiles(const Level& level) {
    return level.graph().grid() && !level.graph().grid()->present.empty();
}

/// Where '.' is rare, it may be a mark and not the floor.
bool mayHideMark(std::string_view bytes) {
    const auto dots = std::ranges::count(bytes, '.');
    return dots > 0 && dots < 16;
}

bool isBeyondDoubt(const LoadedLevel& exact, std::string_view bytes) {
    const bool marked = exact.reading.endsFrom == EndsFrom::marks;
    if (exact.format->name == blocksFormat.name)
        return (exact.reading.endsFrom != EndsFrom::chosen || !mayHideMark(bytes)) &&
               exact.warnings.empty() && !hasSolidTiles(exact.level);
    return exact.format->name != pointMazeFormat.name || marked;
}

/// Otherwise the two are one maze, or the inference is no more than another guess.
bool correctsReading(const LoadedLevel& inferred, const LoadedLevel& exact) {
    const EndsFrom ends = inferred.reading.endsFrom;
    if (exact.format->name == pointMazeFormat.name)
        return inferred.reading.sure && (inferred.reading.readAs == asLattice || ends != EndsFrom::chosen);
    if (ends != exact.reading.endsFrom && ends != EndsFrom::chosen)
        return true;
    if (inferred.reading.columns == exact.reading.columns && inferred.reading.rows == exact.reading.rows)
        return false;
    const Statistics one = measureMaze(inferred.level.maze, inferred.level.start, inferred.level.goals);
    const Statistics other = measureMaze(exact.level.maze, exact.level.start, exact.level.goals);
    return one.deadEnds != other.deadEnds || one.loops != other.loops ||
           one.route.empty() != other.route.empty();
}

std::string lineOfFault(const Error& error) {
    for (const Phrase& place : error.phrase.places())
        if (place.id() == "place.line" || place.id() == "place.column")
            return place.arguments()[0].text();
    return {};
}

/// Two readers that stop on the same line agree about the fault, and the exact one can say more of it.
bool explainsBetter(const Error& inferred, const Error& exact) {
    return inferred.phrase.id() == "text.table" ||
           (!lineOfFault(inferred).empty() && lineOfFault(inferred) != lineOfFault(exact));
}

} // namespace

Result<LoadedLevel> readExactly(const Format& format, std::string_view bytes, const ReadOptions& options) {
    Result<Imported> imported =
        format.readWith != nullptr ? format.readWith(bytes, options) : format.read(bytes);
    if (!imported)
        return imported.failure();
    return LoadedLevel{std::move(*imported), &format};
}

Result<LoadedLevel> readWithSecondOpinion(const Format& format, std::string_view bytes,
                                          const ReadOptions& options) {
    Result<LoadedLevel> exact = readExactly(format, bytes, options);
    const bool hasHeader = format.name == movingAiFormat.name;
    if (format.name != blocksFormat.name && format.name != micromouseFormat.name &&
        format.name != pointMazeFormat.name && !hasHeader)
        return exact;
    const bool overruled =
        !options.wallChars.empty() ||
        (!options.readAs.empty() &&
         (!exact || options.readAs != (hasSolidTiles(exact->level) ? asTiles : asLattice)));
    if (!overruled && (exact ? isBeyondDoubt(*exact, bytes) || !options.readAs.empty() : hasHeader)) {
        if (exact && !options.readAs.empty())
            exact->reading.readAs = options.readAs;
        return exact;
    }
    Result<LoadedLevel> inferred =
        readExactly(arrayFormat.recognises(bytes) ? arrayFormat : textFormat, bytes, options);
    if (overruled)
        return inferred;
    if (exact)
        return inferred && correctsReading(*inferred, *exact) ? std::move(inferred) : std::move(exact);
    if (!inferred)
        return explainsBetter(inferred.error(), exact.error()) ? std::move(inferred) : std::move(exact);
    // A wall that is half drawn in a contest's file is a fault to mend.
    const bool isFaulty = format.name == micromouseFormat.name && !inferred->reading.doubtfulWalls.empty() &&
                          exact.error().phrase.id() == "micromouse.wall";
    return isFaulty ? std::move(exact) : std::move(inferred);
}

} // namespace roulis
