// A book's project as a JSON file. It lists every maze, so the pages do not depend on how they were chosen.
#pragma once

#include "app/books/project/book_project.h"

namespace roulis {

/// Fonts and pictures are named from the file's folder, so that they can be moved together.
Result<void> saveBookProject(const std::string& path, const BookProject& project);

/// Makes its mazes again. Errors name the file.
Result<BookProject> openBookProject(const std::string& path, Progress* progress = nullptr);

} // namespace roulis
