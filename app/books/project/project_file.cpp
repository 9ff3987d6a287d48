#include "app/books/project/project_file.h"

#include "app/books/art/ornaments.h"
#include "app/books/project/chapter_kinds.h"
#include "app/books/settings/book_option_table.h"
#include "app/files/user_files.h"
#include "core/base/text.h"
#include "core/level/files/level_json.h"
#include "core/level/files/parameters_json.h"
#include "core/level/files/recipe_json.h"
#include "core/level/making/seed_search.h"

#include <algorithm>
#include <filesystem>

namespace roulis {
namespace {

constexpr std::string_view projectFormatName = "roulis-book";
constexpr int projectFormatVersion = 1;
constexpr FileKind projectKind = "book-project";

/// Turns paths as the program uses them into those of a project's file, and back.
class ProjectFolder {
public:
    explicit ProjectFolder(const std::string& file) : folder_(absolute(file).parent_path()) {}

    std::string stored(const std::string& path) const {
        return absolute(path).lexically_proximate(folder_).string();
    }
    std::string found(const std::string& path) const { return (folder_ / path).lexically_normal().string(); }

    std::string listJson(const std::vector<std::string>& paths) const {
        return jsonArrayOf(paths, [&](const std::string& path) { return jsonText(stored(path)); });
    }

private:
    static std::filesystem::path absolute(const std::string& path) {
        std::error_code ignored;
        const std::filesystem::path whole = std::filesystem::absolute(path, ignored);
        return std::filesystem::weakly_canonical(whole.parent_path(), ignored) / whole.filename();
    }

    std::filesystem::path folder_;
};

struct BookOptionJson {
    const BookOption& row;
    const ProjectFolder& folder;

    std::string operator()(const std::string& text) const {
        const bool isPath = row.kind == BookOption::Kind::font && isFontFile(text);
        return jsonText(isPath ? "./" + folder.stored(text) : text);
    }
    std::string operator()(const std::vector<std::string>& paths) const { return folder.listJson(paths); }
    std::string operator()(int number) const { return number > 0 ? jsonNumber(number) : "null"; }
    std::string operator()(double number) const { return jsonNumber(number); }
    std::string operator()(bool on) const { return on ? "true" : "false"; }
};

std::string bookOptionsJson(const BookOptions& options, const ProjectFolder& folder) {
    std::vector<JsonMember> members;
    for (const BookOption& row : bookOptionTable())
        members.push_back(
            {row.name, std::visit([&](auto member) { return BookOptionJson{row, folder}(options.*member); },
                                  row.field)});
    return jsonObject(members, JsonLayout::indented);
}

void readBookOption(BookOptions& options, const BookOption& row, Json value, const ProjectFolder& folder) {
    using enum BookOption::Kind;
    const auto set = [&](const std::string& text) { value.require(setBookOption(options, row, text)); };
    if (row.kind == flag)
        options.*std::get<bool BookOptions::*>(row.field) = value.boolean();
    else if (row.kind == number)
        set(fmt::format("{}", value.number()));
    else if (row.kind == pictures)
        for (const Json path : value.elements())
            set(folder.found(path.text()));
    else
        set(row.kind == font && isFontFile(value.text()) ? folder.found(value.text()) : value.text());
}

BookOptions readBookOptions(Json json, const ProjectFolder& folder) {
    BookOptions options;
    for (const std::string& key : json.keys()) {
        const BookOption* row = json.require(findNamed(bookOptionTable(), key, "option"));
        if (const std::optional<Json> value = json.find(key))
            readBookOption(options, *row, *value, folder);
    }
    return options;
}

std::string planJson(const MazePlan& plan, const ProjectFolder& folder) {
    return jsonObject({{"count", jsonNumber(plan.count)},
                       {"pages", plan.pages > 0 ? jsonNumber(plan.pages) : "null"},
                       {"chapters", jsonArrayOf(plan.chapters, jsonText)},
                       {"recipe", recipeJson(plan.recipe)},
                       {"last_size", fmt::format("[{},{}]", plan.lastSize.x, plan.lastSize.y)},
                       {"difficulty", plan.difficulty.empty() ? "null" : jsonText(plan.difficulty)},
                       {"parameters", parametersJson(plan.parameters)},
                       {"pictures", folder.listJson(plan.pictures)},
                       {"files", folder.listJson(plan.files)}},
                      JsonLayout::indented);
}

std::string readChapterKind(Json json) {
    return std::string(json.require(findNamed(chapterKinds(), json.text(), "chapter"))->name);
}

void limitChapters(Json list, std::size_t fewest) {
    if (list.size() < fewest || list.size() > maxBookChapters)
        list.refuse("book.chapters"_id, "a book has from 1 to {} chapters, not {}", maxBookChapters,
                    list.size());
}

MazePlan readPlan(Json json, const ProjectFolder& folder) {
    MazePlan plan{
        readRecipe(json["recipe"]),
        {json["last_size"].at(0).integer(1, maxCells), json["last_size"].at(1).integer(1, maxCells)},
        readParameters(json["parameters"])};
    plan.count = static_cast<int>(json["count"].integer(1, maxBookMazes));
    if (const std::optional<Json> pages = json.find("pages"))
        plan.pages = static_cast<int>(pages->integer(1, maxBookPages));
    if (const std::optional<Json> range = json.find("difficulty")) {
        plan.difficulty = range->text();
        range->require(parseDifficultyRange(plan.difficulty));
    }
    limitChapters(json["chapters"], 0);
    for (const Json kind : json["chapters"].elements())
        plan.chapters.push_back(readChapterKind(kind));
    for (const auto& [key, paths] : {std::pair{"pictures", &plan.pictures}, {"files", &plan.files}})
        for (const Json path : json[key].elements())
            paths->push_back(folder.found(path.text()));
    return plan;
}

/// A generated maze takes one line, so that it is easy to move.
std::string bookMazeJson(const BookMaze& maze) {
    const Level& level = maze.puzzle->level();
    if (!maze.puzzle->isGenerated())
        return jsonObject({{"stars", jsonNumber(maze.stars)}, {"level", std::string(trim(levelJson(level)))}},
                          JsonLayout::indented);
    const std::string indented = recipeJson(*level.recipe);
    std::string recipe;
    for (const std::string_view line : splitLines(indented))
        recipe += trim(line);
    return jsonObject({{"stars", jsonNumber(maze.stars)}, {"recipe", recipe}});
}

std::string chapterJson(const BookChapter& chapter) {
    std::vector<std::string> mazes;
    std::ranges::transform(chapter.mazes, std::back_inserter(mazes), bookMazeJson);
    return jsonObject({{"kind", jsonText(chapter.kind)},
                       {"title", jsonText(chapter.title)},
                       {"mazes", jsonArray(mazes, JsonLayout::indented)}},
                      JsonLayout::indented);
}

/// The mazes that have recipes are left null, and their recipes listed.
std::vector<BookChapter> readChapters(Json list, std::vector<Recipe>& recipes) {
    limitChapters(list, 1);
    std::vector<BookChapter> chapters;
    std::size_t mazes = 0;
    std::size_t cells = 0;
    for (const Json json : list.elements()) {
        const std::optional<Json> title = json.find("title");
        BookChapter chapter{readChapterKind(json["kind"]), title ? title->text() : ""};
        json["mazes"].require(checkBookSize(json["mazes"].size(), 0));
        for (const Json entry : json["mazes"].elements()) {
            BookMaze maze{nullptr, static_cast<int>(entry["stars"].integer(1, mostStars))};
            if (const std::optional<Json> level = entry.find("level")) {
                maze.puzzle = std::make_shared<const Puzzle>(readLevel(*level), false);
                cells += maze.puzzle->level().graph().cellCount();
            } else {
                const Recipe& recipe = recipes.emplace_back(readRecipe(entry["recipe"]));
                entry["recipe"].require(checkRecipe(recipe));
                cells += static_cast<std::size_t>(recipe.width) * recipe.height * sheetsOf(recipe);
            }
            list.require(checkBookSize(++mazes, cells));
            chapter.mazes.push_back(std::move(maze));
        }
        chapters.push_back(std::move(chapter));
    }
    return chapters;
}

Result<BookProject> parseBookProject(std::string_view text, const ProjectFolder& folder, Progress* progress) {
    std::vector<Recipe> recipes;
    Result<BookProject> project = readJson(text, [&](Json json) {
        json.formatVersion(projectFormatName, projectFormatVersion);
        return BookProject{readBookOptions(json["options"], folder), readPlan(json["plan"], folder),
                           readChapters(json["chapters"], recipes)};
    });
    if (!project)
        return project;
    const auto puzzles = generatePuzzles(recipes, project->plan.parameters, progress);
    if (!puzzles)
        return puzzles.failure();
    auto next = puzzles->begin();
    for (BookChapter& chapter : project->chapters)
        for (BookMaze& maze : chapter.mazes)
            if (!maze.puzzle)
                maze.puzzle = *next++;
    return project;
}

} // namespace

Result<void> saveBookProject(const std::string& path, const BookProject& project) {
    const ProjectFolder folder(path);
    std::vector<std::string> chapters;
    std::ranges::transform(project.chapters, std::back_inserter(chapters), chapterJson);
    const std::string text = jsonObject({{"format", jsonText(projectFormatName)},
                                         {"version", jsonNumber(projectFormatVersion)},
                                         {"options", bookOptionsJson(project.options, folder)},
                                         {"plan", planJson(project.plan, folder)},
                                         {"chapters", jsonArray(chapters, JsonLayout::indented)}},
                                        JsonLayout::indented);
    Result<void> saved = saveFile(path, text + '\n', projectKind);
    if (saved)
        protectInput(path, projectKind);
    return saved;
}

Result<BookProject> openBookProject(const std::string& path, Progress* progress) {
    return readInput(
        path, [&](const std::string& text) { return parseBookProject(text, ProjectFolder(path), progress); },
        projectKind);
}

} // namespace roulis
