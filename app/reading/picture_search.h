// Tries each guess at the ink and at the lattice of a picture, until one leaves no doubt.
#pragma once

#include "app/reading/picture/attempt.h"
#include "app/reading/picture/working_picture.h"
#include "core/formats/reading/read_options.h"

#include <optional>

namespace roulis {

/// A lattice that fits this well is more to be trusted than the same lines traced.
constexpr double goodMisfit = 0.08;

struct PictureFinding {
    std::optional<PictureAttempt> best;
    Phrase causeOfFailure; ///< For when there is none, or it is rejected.
};

/// It fails only if it is cancelled.
Result<PictureFinding> searchPicture(WorkingPicture whole, const ReadOptions& options);

std::optional<PictureAttempt> ruledBlocksIn(const WorkingPicture& whole, const ReadOptions& options);

} // namespace roulis
