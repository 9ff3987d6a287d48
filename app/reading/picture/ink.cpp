#include "app/reading/picture/ink.h"

#include <cmath>

namespace roulis {
namespace {

constexpr float leastChroma = 0.25F;

cv::Mat1b greysOf(const cv::Mat3b& picture) {
    cv::Mat1b greys;
    cv::cvtColor(picture, greys, cv::COLOR_RGB2GRAY);
    return greys;
}

cv::Mat1b aboveOtsu(const cv::Mat1b& greys) {
    cv::Mat1b above;
    cv::threshold(greys, above, 0, 255, cv::THRESH_OTSU);
    return above;
}

cv::Mat3b shrunkTo(const cv::Mat3b& picture, double side, int method) {
    const double scale = std::min(1.0, side / std::max(picture.cols, picture.rows));
    cv::Mat3b small;
    cv::resize(picture, small,
               {std::max(1, cvRound(picture.cols * scale)), std::max(1, cvRound(picture.rows * scale))}, 0, 0,
               method);
    return small;
}

struct PaperColour {
    cv::Scalar colour;
    bool isEven;
};

/// The commonest of the light greys is the paper.
PaperColour paperColourOf(const cv::Mat3b& picture) {
    const cv::Mat3b sample = shrunkTo(picture, 500, cv::INTER_NEAREST);
    const cv::Mat1b greys = greysOf(sample);
    const cv::Mat1b light = aboveOtsu(greys);
    std::array<int, 256> counts{};
    for (int y = 0; y < greys.rows; ++y)
        for (int x = 0; x < greys.cols; ++x)
            counts[greys(y, x)] += light(y, x) != 0 ? 1 : 0;
    const auto commonest = static_cast<int>(std::ranges::max_element(counts) - counts.begin());
    cv::Mat1b alike;
    cv::inRange(greys, commonest - 3, commonest + 3, alike);
    return {cv::mean(sample, alike), cv::countNonZero(alike) > 0.6 * cv::countNonZero(light)};
}

/// What the picture would be with no ink on it. A closing keeps the edge of a shadow or of the page sharp.
cv::Mat3b blankPaperOf(const cv::Mat3b& picture) {
    cv::Mat3b paper = shrunkTo(picture, 600, cv::INTER_AREA);
    cv::blur(paper, paper, {2, 2});
    const int window = std::max(paper.cols, paper.rows) / 12 | 1;
    cv::morphologyEx(paper, paper, cv::MORPH_CLOSE, cv::Mat1b(window, window, 1));
    cv::erode(paper, paper, cv::Mat1b(5, 5, 1));
    cv::resize(paper, paper, picture.size());
    return paper;
}

inline glm::vec3 sharesOf(const cv::Vec3b& pixel) {
    return glm::vec3(pixel.val[0], pixel.val[1], pixel.val[2]) * (1 / 255.0F);
}

inline float mostOf(glm::vec3 shares) {
    return std::max(shares.x, std::max(shares.y, shares.z));
}

inline float leastOf(glm::vec3 shares) {
    return std::min(shares.x, std::min(shares.y, shares.z));
}

/// How much of each colour the ink takes from the paper, from 0 to 255.
cv::Mat3b absorptionOf(const cv::Mat3b& picture, const PaperColour& paper) {
    const cv::Mat3b blank =
        paper.isEven ? cv::Mat3b(1, 1, cv::Vec3b(cv::Vec3d(paper.colour.val))) : blankPaperOf(picture);
    // Otherwise the grain of a dark table would be magnified into ink.
    const auto dimmest =
        static_cast<int>(0.45 * std::max({paper.colour[0], paper.colour[1], paper.colour[2], 5.0}));
    cv::Mat3b taken(picture.size());
    for (int y = 0; y < picture.rows; ++y) {
        for (int x = 0; x < picture.cols; ++x) {
            const uchar* under = (paper.isEven ? blank(0, 0) : blank(y, x)).val;
            const uchar* seen = picture(y, x).val;
            const int top =
                under[0] > under[1] ? (under[0] > under[2] ? 0 : 2) : (under[1] > under[2] ? 1 : 2);
            const int brightest = std::max<int>(under[top], dimmest);
            // Ink cannot take a colour that the paper lacks, so such a channel borrows from the brightest.
            for (int channel = 0; channel < 3; ++channel) {
                const int borrowed = std::max(0, brightest * 2 / 3 - under[channel]);
                const int lost = 255 * (under[channel] - seen[channel]) +
                                 (borrowed == 0 ? 0 : 255 * borrowed * (under[top] - seen[top]) / brightest);
                taken(y, x).val[channel] =
                    lost <= 0 ? 0 : static_cast<uchar>(std::min(255, lost / (under[channel] + borrowed)));
            }
        }
    }
    return taken;
}

/// Glare is whiter than the paper round it, and has soft edges, which nothing printed in white has.
cv::Mat1b glareOn(const cv::Mat3b& picture, const PaperColour& paper) {
    if (std::min({paper.colour[0], paper.colour[1], paper.colour[2]}) > 240)
        return {};
    cv::Mat1b light = greysOf(shrunkTo(picture, 400, cv::INTER_AREA));
    cv::morphologyEx(light, light, cv::MORPH_CLOSE, cv::Mat1b(5, 5, 1));
    cv::Mat1b excess;
    cv::morphologyEx(light, excess, cv::MORPH_CLOSE,
                     cv::Mat1b(21, 21, 1)); // Bold ink would hold the rest down.
    cv::morphologyEx(excess, excess, cv::MORPH_TOPHAT, cv::Mat1b(91, 91, 1));
    cv::Mat1b bleached = (light > 228) & (excess > 18);
    const int area = cv::countNonZero(bleached);
    if (cv::countNonZero(bleached & (light > 243)) == 0 || cv::countNonZero(excess > 7) < 1.25 * area)
        return {};
    cv::resize(bleached, bleached, picture.size(), 0, 0, cv::INTER_NEAREST);
    return bleached;
}

/// Of the colour that has the most edge, since a wall is long and thin. Its largest part is 1.
std::optional<glm::vec3> commonestHue(const cv::Mat3b& absorption, bool butOne) {
    std::array<glm::vec3, 125> sums{};
    for (int y = 3; y < absorption.rows; y += 3) {
        for (int x = 3 + y % 2; x < absorption.cols; x += 2) {
            const glm::vec3 shares = sharesOf(absorption(y, x));
            const float most = mostOf(shares);
            if (most - leastOf(shares) < 0.12F || mostOf(sharesOf(absorption(y - 3, x - 3))) > most / 2)
                continue;
            const glm::ivec3 bin = glm::round(shares / most * 4.0F);
            sums[bin.x * 25 + bin.y * 5 + bin.z] += shares;
        }
    }
    glm::vec3 sum = std::ranges::max(sums, {}, mostOf);
    if (butOne)
        sum = std::ranges::max(sums, {}, [&](glm::vec3 other) {
            return dot(other, sum) > 0.93F * length(other) * length(sum) ? 0 : mostOf(other);
        });
    return mostOf(sum) > 10 ? std::optional(sum / mostOf(sum)) : std::nullopt;
}

/// How much a pixel is of the walls' ink, and how far it is from being any shade of it.
inline glm::vec2 strengthAndChroma(glm::vec3 shares, InkHue kind, glm::vec3 hue) {
    if (kind == InkHue::any)
        return {mostOf(shares), 0};
    if (kind == InkHue::neutral) {
        const float chroma = mostOf(shares) - leastOf(shares);
        return {leastOf(shares) - 0.8F * std::max(0.0F, chroma - 0.08F), chroma};
    }
    const float along = dot(shares, hue) / dot(hue, hue);
    const float aside = length(shares - along * hue);
    return {along - 2.5F * std::max(0.0F, aside - 0.08F), 1.2F * aside};
}

void separateColours(const cv::Mat3b& absorption, InkHue kind, glm::vec3 hue, PictureInk& ink) {
    ink.strength = cv::Mat1b(absorption.size(), 0);
    ink.coloured = cv::Mat1b(absorption.size(), 0);
    cv::Mat1b vivid(absorption.size(), 0);
    for (int y = 0; y < absorption.rows; ++y) {
        for (int x = 0; x < absorption.cols; ++x) {
            if (const uchar* taken = absorption(y, x).val; (taken[0] | taken[1] | taken[2]) < 16)
                continue;
            const glm::vec3 shares = sharesOf(absorption(y, x));
            const glm::vec2 parts = strengthAndChroma(shares, kind, hue);
            ink.strength(y, x) = static_cast<uchar>(std::clamp(parts.x, 0.0F, 1.0F) * 255);
            ink.coloured(y, x) = parts.y > leastChroma ? 255 : 0;
            vivid(y, x) = parts.y > leastChroma && mostOf(shares) > 0.62F ? 255 : 0;
        }
    }
    // Pale colours are a tint of the floor, if they cover far more than the vivid ones or the paper is
    // uneven.
    if (const int vividArea = cv::countNonZero(vivid);
        vividArea > 20 && (!ink.crisp || cv::countNonZero(ink.coloured) > 3 * vividArea))
        ink.coloured = vivid;
}

double shareOfLargestPiece(const cv::Mat1b& mask) {
    return cv::countNonZero(largestPieceOf(mask)) / std::max(1.0, 1.0 * cv::countNonZero(mask));
}

/// Joins walls that the pale lines of a grid cut into blocks.
void mendCuts(PictureInk& ink) {
    const double before = shareOfLargestPiece(ink.strength > ink.threshold);
    if (before > 0.03)
        return;
    const double area = cv::countNonZero(ink.strength > ink.threshold);
    for (const int window : {3, 5, 9}) {
        cv::Mat1b closed;
        cv::morphologyEx(ink.strength, closed, cv::MORPH_CLOSE, cv::Mat1b(window, window, 1));
        const cv::Mat1b walls = closed > ink.threshold;
        if (cv::countNonZero(walls) > 1.4 * area)
            return;
        if (shareOfLargestPiece(walls) > 0.25) {
            cv::morphologyEx(ink.strength, ink.strength, cv::MORPH_CLOSE,
                             cv::Mat1b(window + 2, window + 2, 1));
            return;
        }
    }
}

void dropThinLines(PictureInk& ink) {
    const cv::Mat1b walls = ink.strength > ink.threshold;
    cv::Mat1b depths;
    depthsIn(walls).convertTo(depths, CV_8U);
    const int window = std::max(3, (quantileOf(depths, walls, 0.95) * 4 / 3 - 1) | 1);
    cv::morphologyEx(ink.strength, ink.strength, cv::MORPH_OPEN, cv::Mat1b(window, window, 1));
}

} // namespace

const InkFinder::Lighting& InkFinder::lightingFor(const InkGuess& guess) {
    Lighting& lighting = lightings_[(guess.lightOnDark ? 2 : 0) + (guess.unevenLight ? 1 : 0)];
    if (lighting.absorption.empty()) {
        const cv::Mat3b onLight = guess.lightOnDark ? cv::Mat3b(~picture_) : picture_;
        PaperColour paper = paperColourOf(onLight);
        paper.isEven = paper.isEven && !guess.unevenLight;
        lighting = {absorptionOf(onLight, paper), paper.isEven,
                    guess.lightOnDark ? cv::Mat1b() : glareOn(onLight, paper)};
    }
    return lighting;
}

std::optional<PictureInk> InkFinder::find(const InkGuess& guess) {
    if (guess.unevenLight && !lightingFor({guess.lightOnDark}).isEven)
        return std::nullopt; // That has been tried without asking.
    const auto& [absorption, isEven, glare] = lightingFor(guess);
    const std::optional<glm::vec3> hue = guess.hue == InkHue::commonest || guess.hue == InkHue::second
                                             ? commonestHue(absorption, guess.hue == InkHue::second)
                                             : glm::vec3(1);
    if (!hue)
        return std::nullopt;

    PictureInk ink;
    ink.glare = glare;
    ink.isLight = guess.lightOnDark;
    ink.crisp = isEven;
    ink.colours = guess.lightOnDark ? absorption : cv::Mat3b(~absorption);
    separateColours(absorption, guess.hue, *hue, ink);
    if (grey_) {
        ink.threshold = 127;
        ink.strength =
            guess.lightOnDark ? greysOf(picture_) > 255 * *grey_ : greysOf(picture_) < 255 * *grey_;
        if (guess.hue != InkHue::any)
            ink.strength.setTo(0, ink.coloured);
    } else {
        const int typical = quantileOf(ink.strength, aboveOtsu(ink.strength), 0.75);
        if (typical < (guess.hue == InkHue::neutral ? 45 : 25))
            return std::nullopt;
        ink.strength.convertTo(ink.strength, CV_8U, 255.0 / typical);
        ink.threshold = cvRound(255 * guess.share);
    }
    if (guess.boldOnly)
        dropThinLines(ink);
    else if (ink.crisp)
        mendCuts(ink);
    ink.walls = ink.strength > ink.threshold;
    ink.coloured.setTo(0, ink.walls);
    ink.strength.setTo(0, ink.coloured);
    return ink;
}

bool seemsLightOnDark(const cv::Mat3b& picture) {
    // Lines are in the minority, so they skew the differences from the local mean their own way.
    cv::Mat1f greys;
    greysOf(shrunkTo(picture, 600, cv::INTER_NEAREST)).convertTo(greys, CV_32F);
    cv::Mat1f differences;
    cv::blur(greys, differences, {31, 31});
    differences = greys - differences;
    const cv::Mat1f squares = differences.mul(differences);
    return cv::mean(squares.mul(differences))[0] > 0.6 * std::pow(cv::mean(squares)[0], 1.5);
}

} // namespace roulis
