#include "app/race/track_menu.h"

#include "app/common/actions.h"
#include "app/common/qt_text.h"
#include "core/level/making/generate.h"

#include <QRandomGenerator>

namespace roulis {

TrackMenu::TrackMenu(QWidget* parent) : QMenu(parent) {
    setObjectName("trackMenu");
    addAction(makeAction(this, {"raceOpenLevel", tr("The &Open Level")}, &TrackMenu::openLevelChosen));
    addSeparator();
    addNewMaze("raceSmallMaze", tr("A New &Small Maze"), 6, Scene::table);
    addNewMaze("raceMediumMaze", tr("A New &Medium Maze"), 10, Scene::table);
    addNewMaze("raceLargeMaze", tr("A New &Large Maze"), 16, Scene::table);
    addNewMaze("raceSeaMaze", tr("A New Maze &at Sea"), 8, Scene::sea);
    addSeparator();
    addPack(tr("&Campaign"), loadCampaign);
    addPack(tr("Class&ics"), loadClassics);
}

void TrackMenu::addNewMaze(const char* name, const QString& text, int cellsAcross, Scene scene) {
    addAction(makeAction(this, {name, text}, [this, cellsAcross, scene] {
        constexpr std::array tilings{"square", "hex", "polar", "cairo", "voronoi"};
        const std::uint32_t seed = QRandomGenerator::global()->generate();
        // Loops leave room to overtake.
        const Recipe recipe{.tiling = tilings[seed % tilings.size()],
                            .width = cellsAcross,
                            .height = cellsAcross,
                            .seed = seed,
                            .braid = 0.3};
        Parameters parameters;
        parameters.scene = scene;
        parameters.seaSeed = seed % 10'000;
        emit roundChosen(
            {.make = [=](Progress& progress) { return generateLevel(recipe, parameters, &progress); }});
    }));
}

void TrackMenu::addPack(const QString& text, Result<Pack> (*load)()) {
    QMenu* menu = addMenu(text);
    connect(
        menu, &QMenu::aboutToShow, this, [this, menu, load] { fill(*menu, load()); },
        Qt::SingleShotConnection);
}

void TrackMenu::fill(QMenu& menu, Result<Pack> loaded) {
    if (!loaded) {
        menu.addAction(tr("The campaign cannot be opened."))->setEnabled(false);
        return;
    }
    const SharedPack pack = std::make_shared<PlayablePack>(std::move(*loaded));
    for (const Chapter& chapter : pack->chapters) {
        if (chapter.price)
            continue;
        QMenu* levels = menu.addMenu(withoutMnemonics(toQt(pack->levels[chapter.first].chapter)));
        for (std::size_t place = chapter.first; place < chapter.first + chapter.count; ++place)
            levels->addAction(withoutMnemonics(levelName(*pack, place)), this, [this, pack, place] {
                // Each racer's window translates the title for itself.
                emit roundChosen({.make = [pack, place](Progress& /*progress*/) {
                    return withEnglishTitle(pack->levels[place].level);
                }});
            });
    }
}

} // namespace roulis
