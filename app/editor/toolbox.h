// The tools, of which one is in hand.
#pragma once

#include "app/editor/tools/tool.h"

#include <QActionGroup>

#include <array>

namespace roulis {

class Toolbox : public QObject {
    Q_OBJECT

public:
    Toolbox(Document& document, DrawingAids& aids, QObject* parent);

    /// One for each tool, with separators between the kinds: those for a maze, and those that draw freely or
    /// join sheets.
    const std::array<QList<QAction*>, 2>& columns() const { return columns_; }
    /// Null when the left button only moves the camera.
    Tool* current() const { return current_; }
    QString hint() const { return choice_.checkedAction()->statusTip(); }

    template <class Wanted>
    Wanted& tool() const {
        return *findChild<Wanted*>();
    }
    void choose(const Tool* tool);

signals:
    void chosen();

private:
    void add(Tool* tool, const char* name, const QString& text, const QKeySequence& key, const QString& hint);
    void addDrawingTools(Document& document, DrawingAids& aids);
    void addSheetTools(Document& document, DrawingAids& aids);
    void addSeparator();
    void followLevel();

    QActionGroup choice_{this};
    std::array<QList<QAction*>, 2> columns_;
    QList<QAction*>* filling_ = columns_.data();
    QHash<const Tool*, QAction*> actionFor_;
    Tool* current_ = nullptr;
};

} // namespace roulis
