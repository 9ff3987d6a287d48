// Sets a file of the manual for reading. Qt reads Markdown, but gives it no anchors, no spacing and no fit.
#pragma once

#include <QString>

class QFont;
class QUrl;

namespace roulis {

constexpr int manualPictureWidth = 640;

/// In the studio's present shades. Each link and picture has a whole URL, and each heading has GitHub's
/// anchor. A file that is not Markdown is shown as a listing.
QString manualHtml(const QUrl& url, const QFont& font);

} // namespace roulis
