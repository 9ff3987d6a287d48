// A pack as a sea chart: each chapter is an island, on a route that passes the bonus islands by.
#pragma once

#include "app/play/packs/pack_files.h"

#include <QWidget>

namespace roulis {

class IslandButton;

class IslandChart : public QWidget {
    Q_OBJECT

public:
    explicit IslandChart(SharedPack pack);

    void showRecords(const Records& records);
    /// Moors the boat at this chapter's island.
    void choose(std::size_t chapter);
    QWidget& chosenIsland() const;

signals:
    void chosen(std::size_t chapter);
    /// The player wants the levels of the chosen island.
    void landed();

protected:
    bool eventFilter(QObject* island, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    SharedPack pack_;
    std::vector<IslandButton*> islands_;
    std::size_t chosen_ = 0;
};

} // namespace roulis
