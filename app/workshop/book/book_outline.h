// A book's chapters and mazes as a tree, in which they are looked up, moved and renamed.
#pragma once

#include "app/books/project/book_project.h"

#include <QWidget>

class QPushButton;
class QTreeWidget;

namespace roulis {

class BookOutline : public QWidget {
    Q_OBJECT

public:
    BookOutline();

    const std::vector<BookChapter>& chapters() const { return chapters_; }
    /// It keeps the selection's place, and does not signal.
    void setChapters(std::vector<BookChapter> chapters);
    /// The selected chapter, and the maze in it or else -1. Both are -1 for none.
    std::pair<int, int> selection() const;

signals:
    void edited();
    void selected();

private:
    void move(int step);
    void fill(std::pair<int, int> chosen);
    void enableButtons();

    std::vector<BookChapter> chapters_;
    QTreeWidget* tree_;
    QPushButton* earlier_;
    QPushButton* later_;
};

} // namespace roulis
