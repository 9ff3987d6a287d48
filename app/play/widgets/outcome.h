// The usual end of work that the user has waited for.
#pragma once

#include "app/common/labels.h"
#include "app/common/qt_text.h"
#include "core/base/result.h"

#include <optional>

namespace roulis {

/// The value, if there is one. An error is shown under the headline; cancelled work passes in silence.
template <class T>
std::optional<T> valueOrTell(QWidget* window, const QString& headline, std::optional<Result<T>> outcome) {
    if (outcome && *outcome)
        return std::move(**outcome);
    if (outcome)
        showError(window, headline, asSentence(outcome->error()));
    return std::nullopt;
}

} // namespace roulis
