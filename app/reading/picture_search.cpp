#include "app/reading/picture_search.h"

#include "app/reading/lattice/dotted_lattice.h"
#include "app/reading/lattice/lattice_reading.h"
#include "app/reading/tiles/block_reading.h"
#include "app/reading/traced/traced_reading.h"

#include <algorithm>
#include <cmath>

namespace roulis {
namespace {

// In pixels of the working picture.
constexpr double shortestLongSide = 800;
constexpr double longestLongSide = 1600;
constexpr double narrowestCorridor = 11;
constexpr double goodCorridor = 15;
constexpr double mostWorkingPixels = 40e6;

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
    if (options.readAs == asTiles)
        return {{}, {.hue = InkHue::commonest}, {.hue = InkHue::any}};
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

Phrase noMazeUnder(const ReadOptions& options) {
    if (options.grid || options.columns)
        return say(
            "reading.grid-misfit"_id,
            "the picture shows no maze on the grid that was given; without --grid, Roulis tries every kind");
    return say("reading.no-maze"_id,
               "the picture shows no maze that Roulis can find; if it has one, try --crop, "
               "--corners or --threshold, or --read-as tiles for a map");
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
            !options_.grid && (!options_.columns || options_.readAs == asTraced))
            traceTheLikeliest();
        // A later guess may have taken the thumb for ink, and its cells for solid.
        if (covered_ && std::ranges::count(best_->imported.warnings, mazeCovered().id(), &Phrase::id) == 0)
            best_->imported.warnings.push_back(mazeCovered());
        return std::move(best_);
    }

    bool sawCutOffMaze() const {
        return !traceable_.empty() && seemsCutOffMaze(traceable_[0].ink, traceable_[0].figure);
    }

private:
    /// A maze of thin walls may be printed on a grid too.
    bool mayBeRuled() const {
        return options_.readAs != asLattice && options_.readAs != asTraced && !options_.columns &&
               options_.grid.value_or(GridKind::block) == GridKind::block &&
               (!best_ || best_->imported.reading.readAs == asTiles ||
                (!best_->isSure() && best_->misfit > goodMisfit));
    }

    bool mayBeDotted(const InkGuess& guess) const {
        return options_.readAs != asTraced && options_.readAs != asTiles && !options_.columns && !best_ &&
               guess.hue != InkHue::any;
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
        if (std::optional<PictureAttempt> dotted =
                mayBeDotted(guess) ? readAsDottedLattice(*ink, options_.grid) : std::nullopt) {
            best_ = placed(std::move(dotted), {picture.toSource, *ink, {.prominence = 1}});
            return;
        }
        for (InkFigure& figure : findFigures(*ink)) {
            const std::optional<Sighting> closer = closerLook(figure, scale, guess, ink->crisp);
            const Sighting sighting = closer ? *closer : Sighting{picture.toSource, *ink, std::move(figure)};
            read(sighting);
            covered_ = covered_ || (best_ && std::ranges::count(best_->imported.warnings, mazeCovered().id(),
                                                                &Phrase::id) > 0);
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
        const double wanted = scale * goodCorridor / figure.spacing;
        // Enlarging a large, sharp picture a little would only cost memory.
        const double closer =
            std::min(crisp && box.area() > 9e6 && wanted < 1.6 ? std::min(wanted, 1.0) : wanted,
                     std::sqrt(std::max(0.0, allowed) / box.area()));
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
        if (!wantsBlocks || (!options.columns && options.readAs != asTiles))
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
    bool covered_ = false;
};

} // namespace

std::optional<PictureAttempt> ruledBlocksIn(const WorkingPicture& whole, const ReadOptions& options) {
    const WorkingPicture picture = whole.scaledBy(std::min(1.0, 1.5 * longestLongSide / whole.longSide()));
    const std::optional<PictureInk> ink = InkFinder(picture.pixels, options.threshold).find({});
    std::optional<PictureAttempt> attempt = ink && ink->crisp ? readAsRuledBlocks(*ink) : std::nullopt;
    if (attempt)
        attempt->imported.reading.toSource =
            picture.toSource * attempt->imported.reading.toSource.value_or(glm::dmat3(1));
    return attempt;
}

Result<PictureFinding> searchPicture(WorkingPicture whole, const ReadOptions& options) {
    PictureSearch search(std::move(whole), options);
    Result<std::optional<PictureAttempt>> best = search.run();
    if (!best)
        return best.failure();
    Phrase cause = !*best && search.sawCutOffMaze() ? mazeCutOff() : noMazeUnder(options);
    return PictureFinding{std::move(*best), std::move(cause)};
}

} // namespace roulis
