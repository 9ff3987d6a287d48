// Tells the ink of the walls from the paper, and from the colours that mark the ends and the solution.
#pragma once

#include "app/reading/picture/pixels.h"

#include <optional>

namespace roulis {

enum class InkHue { neutral, commonest, second, any };

/// One guess at how a picture was drawn.
struct InkGuess {
    bool lightOnDark = false;
    InkHue hue = InkHue::neutral;
    double share = 0.45;      ///< Of the walls' strength, from which a pixel counts as ink.
    bool boldOnly = false;    ///< Thin lines are the paper's own, and no walls.
    bool unevenLight = false; ///< Even where the paper seems to be of one colour.
};

struct PictureInk {
    cv::Mat1b strength; ///< 0 on paper, and 255 on a typical wall.
    int threshold = 0;
    cv::Mat1b walls;      ///< Where the strength passes the threshold.
    cv::Mat1b coloured;   ///< What is neither paper nor the walls' colour.
    cv::Mat3b colours;    ///< Red, green and blue, as under an even, white light.
    cv::Mat1b glare;      ///< Where a reflection has bleached the paper. Empty if none has.
    bool isLight = false; ///< The ink is lighter than the paper.
    bool crisp = false;   ///< The paper is of one colour, as in a picture that a program drew.
};

/// Tries guesses on one picture, and works out its lighting only once.
class InkFinder {
public:
    /// `grey` is the user's own threshold, from 0 to 1.
    InkFinder(const cv::Mat3b& picture, std::optional<double> grey) : picture_(picture), grey_(grey) {}

    /// Empty if nothing stands out from the paper in that way.
    std::optional<PictureInk> find(const InkGuess& guess);

private:
    struct Lighting {
        cv::Mat3b absorption;
        bool isEven = false;
        cv::Mat1b glare;
    };

    const Lighting& lightingFor(const InkGuess& guess);

    cv::Mat3b picture_;
    std::optional<double> grey_;
    std::array<Lighting, 4> lightings_;
};

/// Whether most of the picture is dark, with light lines on it.
bool seemsLightOnDark(const cv::Mat3b& picture);

} // namespace roulis
