// A field for each row of the table of a book's options.
#pragma once

#include "app/books/settings/book_option_table.h"

#include <QObject>

#include <functional>

class QFormLayout;

namespace roulis {

class BookOptionsForm : public QObject {
    Q_OBJECT

public:
    /// Files are looked for in `folder` first.
    BookOptionsForm(QWidget* dialog, QFormLayout& form, QString folder);

    /// A heading, and the fields of the rows from `first` that are in its group. Returns the next row.
    std::size_t addGroup(std::size_t first);

    const BookOptions& options() const { return options_; }
    /// It does not signal.
    void setOptions(const BookOptions& options);

signals:
    void changed();

private:
    QWidget* makeField(const BookOption& row);
    QWidget* makeWords(const BookOption& row);
    QWidget* makeChoice(const BookOption& row);
    QWidget* makeNumber(const BookOption& row);
    QWidget* makeFont(const BookOption& row);
    QWidget* makePictures(const BookOption& row);
    void addPaperRows(const BookOption& row);
    template <class Value>
    Value& valueOf(const BookOption& row);
    template <class Value>
    void store(const BookOption& row, Value value);

    QWidget* dialog_;
    QFormLayout& form_;
    QString folder_;
    BookOptions options_;
    std::vector<std::function<void()>> showers_; ///< Each puts an option into its field.
    bool showing_ = false;
};

} // namespace roulis
