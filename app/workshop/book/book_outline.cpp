#include "app/workshop/book/book_outline.h"

#include "app/books/pages/book.h"
#include "app/common/labels.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollBar>
#include <QTreeWidget>

namespace roulis {

BookOutline::BookOutline()
    : tree_(new QTreeWidget), earlier_(new QPushButton(tr("Move Up"))),
      later_(new QPushButton(tr("Move Down"))) {
    tree_->setObjectName("outline");
    tree_->setAccessibleName(tr("Chapters and mazes"));
    tree_->setToolTip(
        plainToolTip(tr("Double-click a chapter to rename it. Alt+Up and Alt+Down move what is selected")));
    tree_->setHeaderHidden(true);
    tree_->setIndentation(fontMetrics().height());
    tree_->setExpandsOnDoubleClick(false);
    earlier_->setObjectName("moveUp");
    later_->setObjectName("moveDown");
    earlier_->setShortcut(Qt::ALT | Qt::Key_Up);
    later_->setShortcut(Qt::ALT | Qt::Key_Down);
    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {earlier_, later_}) {
        button->setAutoDefault(false);
        buttons->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, button] { move(button == later_ ? 1 : -1); });
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(plainLabel(tr("Order"), "heading"));
    column->addWidget(tree_, 1);
    column->addLayout(buttons);
    setMaximumWidth(std::max(fontMetrics().height() * 14, buttons->sizeHint().width()));

    connect(tree_, &QTreeWidget::currentItemChanged, this, [this] {
        enableButtons();
        emit selected();
    });
    connect(tree_, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item) {
        chapters_[tree_->indexOfTopLevelItem(item)].title = item->text(0).toStdString();
        emit edited();
    });
    enableButtons();
}

void BookOutline::setChapters(std::vector<BookChapter> chapters) {
    chapters_ = std::move(chapters);
    fill(selection());
}

std::pair<int, int> BookOutline::selection() const {
    const QModelIndex index = tree_->currentIndex();
    return index.parent().isValid() ? std::pair(index.parent().row(), index.row())
                                    : std::pair(index.row(), -1);
}

void BookOutline::move(int step) {
    auto [chapter, maze] = selection();
    if (maze >= 0) {
        std::tie(chapter, maze) = moveMaze(chapters_, chapter, maze, step);
    } else {
        std::swap(chapters_[chapter], chapters_[chapter + step]);
        chapter += step;
    }
    fill({chapter, maze});
    emit edited();
}

void BookOutline::fill(std::pair<int, int> chosen) {
    const QSignalBlocker quiet(tree_);
    std::vector<bool> open(chapters_.size());
    for (int chapter = 0; chapter < std::min<int>(tree_->topLevelItemCount(), static_cast<int>(open.size()));
         ++chapter)
        open[chapter] = tree_->topLevelItem(chapter)->isExpanded();
    const int scrolled = tree_->verticalScrollBar()->value();
    tree_->clear();
    int number = 0;
    QTreeWidgetItem* current = nullptr;
    for (int chapter = 0; chapter < std::ssize(chapters_); ++chapter) {
        auto* heading = new QTreeWidgetItem(tree_, {chapterTitle(chapters_, chapter)});
        heading->setFlags(heading->flags() | Qt::ItemIsEditable);
        for (const BookMaze& maze : chapters_[chapter].mazes)
            new QTreeWidgetItem(heading, {tr("Maze %1").arg(++number) + "  " + QString(maze.stars, u'★')});
        heading->setExpanded(open[chapter]);
        if (chapter == chosen.first)
            current = chosen.second < 0 ? heading : heading->child(chosen.second);
    }
    tree_->doItemsLayout();
    tree_->verticalScrollBar()->setValue(scrolled);
    if (current != nullptr)
        tree_->setCurrentItem(current);
    enableButtons();
}

void BookOutline::enableButtons() {
    const auto [chapter, maze] = selection();
    const bool isLast =
        chapter + 1 == std::ssize(chapters_) && (maze < 0 || maze + 1 == std::ssize(chapters_.back().mazes));
    earlier_->setEnabled(chapter > 0 || maze > 0);
    later_->setEnabled(chapter >= 0 && !isLast);
}

} // namespace roulis
