// The mazes of the seeds around this one, to pick from by eye.
#pragma once

#include "app/editor/remaker.h"

#include <QWidget>

class QListWidget;

namespace roulis {

class GalleryPanel : public QWidget {
    Q_OBJECT

public:
    explicit GalleryPanel(Remaker& remaker);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void followRecipe();
    /// Fills the row with seeds from this one up. Each picture is drawn in the background, in turn.
    void turnTo(std::uint64_t firstSeed);
    void drawPicture(int place);
    void markCurrent();
    int placeCount() const;

    Remaker& remaker_;
    QListWidget* list_;
    std::optional<Recipe> first_; ///< The recipe of the first picture.
    BackgroundJob job_;
};

} // namespace roulis
