// The log on standard output. A reader that falls behind loses lines, and never holds up a tick.
#pragma once

#include <string>
#include <string_view>

namespace roulis {

class LogWriter {
public:
    void add(std::string_view line);
    /// Writes what the reader will take, waiting this long at most each time that it will take nothing.
    void flush(int waitMilliseconds = 0);

private:
    std::string unwritten_;
    std::size_t linesLost_ = 0;
    bool failing_ = false;
};

/// To standard error, if that can be written.
void complain(std::string_view message);

} // namespace roulis
