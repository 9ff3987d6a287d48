// Asks the processor for memory that will soon be read, without waiting for it.
#pragma once

namespace roulis::learning {

/// For the line of the cache that holds this address, which need not be valid.
void prefetchLine(const void* address);

} // namespace roulis::learning
