#include "app/print/all_formats.h"

namespace roulis {

Formats allFormats() {
    return coreFormats();
}

} // namespace roulis
