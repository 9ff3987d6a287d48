// The tools, of which one is in hand.
#pragma once

#include "app/editor/tools/tool.h"

#include <QActionGroup>

namespace roulis {

class Toolbox : public QObject {
    Q_OBJECT

public:
    Toolbox(Document& document, QObject* parent);

    /// One for each tool, with separators between the kinds.
    const QList<QAction*>& actions() const { return actions_; }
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
    void add(Tool* tool, const char* name, const QString& text, Qt::Key key, const QString& hint);
    void addSeparator();

    QActionGroup choice_{this};
    QList<QAction*> actions_;
    QHash<const Tool*, QAction*> actionFor_;
    Tool* current_ = nullptr;
};

} // namespace roulis
