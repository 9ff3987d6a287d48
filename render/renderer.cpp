#include "render/renderer.h"

#include "render/minimap.h"
#include "render/open_sea/open_sea_pass.h"
#include "render/open_sea/open_sea_shot.h"
#include "render/passes/fade.h"
#include "render/passes/link_pass.h"
#include "render/passes/marble_pass.h"
#include "render/passes/overlay_pass.h"
#include "render/passes/rain.h"
#include "render/passes/shade_map.h"
#include "render/passes/sky_pass.h"
#include "render/passes/table_pass.h"
#include "render/sea/sea_pass.h"
#include "render/staged_sheets.h"
#include "render/tells.h"
#include <ranges>

namespace roulis {
namespace {

constexpr std::chrono::milliseconds buildTimeAFrame{20};

} // namespace

struct Renderer::State {
    explicit State(RenderSettings given) : settings(std::move(given)) {}

    void follow(const Level& level);
    void forgetDrawnMaps();
    std::deque<StagedSheet> prepare(Stage& stage, BuildBudget& budget);
    void drawRivalBoards(const StagedSheet& own, void (*draw)(const Stage&, const BoardSight&));
    void drawSolids(const StagedSheet& sheet);
    void drawSurroundings(const Stage& stage, const StagedSheet& sheet);
    void drawPaint(const StagedSheet& sheet) const;
    void drawAids(const StagedSheet& sheet, bool isInView) const;
    void drawScene(const Stage& stage, const std::deque<StagedSheet>& sheets);
    void drawLevel(const Frame& frame, glm::ivec2 pixels, const Viewport& display, BuildBudget& budget);
    void drawOpenSea(const Frame& frame, glm::ivec2 pixels, const Viewport& display, BuildBudget& budget);

    RenderSettings settings;
    SleepWatch sleep{settings.wallClock};
    Device device{ShaderLibrary(settings.shaderFolder)};
    std::map<ThemeName, Theme> themes;
    std::optional<BoardCache> board;
    std::size_t chunksOfEarlierBoards = 0;
    bool complete = true;
    bool animated = false;

    Patterns patterns{device};
    SkyPass sky{device};
    std::map<int, ShadeMap> shades; ///< By sheet.
    PropPass props;
    OverlayPass overlays;
    ItemPass items;
    LinkPass links;
    Fade fade;
    Confetti confetti;
    Rain rain;
    TablePass table;
    std::optional<SeaPass> sea; ///< Made when first wanted, like the next.
    std::optional<OpenSeaPass> openSea;
    CameraTarget target{device};
    Minimap minimap{device};
};

void Renderer::State::follow(const Level& level) {
    if (!themes.contains(level.parameters.theme))
        themes[level.parameters.theme] = loadTheme(level.parameters).value_or(Theme{});
    props.update(level);
    if (board && board->holds(level))
        return board->setWalls(Walls(level));
    chunksOfEarlierBoards += board ? board->chunksBuilt() : 0;
    board.emplace(level);
    overlays.clear();
    forgetDrawnMaps();
}

void Renderer::State::forgetDrawnMaps() {
    for (auto& [sheet, shade] : shades)
        shade.invalidate();
    table.invalidate();
}

/// Everything that draws into a texture of its own, which cannot be done once the scene has begun.
std::deque<StagedSheet> Renderer::State::prepare(Stage& stage, BuildBudget& budget) {
    const Theme& theme = stage.theme;
    for (const Material* material : {&theme.floor, &theme.walls, &theme.wallTops, &theme.frame, &theme.table})
        stage.patterns[material->pattern] = &patterns.texture(material->pattern);
    stage.uniforms["noise"] = patterns.noise();
    stage.shape.reliefDepth = board->relief() != nullptr ? board->relief()->depth() : 0;
    sky.update(stage);
    std::deque<StagedSheet> sheets = stageSheets(stage, *board);
    for (StagedSheet& sheet : sheets)
        sheet.sight = sightOf(sheet.stage, *board, budget);
    for (StagedSheet& sheet : sheets) {
        sheet.stage.setRelief(board->relief());
        items.update(sheet.stage, *board);
        overlays.update(sheet.stage, sheet.sight, board->chunks());
        device.timed("shadows", [&] {
            shades[sheet.stage.sheet.number].update(sheet.stage, sheet.sight, props, *board);
        });
    }
    stage.uniforms.insert(sheets.front().stage.uniforms.begin(), sheets.front().stage.uniforms.end());
    if (isAtSea(stage.level)) {
        stage.patterns[SurfacePattern::wood] = &patterns.texture(SurfacePattern::wood);
        (sea ? *sea : sea.emplace(device)).update(stage);
    } else {
        const bool folded = isFolded(stage.level, stage.frame.sheets);
        device.timed("table", [&] {
            table.update(stage, folded ? board->silhouette(stage.shape.bulk.footprint) : board->silhouette());
        });
    }
    return sheets;
}

void Renderer::State::drawRivalBoards(const StagedSheet& own, void (*draw)(const Stage&, const BoardSight&)) {
    const Stage& stage = own.stage;
    for (const RaftView& raft : std::span(sea->scene().rafts).subspan(1)) {
        const Frame frame{stage.frame.level, stage.frame.camera,
                          inWorld(sea->scene(), stage.level, deckOf(stage.level, raft.pose))};
        Stage rival(device, frame, stage.theme, stage.tier, stage.pixels, stage.sheet);
        rival.uniforms.insert(stage.uniforms.begin(), stage.uniforms.end());
        rival.patterns = stage.patterns;
        rival.hasOneLight = stage.hasOneLight;
        rival.setRelief(stage.relief);
        draw(rival, own.sight);
    }
}

void Renderer::State::drawSolids(const StagedSheet& sheet) {
    const SheetClip clip(sheet.stage);
    device.timed("board", [&] {
        if (!sheet.stage.sheet.isBuried) {
            items.drawBodies(sheet.stage);
            links.drawBodies(sheet.stage, sheet.marbles);
            props.draw(sheet.stage);
        }
        drawBoard(sheet.stage, sheet.sight);
    });
}

void Renderer::State::drawSurroundings(const Stage& stage, const StagedSheet& sheet) {
    if (!isAtSea(stage.level)) {
        device.timed("table", [&] { table.draw(stage); });
        return;
    }
    gl().glFlush(); // A software rasteriser fills the board in while it transforms the sea's vertices.
    drawRivalBoards(sheet, drawBoard);
    sea->draw(stage, board->silhouette());
    drawRivalBoards(sheet, drawWallTops);
}

void Renderer::State::drawPaint(const StagedSheet& sheet) const {
    const Stage& stage = sheet.stage;
    const SheetClip clip(stage);
    items.drawSurfaces(stage);
    overlays.drawOnFloor(stage, sheet.sight);
    MarkBatch marks;
    items.addMarks(stage, marks);
    addLinkMarks(stage, marks);
    addMarbleShadows(stage, marks);
    marks.draw(stage);
}

/// Only a sheet that is in view has those that show through other things.
void Renderer::State::drawAids(const StagedSheet& sheet, bool isInView) const {
    const Stage& stage = sheet.stage;
    drawHiddenMarbles(stage, sheet.marbles);
    const SheetClip clip(stage);
    overlays.drawEdgeMarks(stage);
    if (!isInView)
        return;
    MarkBatch locators;
    items.addHiddenRims(stage, locators);
    items.addLocators(stage, locators, false);
    addMarbleLocators(stage, locators, false);
    locators.draw(stage);
}

/// What is opaque goes from front to back, so that hidden pixels are never shaded.
void Renderer::State::drawScene(const Stage& stage, const std::deque<StagedSheet>& sheets) {
    const auto drawTops = [&](const StagedSheet& sheet) {
        device.timed("wall tops", [&] { drawWallTops(sheet.stage, sheet.sight); });
    };
    const StagedSheet& nearest = sheets.front();
    const auto opaque = sheets | std::views::drop(nearest.opacity < 1 ? 1 : 0);
    auto exposed = opaque | std::views::reverse |
                   std::views::filter([](const StagedSheet& sheet) { return !sheet.stage.sheet.isBuried; });
    for (const StagedSheet& sheet : opaque)
        drawSolids(sheet);
    drawSurroundings(stage, nearest);
    device.timed("marks and marbles", [&] {
        for (const StagedSheet& sheet : exposed)
            drawPaint(sheet);
        if (stage.frame.sheets.floor > 0 && sheets.size() > 1 && !isRound(stage.level))
            drawWallsAsGhosts(sheets[1].stage, sheets[1].sight);
        for (const StagedSheet& sheet : exposed)
            drawMarbles(sheet.stage, sheet.marbles);
        drawStreaks(stage);
    });
    std::ranges::for_each(exposed, drawTops);
    if (nearest.opacity < 1) {
        fade.begin(stage);
        drawSolids(nearest);
        drawPaint(nearest);
        drawMarbles(nearest.stage, nearest.marbles);
        drawTops(nearest);
        fade.end(stage, nearest.opacity);
    }
    if (isAtSea(stage.level))
        sea->drawOverWater(stage);
    for (const StagedSheet& sheet : exposed)
        drawAids(sheet, &sheet == &opaque.front() || (isRound(stage.level) && sheet.stage.eyeInBoard.z > 0));
    confetti.draw(stage);
}

void Renderer::State::drawLevel(const Frame& frame, glm::ivec2 pixels, const Viewport& display,
                                BuildBudget& budget) {
    follow(*frame.level);
    const Theme theme = withWallsAsTheyPlay(themes.at(frame.level->parameters.theme), frame);
    Stage stage(device, frame, theme, settings.quality.tier, pixels);
    const std::deque<StagedSheet> sheets = prepare(stage, budget);
    device.timed("backdrop", [&] {
        target.begin(stage, display, isAtSea(stage.level) ? std::nullopt : table.backdrop());
    });
    drawScene(stage, sheets);
    target.finish(stage, display);
    rain.draw(stage, display);
    if (frame.minimap)
        minimap.draw(stage, *board, items, budget, display);
    board->retire();
    animated = stage.weather || frame.secondsSinceWin.value_or(infinity) < Confetti::lastsSeconds;
}

void Renderer::State::drawOpenSea(const Frame& frame, glm::ivec2 pixels, const Viewport& display,
                                  BuildBudget& budget) {
    Shot shot = openSeaShot(device, frame, settings.quality.tier, pixels);
    shot.uniforms["noise"] = patterns.noise();
    sky.update(shot);
    (openSea ? *openSea : openSea.emplace(device)).update(shot, budget);
    target.begin(shot, display);
    openSea->draw(shot);
    for (const Burst& burst : frame.openSea->confetti)
        confetti.draw(shot, burst.place, burst.ageSeconds, burst.size);
    target.finish(shot, display);
    rain.draw(shot, display);
    animated = true;
}

Result<std::unique_ptr<Renderer>> Renderer::create(const RenderSettings& settings) {
    const QOpenGLContext* context = QOpenGLContext::currentContext();
    if (context == nullptr || context->isOpenGLES() || context->format().version() < qMakePair(3, 3))
        return fail("opengl.missing"_id, "OpenGL 3.3 is not available");
    auto state = std::make_unique<State>(settings);
    if (ShaderLibrary& shaders = state->device.shaders; shaders.find({"screen.vert tones.frag"}) == nullptr)
        return fail(Phrase(shaders.errors().front()));
    return std::unique_ptr<Renderer>(new Renderer(std::move(state)));
}

Renderer::Renderer(std::unique_ptr<State> state) : state_(std::move(state)) {}

Renderer::~Renderer() = default;

void Renderer::draw(const Frame& frame, unsigned framebuffer, glm::ivec2 pixels) {
    if (hasSlept())
        state_ = std::make_unique<State>(state_->settings);
    State& state = *state_;
    const Viewport display{framebuffer, glm::max(pixels, 1)};
    const glm::ivec2 scaled = glm::max(glm::ivec2(Vec2(pixels) * state.settings.quality.scale), 1);
    BuildBudget budget(buildTimeAFrame);
    state.animated = false;
    if (frame.openSea)
        state.drawOpenSea(frame, scaled, display, budget);
    else if (frame.level)
        state.drawLevel(frame, scaled, display, budget);
    state.complete = !budget.leftWorkUndone();
    display.bind();
    setLayering(Layering::replace);
    if (!frame.level && !frame.openSea) {
        gl().glClearColor(0.12F, 0.11F, 0.1F, 1);
        gl().glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    }
}

bool Renderer::isPictureComplete() const {
    return state_->complete;
}

bool Renderer::wantsAnotherFrame() const {
    return !state_->complete || state_->animated;
}

bool Renderer::hasSlept() const {
    return state_->sleep.hasSlept();
}

void Renderer::setQuality(Quality quality) {
    state_->settings.quality = quality;
}

bool isSoftwareRasteriser() {
    const std::string_view name = reinterpret_cast<const char*>(gl().glGetString(GL_RENDERER));
    return name.starts_with("llvmpipe") || name.starts_with("softpipe");
}

bool Renderer::reloadShaders() {
    const bool changed = state_->device.shaders.reload();
    if (changed)
        state_->forgetDrawnMaps();
    return changed;
}

std::vector<std::string> Renderer::shaderErrors() const {
    return state_->device.shaders.errors();
}

std::vector<ShaderName> Renderer::shadersUsed() const {
    return state_->device.shaders.names();
}

void Renderer::setProfiling(bool profiling) {
    if (profiling)
        state_->device.passMilliseconds.clear();
    state_->device.profiling = profiling;
}

RenderCounts Renderer::counts() const {
    int shadeMapsDrawn = 0;
    for (const auto& [sheet, shade] : state_->shades)
        shadeMapsDrawn += shade.timesDrawn();
    return {state_->chunksOfEarlierBoards + (state_->board ? state_->board->chunksBuilt() : 0),
            shadeMapsDrawn, state_->table.timesKept(), state_->device.passMilliseconds};
}

} // namespace roulis
