// One way of reading a picture, with how well it agrees with the picture.
#pragma once

#include "core/formats/format.h"

namespace roulis {

struct PictureAttempt {
    /// Its reading's toSource leads to the working picture, until readPicture() has chosen it.
    Imported imported;
    /// 0 if it explains all of the ink and is like a maze. It only serves to compare attempts.
    double misfit = 0;

    bool isSure() const { return imported.reading.sure; }

    void doubt(Phrase why) {
        imported.reading.sure = false;
        imported.warnings.push_back(std::move(why));
    }
};

// Doubts that more than one way of reading can have.

inline Phrase mazeInPieces() {
    return say("reading.in-pieces"_id, "the maze that was read is in separate parts, so a door may have been "
                                       "taken for a wall; --threshold may settle it");
}

inline Phrase mazeTooOpen() {
    return say("reading.too-open"_id, "the maze that was read is unusually open, so its cells or its border "
                                      "may be wrong; --corners and --grid may settle it");
}

inline Phrase mazeCutOff() {
    return say("reading.cut-off"_id,
               "the maze seems to be cut off by the edge of the picture, which must show all of its border");
}

inline Phrase mazeCovered() {
    return say("reading.covered"_id,
               "something lies over the maze's border, and may hide some of its walls and cells");
}

/// A sure attempt beats any other.
inline void keepBetter(std::optional<PictureAttempt>& best, std::optional<PictureAttempt> other) {
    if (other &&
        (!best || std::pair(!other->isSure(), other->misfit) < std::pair(!best->isSure(), best->misfit)))
        best = std::move(other);
}

inline bool isSettled(const std::optional<PictureAttempt>& attempt) {
    return attempt && attempt->isSure();
}

} // namespace roulis
