#include "app/reading/picture_reading.h"

#include "app/reading/picture/working_picture.h"
#include "app/reading/picture_search.h"
#include "app/reading/tiles/pixel_tiles.h"

#include <QImage>
#include <glm/matrix.hpp>

#include <array>
#include <cmath>

namespace roulis {
namespace {

constexpr int mostCountedCells = 1'000'000;

Result<Imported> inSourcePixels(Result<Imported> imported, const WorkingPicture& picture) {
    if (imported && imported->reading.toSource)
        imported->reading.toSource = picture.toSource * *imported->reading.toSource;
    return imported;
}

/// These count as doubts only once the search is over, since another guess at the ink could only hide them.
bool isLateDoubt(const Phrase& warning) {
    constexpr std::array<std::string_view, 6> ids{"reading.coloured-walls",   "reading.beyond-blocks",
                                                  "reading.joined-triangles", "reading.glare",
                                                  "reading.covered",          "reading.unread-labels"};
    return std::ranges::count(ids, warning.id()) > 0;
}

/// What is left when no lattice is sure: a map, the best of the attempts, or nothing.
Result<Imported> lastResort(const PixelTiles& tiles, PictureOrigin origin, PictureFinding found,
                            const WorkingPicture& picture) {
    std::optional<PictureAttempt>& best = found.best;
    const bool mayBeMap = origin != PictureOrigin::vectors;
    if (mayBeMap && (tiles.hasUnknownGround() || (origin == PictureOrigin::netpbm && tiles.hasFewGreys())) &&
        (!best || best->misfit > goodMisfit || best->imported.reading.readAs != asLattice))
        return inSourcePixels(tiles.asPixels(), picture);
    const bool isPoorTiles = best && best->imported.reading.readAs == asTiles && best->misfit > goodMisfit;
    if (best && (!isPoorTiles || !mayBeMap || !tiles.isWalledIn()))
        return std::move(best->imported);
    if (!mayBeMap || !(tiles.isWalledIn() || tiles.isSmallField()))
        return fail(std::move(found.causeOfFailure));
    Result<Imported> imported = inSourcePixels(tiles.asPixels(), picture);
    if (imported) {
        imported->reading.sure = false;
        imported->warnings.push_back(say("reading.as-map"_id,
                                         "the picture shows no maze, so it was read as a map, "
                                         "with a cell for each pixel; --read-as tiles accepts that"));
    }
    return imported;
}

/// The tiles of a ruled grid are its squares, and those of any other picture are its pixels.
Result<Imported> tilesAsAsked(const PixelTiles& tiles, const WorkingPicture& picture,
                              const ReadOptions& options) {
    if (std::optional<PictureAttempt> ruled = ruledBlocksIn(picture, options);
        ruled && ruled->imported.reading.readAs == asTiles)
        return std::move(ruled->imported);
    Result<Imported> imported = inSourcePixels(tiles.asPixels(), picture);
    if (imported && !tiles.mayBeMap()) {
        imported->reading.sure = false;
        imported->warnings.push_back(
            say("reading.pixels-as-tiles"_id,
                "the picture does not look like a map, yet each of its {} x {} pixels "
                "became a tile; --grid block looks for larger ones",
                picture.pixels.cols, picture.pixels.rows));
    }
    return imported;
}

Result<Imported> readWorkingPicture(const WorkingPicture& picture, PictureOrigin origin,
                                    const ReadOptions& options) {
    const PixelTiles tiles(picture.pixels, options.threshold);
    if (options.readAs == asTiles && options.grid != GridKind::block)
        return tilesAsAsked(tiles, picture, options);
    const bool isFreeToChoose = options.readAs != asTraced && !options.grid && !options.columns;
    const bool mayBeMap = isFreeToChoose && options.readAs != asLattice && origin != PictureOrigin::vectors;
    std::optional<Result<Imported>> exact = isFreeToChoose ? tiles.asEnlargedMaze() : std::nullopt;
    if (!exact && mayBeMap && tiles.hasRobotGreys())
        return inSourcePixels(tiles.asPixels(), picture);
    if (!exact && isFreeToChoose)
        exact = tiles.asRegularMaze();
    // Colours may mark the ends, which only the search looks for.
    if (exact && (!*exact || !tiles.hasColour() || (*exact)->level.graph().cellCount() > 40'000))
        return inSourcePixels(std::move(*exact), picture);
    const bool isPixelArt = !exact && mayBeMap && tiles.isPixelArt();
    if (isPixelArt && !tiles.hasColour())
        return inSourcePixels(tiles.asPixels(), picture);

    Result<PictureFinding> found =
        searchPicture({picture.pixels, picture.toSource, exact || isPixelArt}, options);
    if (!found)
        return found.failure();
    std::optional<PictureAttempt>& best = found->best;
    // A room or two in a map can pass for a tiny maze.
    if (best && mayBeMap && best->imported.level.graph().cellCount() < 9 &&
        (tiles.hasUnknownGround() || (tiles.isWalledIn() && tiles.isMostlyWall())))
        best.reset();
    if (isSettled(best) &&
        (origin != PictureOrigin::netpbm || best->imported.reading.readAs != asTiles || !mayBeMap))
        return std::move(best->imported);
    if (exact || isPixelArt)
        return inSourcePixels(exact ? std::move(*exact) : tiles.asPixels(), picture);
    return lastResort(tiles, mayBeMap ? origin : PictureOrigin::vectors, std::move(*found), picture);
}

} // namespace

Result<Imported> readPicture(QImage image, PictureOrigin origin, const ReadOptions& options,
                             double sourcePixels) {
    if (options.columns.has_value() != options.rows.has_value() || options.columns.value_or(1) < 1 ||
        options.rows.value_or(1) < 1 ||
        1.0 * options.columns.value_or(1) * options.rows.value_or(1) > mostCountedCells)
        return fail("reading.counts"_id,
                    "give both the columns and the rows, which may make at most {} cells", mostCountedCells);
    // The library's own threads cost more than they save on pictures of this size.
    [[maybe_unused]] static const bool isSerial = (cv::setNumThreads(0), true);
    try {
        const Result<WorkingPicture> picture = workingPictureOf(std::move(image), options, sourcePixels);
        if (!picture)
            return picture.failure();
        Result<Imported> imported = readWorkingPicture(*picture, origin, options);
        if (imported && std::ranges::any_of(imported->warnings, isLateDoubt))
            imported->reading.sure = false;
        return imported;
    } catch (const cv::Exception& error) {
        return fail("reading.imaging"_id, "the picture could not be examined: {}", error.err);
    }
}

} // namespace roulis
