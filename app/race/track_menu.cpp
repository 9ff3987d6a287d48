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
    QMenu* campaign = addMenu(tr("&Campaign"));
    connect(
        campaign, &QMenu::aboutToShow, this, [this, campaign] { fillCampaign(*campaign); },
        Qt::SingleShotConnection);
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

void TrackMenu::fillCampaign(QMenu& menu) {
    Result<Pack> loaded = loadCampaign();
    if (!loaded) {
        menu.addAction(tr("The campaign cannot be opened."))->setEnabled(false);
        return;
    }
    const SharedPack pack = std::make_shared<PlayablePack>(std::move(*loaded));
    QMenu* chapter = nullptr;
    for (std::size_t place = 0; place < pack->levels.size(); ++place) {
        if (place == 0 || pack->levels[place].chapter != pack->levels[place - 1].chapter)
            chapter = menu.addMenu(withoutMnemonics(toQt(pack->levels[place].chapter)));
        chapter->addAction(withoutMnemonics(levelName(*pack, place)), this,
                           [this, pack, place] { emit roundChosen(packRound(pack, place)); });
    }
}

} // namespace roulis
