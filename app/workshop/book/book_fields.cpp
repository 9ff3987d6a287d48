#include "app/workshop/book/book_fields.h"

#include "app/common/number_field.h"
#include "app/common/qt_text.h"

#include <QComboBox>
#include <QFileDialog>
#include <QMenu>

namespace roulis {

QComboBox* makeChoiceBox() {
    auto* box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(6);
    ignoreStrayWheel(box);
    return box;
}

PathsButton::PathsButton(const QString& title, QString none, const QString& folder, const QString& filter)
    : none_(std::move(none)) {
    setAutoDefault(false);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setMenu(new QMenu(this));
    const auto take = [this](const QStringList& chosen) {
        std::vector<std::string> paths;
        for (const QString& path : chosen)
            paths.push_back(nativePath(path));
        setPaths(std::move(paths));
        emit changed();
    };
    menu()->addAction(tr("Choose…"), this, [=, this] {
        if (const QStringList chosen = QFileDialog::getOpenFileNames(this, title, folder, filter);
            !chosen.isEmpty())
            take(chosen);
    });
    menu()->addAction(none_, this, [take] { take({}); });
    setPaths({});
}

QString PathsButton::pictureFilter() {
    return tr("Pictures") + " (*.svg *.png *.jpg *.jpeg)";
}

void PathsButton::setPaths(std::vector<std::string> paths) {
    paths_ = std::move(paths);
    setText(paths_.empty()       ? none_
            : paths_.size() == 1 ? withoutMnemonics(QFileInfo(toQt(paths_[0])).fileName())
                                 : tr("%1 files").arg(paths_.size()));
}

} // namespace roulis
