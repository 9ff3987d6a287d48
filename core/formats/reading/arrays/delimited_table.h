// Rows of values between commas, semicolons, tabs or spaces, as a spreadsheet or a program saves them.
#pragma once

#include "core/formats/reading/symbols/rough_reading.h"

namespace roulis::textual {

bool hasDelimitedTable(std::string_view bytes);

/// Titles, and the row and the column of numbers that data frames add, are left out.
Result<Imported> readDelimitedTable(std::string_view bytes, const ReadOptions& options);

} // namespace roulis::textual
