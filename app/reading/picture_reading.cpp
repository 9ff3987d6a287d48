#include "app/reading/picture_reading.h"

#include "app/reading/lattice/lattice_reading.h"
#include "app/reading/picture/working_picture.h"
#include "app/reading/tiles/block_reading.h"
#include "app/reading/tiles/pixel_tiles.h"
#include "app/reading/traced/traced_reading.h"

#include <QImage>
#include <glm/matrix.hpp>

#include <cmath>

namespace roulis {
namespace {

// In pixels of the working picture.
constexpr double shortestLongSide = 800;
constexpr double longestLongSide = 1600;
constexpr double narrowestCorridor = 11;
constexpr double goodCorridor = 15;
constexpr double mostWorkingPixels = 40e6;

constexpr int mostCountedCells = 1'000'000;

/// A lattice that fits this well is more to be trusted than the same lines traced.
constexpr double goodMisfit = 0.08;
/// One that fits worse than this is no reading at all.
constexpr double worstMisfit = 0.35;

/// A figure, and the picture that it was found in.
struct Sighting {
    glm::dmat3 toSource;
    PictureInk ink;
    InkFigure figure;
};

/// The likeliest first.
std::vector<InkGuess> inkGuessesFor(const cv::Mat3b& picture, const ReadOptions& options) {
    const bool light = seemsLightOnDark(picture);
    if (options.threshold)
        return {{light}, {light, InkHue::any}, {!light}};
    return {{light},
            {light, InkHue::commonest},
            {!light},
            {.lightOnDark = light, .share = 0.25},
            {.lightOnDark = light, .share = 0.7},
            {light, InkHue::second},
            {light, InkHue::any},
            {.lightOnDark = light, .boldOnly = true},
            {.lightOnDark = light, .unevenLight = true},
            {!light, InkHue::commonest}};
}

std::optional<PictureAttempt> ruledBlocksIn(const WorkingPicture& whole, const ReadOptions& options) {
    const WorkingPicture picture = whole.scaledBy(std::min(1.0, 1.5 * longestLongSide / whole.longSide()));
    const std::optional<PictureInk> ink = InkFinder(picture.pixels, options.threshold).find({});
    std::optional<PictureAttempt> attempt = ink && ink->crisp ? readAsRuledBlocks(*ink) : std::nullopt;
    if (attempt)
        attempt->imported.reading.toSource =
            picture.toSource * attempt->imported.reading.toSource.value_or(glm::dmat3(1));
    return attempt;
}

class PictureSearch {
public:
    PictureSearch(WorkingPicture whole, const ReadOptions& options)
        : whole_(std::move(whole)), options_(options) {}

    Result<std::optional<PictureAttempt>> run() {
        const double side = whole_.longSide();
        const double scale = side < shortestLongSide ? std::ceil(shortestLongSide / side)
                                                     : std::min(1.0, longestLongSide / side);
        const WorkingPicture first = whole_.scaledBy(scale);
        const std::vector<InkGuess> guesses = inkGuessesFor(first.pixels, options_);
        InkFinder finder(first.pixels, options_.threshold);
        for (std::size_t at = 0; at < guesses.size() && !isSettled(best_); ++at) {
            if (!keepGoing(options_.progress,
                           static_cast<double>(at) / static_cast<double>(guesses.size() + 1)))
                return cancelled();
            if (isWorthTrying(guesses[at], guesses.front()))
                tryGuess(finder.find(guesses[at]), first, scale, guesses[at]);
        }
        // Shrinking may have run the lines of a very large maze together.
        if (!best_ && scale < 0.5 && crisp_)
            tryGuess(InkFinder(whole_.pixels, options_.threshold).find(guesses.front()), whole_, 1,
                     guesses.front());
        if (std::optional<PictureAttempt> ruled =
                mayBeRuled() ? ruledBlocksIn(whole_, options_) : std::nullopt)
            return ruled;
        if (!isSettled(best_) && (!best_ || best_->misfit > goodMisfit) && options_.readAs != asLattice &&
            !options_.grid)
            traceTheLikeliest();
        return std::move(best_);
    }

private:
    /// A maze of thin walls may be printed on a grid too.
    bool mayBeRuled() const {
        return options_.readAs != asLattice && options_.readAs != asTraced && !options_.columns &&
               options_.grid.value_or(GridKind::block) == GridKind::block &&
               (!best_ || best_->imported.reading.readAs == asTiles ||
                (!best_->isSure() && best_->misfit > goodMisfit));
    }

    /// Once a reading is nearly right, only the threshold is still in question.
    bool isWorthTrying(const InkGuess& guess, const InkGuess& first) const {
        return !best_ || best_->misfit > goodMisfit / 4 ||
               (guess.lightOnDark == first.lightOnDark && guess.hue == first.hue);
    }

    void tryGuess(std::optional<PictureInk> ink, const WorkingPicture& picture, double scale,
                  const InkGuess& guess) {
        if (!ink || isRepeat(ink->walls))
            return;
        crisp_ = crisp_ || ink->crisp;
        for (InkFigure& figure : findFigures(*ink)) {
            const std::optional<Sighting> closer = closerLook(figure, scale, guess, ink->crisp);
            const Sighting sighting = closer ? *closer : Sighting{picture.toSource, *ink, std::move(figure)};
            read(sighting);
            if (!best_ && sighting.ink.crisp)
                readAsSparse(sighting);
            if (isSettled(best_))
                return;
            if (traceable_.size() < 4)
                traceable_.push_back(sighting);
        }
    }

    /// Guesses often come to the same ink.
    bool isRepeat(const cv::Mat1b& walls) {
        const double area = cv::countNonZero(walls);
        for (const cv::Mat1b& earlier : tried_)
            if (earlier.size() == walls.size() && cv::countNonZero(earlier != walls) <= 0.002 * area)
                return true;
        tried_.push_back(walls);
        return false;
    }

    /// The same figure enlarged, if its corridors were only a few pixels wide.
    std::optional<Sighting> closerLook(const InkFigure& figure, double scale, const InkGuess& guess,
                                       bool crisp) {
        if (figure.spacing >= narrowestCorridor)
            return std::nullopt;
        const cv::Rect seen = cv::boundingRect(figure.hull);
        const Box around = Box{vecOf(seen.tl()), vecOf(seen.br())}.grown(6 * figure.spacing);
        const cv::Rect box = cv::Rect(pixelAt(around.min / scale), pixelAt(around.max / scale)) &
                             cv::Rect({}, whole_.pixels.size());
        // Grain and texture also seem to have narrow corridors, so they must not use up the time.
        const double allowed = crisp ? pixelsLeft_ : std::min(pixelsLeft_ - 0.75 * mostWorkingPixels, 6e6);
        const double closer =
            std::min(scale * goodCorridor / figure.spacing, std::sqrt(std::max(0.0, allowed) / box.area()));
        if (box.empty() || closer < 1.2 * scale)
            return std::nullopt;
        const WorkingPicture picture = whole_.part(box).scaledBy(closer);
        pixelsLeft_ -= static_cast<double>(picture.pixels.total());
        std::optional<PictureInk> ink = InkFinder(picture.pixels, options_.threshold).find(guess);
        std::vector<InkFigure> figures = ink ? findFigures(*ink) : std::vector<InkFigure>();
        if (figures.empty())
            return std::nullopt;
        figures.front().hasRival = figure.hasRival;
        figures.front().prominence = figure.prominence;
        figures.front().coverage = figure.coverage;
        return Sighting{picture.toSource, std::move(*ink), std::move(figures.front())};
    }

    void read(const Sighting& sighting) {
        const InkFigure& figure = sighting.figure;
        if (options_.readAs == asTraced || figure.spacing < 5)
            return;
        ReadOptions options = options_;
        if (options.corners)
            for (Vec2& corner : *options.corners)
                corner = sourcePoint(inverse(sighting.toSource), corner);
        const bool wantsBlocks = options.grid == GridKind::block;
        if (wantsBlocks)
            options.grid = GridKind::square;
        if (!wantsBlocks || !options.columns)
            offer(placed(readAsLattice(sighting.ink, figure, options), sighting));
        const bool mayBeBlocks =
            !options_.grid && options.readAs != asLattice && figure.thickness > 0.2 * figure.spacing;
        if (!isSettled(best_) && (wantsBlocks || mayBeBlocks))
            offer(placed(readAsBlocks(sighting.ink, figure, options), sighting));
    }

    /// In a small maze with few walls, the corridors seem wider than they are, and short walls pass for
    /// letters.
    void readAsSparse(Sighting sighting) {
        InkFigure& figure = sighting.figure;
        if (options_.readAs == asTraced || options_.grid == GridKind::block || options_.columns ||
            cv::contourArea(figure.hull) > 40 * figure.spacing * figure.spacing)
            return;
        cv::Mat1b inside(figure.lines.size(), 0);
        cv::fillConvexPoly(inside, figure.hull, 255);
        figure.lines = figure.lines.clone();
        figure.lines |= (centreLinesOf(sighting.ink.walls) & inside);
        figure.spacing /= 2;
        // With walls in only two of their three directions, triangles pass for slanted squares.
        ReadOptions triangles = options_;
        triangles.grid = options_.grid.value_or(GridKind::triangle);
        for (const ReadOptions& options : {options_, triangles})
            if (std::optional<PictureAttempt> attempt =
                    placed(readAsLattice(sighting.ink, figure, options), sighting);
                attempt && attempt->imported.reading.endsFrom != EndsFrom::chosen &&
                attempt->misfit < 3 * goodMisfit)
                keepBetter(best_, std::move(attempt));
    }

    /// An unlikely ink may give a small, clean maze by chance. It must not oust a large one with a few
    /// doubts.
    void offer(std::optional<PictureAttempt> attempt) {
        const auto cellsOf = [](const PictureAttempt& one) {
            return one.imported.reading.columns * one.imported.reading.rows;
        };
        if (!attempt || !best_ || best_->misfit > 2 * goodMisfit || cellsOf(*attempt) > 0.6 * cellsOf(*best_))
            keepBetter(best_, std::move(attempt));
    }

    void traceTheLikeliest() {
        for (const Sighting& sighting : traceable_) {
            std::optional<PictureAttempt> traced =
                readAsTraced(sighting.ink, sighting.figure, options_.readAs == asTraced);
            if (!traced)
                continue;
            traced->misfit += goodMisfit;
            keepBetter(best_, placed(std::move(traced), sighting));
            return;
        }
    }

    /// Somewhere in any page of text or any texture, a few strokes make something like a maze.
    bool isCredible(const PictureAttempt& attempt, const InkFigure& figure) const {
        const std::uint32_t cells = attempt.imported.level.graph().cellCount();
        if (options_.corners || options_.columns || options_.readAs == asTraced)
            return true;
        if (attempt.isSure())
            return cells >= 20 || figure.prominence > 0.1;
        return attempt.misfit < worstMisfit && (figure.coverage > 0.07 || attempt.misfit < goodMisfit / 2) &&
               figure.prominence > (cells >= 100 ? 0.05 : 0.3);
    }

    std::optional<PictureAttempt> placed(std::optional<PictureAttempt> attempt,
                                         const Sighting& sighting) const {
        if (!attempt || !isCredible(*attempt, sighting.figure))
            return std::nullopt;
        Imported& imported = attempt->imported;
        imported.reading.toSource = sighting.toSource * imported.reading.toSource.value_or(glm::dmat3(1));
        if (sighting.figure.hasRival)
            imported.warnings.push_back(say("reading.rival"_id,
                                            "the picture has another large drawing, which "
                                            "was left out; --crop chooses between them"));
        return attempt;
    }

    WorkingPicture whole_;
    const ReadOptions& options_;
    std::optional<PictureAttempt> best_;
    std::vector<cv::Mat1b> tried_;
    std::vector<Sighting> traceable_;
    double pixelsLeft_ = mostWorkingPixels;
    bool crisp_ = false;
};

Result<Imported> inSourcePixels(Result<Imported> imported, const WorkingPicture& picture) {
    if (imported && imported->reading.toSource)
        imported->reading.toSource = picture.toSource * *imported->reading.toSource;
    return imported;
}

/// These count as doubts only once the search is over, since another guess at the ink could only hide them.
bool isLateDoubt(const Phrase& warning) {
    return warning.id() == "reading.coloured-walls" || warning.id() == "reading.beyond-blocks" ||
           warning.id() == "reading.joined-triangles";
}

tl::unexpected<Error> noMazeInPicture() {
    return fail("reading.no-maze"_id,
                "the picture shows no maze that Roulis can find; if it has one, try --crop, "
                "--corners or --threshold, or --read-as tiles for a map");
}

/// What is left when no lattice is sure: a map, the best of the attempts, or nothing.
Result<Imported> lastResort(const PixelTiles& tiles, PictureOrigin origin, std::optional<PictureAttempt> best,
                            const WorkingPicture& picture) {
    const bool mayBeMap = origin != PictureOrigin::vectors;
    if (mayBeMap && (tiles.hasUnknownGround() || (origin == PictureOrigin::netpbm && tiles.hasFewGreys())) &&
        (!best || best->misfit > goodMisfit || best->imported.reading.readAs != asLattice))
        return inSourcePixels(tiles.asPixels(), picture);
    const bool isPoorTiles = best && best->imported.reading.readAs == asTiles && best->misfit > goodMisfit;
    if (best && (!isPoorTiles || !mayBeMap || !tiles.isWalledIn()))
        return std::move(best->imported);
    if (!mayBeMap || !(tiles.isWalledIn() || tiles.isSmallField()))
        return noMazeInPicture();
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
    return inSourcePixels(tiles.asPixels(), picture);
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

    Result<std::optional<PictureAttempt>> best =
        PictureSearch({picture.pixels, picture.toSource, exact || isPixelArt}, options).run();
    if (!best)
        return best.failure();
    // A room or two in a map can pass for a tiny maze.
    if (*best && mayBeMap && (*best)->imported.level.graph().cellCount() < 9 &&
        (tiles.hasUnknownGround() || (tiles.isWalledIn() && tiles.isMostlyWall())))
        best->reset();
    if (isSettled(*best) &&
        (origin != PictureOrigin::netpbm || (*best)->imported.reading.readAs != asTiles || !mayBeMap))
        return std::move((*best)->imported);
    if (exact || isPixelArt)
        return inSourcePixels(exact ? std::move(*exact) : tiles.asPixels(), picture);
    return lastResort(tiles, mayBeMap ? origin : PictureOrigin::vectors, std::move(*best), picture);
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
