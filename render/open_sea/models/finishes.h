// What the things of the open sea are made of.
#pragma once

#include "render/open_sea/models/solids.h"

namespace roulis::finishes {

constexpr Finish deal{{0.47, 0.24, 0.09}, Grain::planks};
constexpr Finish driftwood{{0.38, 0.24, 0.12}, Grain::planks};
constexpr Finish log{{0.27, 0.14, 0.06}, Grain::planks};
constexpr Finish ashlar{{0.56, 0.49, 0.39}, Grain::masonry};
constexpr Finish paleStone{{0.72, 0.65, 0.52}, Grain::plaster};
constexpr Finish granite{{0.36, 0.3, 0.23}, Grain::rock};
constexpr Finish whitewash{{0.86, 0.83, 0.76}, Grain::plaster};
constexpr Finish iron{{0.035, 0.045, 0.05}};
constexpr Finish brass{{0.85, 0.56, 0.12}};
constexpr Finish rope{{0.62, 0.52, 0.32}};
constexpr Finish lampGlass{{0.07, 0.13, 0.18}, Grain::none, 2.6};

} // namespace roulis::finishes
