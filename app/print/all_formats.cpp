#include "app/print/all_formats.h"

namespace roulis {

Formats allFormats() {
    static const std::vector<Format> table = [] {
        std::vector<Format> formats(coreFormats().begin(), coreFormats().end());
        formats.insert(formats.end(), {pdfFormat, pngFormat});
        return formats;
    }();
    return table;
}

} // namespace roulis
