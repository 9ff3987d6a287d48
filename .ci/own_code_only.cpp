// A clang-tidy plug-in. Version 19 runs every check over all of Qt and the standard library, then discards
// what it found there. Keeping the checks to the project's own declarations finds the same, much sooner.
#include <clang-tidy/ClangTidyCheck.h>
#include <clang-tidy/ClangTidyModule.h>
#include <clang-tidy/ClangTidyModuleRegistry.h>

namespace {

using namespace clang;

class OwnCodeOnly : public tidy::ClangTidyCheck {
public:
    using ClangTidyCheck::ClangTidyCheck;

    void registerMatchers(ast_matchers::MatchFinder* finder) override {
        finder->addMatcher(ast_matchers::translationUnitDecl(), this);
    }

    /// The translation unit is matched before anything in it is visited.
    void check(const ast_matchers::MatchFinder::MatchResult& match) override {
        std::vector<Decl*> own;
        for (Decl* declaration : match.Context->getTranslationUnitDecl()->noload_decls()) {
            if (!match.SourceManager->isInSystemHeader(declaration->getLocation()))
                own.push_back(declaration);
        }
        match.Context->setTraversalScope(own);
    }
};

class Module : public tidy::ClangTidyModule {
    void addCheckFactories(tidy::ClangTidyCheckFactories& factories) override {
        factories.registerCheck<OwnCodeOnly>("roulis-own-code-only");
    }
};

const tidy::ClangTidyModuleRegistry::Add<Module> registration("roulis", "Roulis's own checks");

} // namespace
