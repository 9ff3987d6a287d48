// Two kinds of field that both of the book's forms use.
#pragma once

#include <QPushButton>

#include <string>
#include <vector>

class QComboBox;

namespace roulis {

/// One that a long item does not widen, and that the wheel scrolls past.
QComboBox* makeChoiceBox();

/// Names the chosen files, and has a menu to choose others or none.
class PathsButton : public QPushButton {
    Q_OBJECT

public:
    /// `none` is shown while there are no files.
    PathsButton(const QString& title, QString none, const QString& folder, const QString& filter);

    static QString pictureFilter();

    const std::vector<std::string>& paths() const { return paths_; }
    /// It does not signal.
    void setPaths(std::vector<std::string> paths);

signals:
    void changed();

private:
    QString none_;
    std::vector<std::string> paths_;
};

} // namespace roulis
