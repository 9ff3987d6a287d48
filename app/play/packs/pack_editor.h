// Puts levels in an order, names and proves them, and saves them as one file. It stays open beside the
// studio.
#pragma once

#include "app/common/disk_copy.h"
#include "app/play/menus/thumbnails.h"
#include "app/play/packs/pack_draft.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListView;
class QSpinBox;

namespace roulis {

class PackEditor : public QDialog {
    Q_OBJECT

public:
    /// `openLevel` gives the level that is open in the studio.
    PackEditor(std::function<Level()> openLevel, QWidget* parent);

    const PackDraft& draft() const { return draft_; }
    /// Offers to save any changes. Returns false if the user would rather stay.
    bool mayDiscard();
    void reject() override;

signals:
    void playRequested(const roulis::Pack& pack);
    void editRequested(const roulis::Level& level);

private:
    QPushButton* makeButton(const char* name, const QString& text, std::function<void()> pressed);
    QLayout* makeHeader();
    QLayout* makeList();
    QWidget* makeDetails();
    QLayout* makePrice();
    QLayout* makeFooter();

    int row() const;
    void showLevel();
    void showState();
    bool add(Level level);
    void addFiles();

    void start(Pack pack, const QString& path);
    void chooseAndOpen();
    bool save(bool askWhere);

    std::function<Level()> openLevel_;
    PackDraft draft_;
    DiskCopy file_;
    QLineEdit* title_;
    QLineEdit* author_;
    QListView* list_;
    QLineEdit* name_;
    QLineEdit* chapter_;
    QLineEdit* hint_;
    std::array<QSpinBox*, earningsCounts.size()> price_{};
    QLabel* verdict_;
    QLabel* tally_;
    QLabel* picture_;
    Thumbnails thumbnails_;
    QList<QWidget*> needLevel_; ///< Enabled while a level is chosen.
};

} // namespace roulis
