// Asking for the parts of a recipe that come from outside it. Each gives nothing if the user cancels.
#pragma once

#include "core/level/model/recipe.h"

class QString;
class QWidget;

namespace roulis {

std::optional<Result<CustomTiling>> askForTilingFile(QWidget* parent);
std::optional<Result<Mask>> askForMaskFile(QWidget* parent);
std::optional<Result<GreyPicture>> askForPictureFile(QWidget* parent);
std::optional<Result<Mask>> askForWordsMask(QWidget* parent, const QString& lastWords);

} // namespace roulis
