// Two checks of our own, as a clang-tidy plug-in.
#include <clang-tidy/ClangTidyCheck.h>
#include <clang-tidy/ClangTidyModule.h>
#include <clang-tidy/ClangTidyModuleRegistry.h>
#include <clang/Lex/Preprocessor.h>

#include <map>
#include <set>

namespace {

using namespace clang;

/// Version 19 runs every check over all of Qt and the standard library, then discards what it found there.
/// Keeping the checks to the project's own declarations finds the same, much sooner.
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

/// A layer compiles as one file, where each source sees all that those before it have included or defined.
/// This finds a source or a header that uses a name which its own includes do not reach, at a fraction of the
/// cost of parsing each alone. What is in a precompiled header counts as included.
class MissingInclude : public tidy::ClangTidyCheck {
public:
    using ClangTidyCheck::ClangTidyCheck;

    void registerPPCallbacks(const SourceManager& sources, Preprocessor* preprocessor,
                             Preprocessor* /*moduleExpander*/) override {
        sources_ = &sources;
        preprocessor->addPPCallbacks(std::make_unique<Listener>(*this));
    }

    void registerMatchers(ast_matchers::MatchFinder* finder) override {
        using namespace ast_matchers;
        // What an instantiation needs is the business of the file that asks for it.
        const auto written = unless(isInTemplateInstantiation());
        finder->addMatcher(declRefExpr(to(namedDecl().bind("name")), written).bind("use"), this);
        finder->addMatcher(memberExpr(member(namedDecl().bind("name")), written).bind("use"), this);
        finder->addMatcher(cxxConstructExpr(hasDeclaration(namedDecl().bind("name")), written).bind("use"),
                           this);
        finder->addMatcher(unresolvedLookupExpr().bind("use"), this);
        const auto isDefined = cxxRecordDecl(isDefinition()).bind("class");
        finder->addMatcher(castExpr(hasCastKind(CK_DerivedToBase), written,
                                    hasSourceExpression(hasType(hasCanonicalType(
                                        anyOf(pointsTo(isDefined), hasDeclaration(isDefined))))))
                               .bind("use"),
                           this);
        finder->addMatcher(typeLoc(loc(elaboratedType(namesType(hasDeclaration(namedDecl().bind("name"))))),
                                   unless(hasAncestor(decl(isInstantiated()))))
                               .bind("type"),
                           this);
    }

    void check(const ast_matchers::MatchFinder::MatchResult& match) override {
        const auto* expression = match.Nodes.getNodeAs<Expr>("use");
        const SourceLocation use = expression != nullptr
                                       ? expression->getExprLoc()
                                       : match.Nodes.getNodeAs<TypeLoc>("type")->getEndLoc();
        const auto isReached = [&](const Decl* one) { return reaches(use, one->getLocation()); };
        const auto isDeclared = [&](const Decl* name) { return llvm::any_of(name->redecls(), isReached); };

        if (const auto* derived = match.Nodes.getNodeAs<CXXRecordDecl>("class")) {
            if (!isReached(derived))
                report(use, *derived);
        } else if (const auto* name = match.Nodes.getNodeAs<NamedDecl>("name")) {
            if (const auto* instance = dyn_cast<ClassTemplateSpecializationDecl>(name))
                name = instance->getSpecializedTemplate();
            if (!isDeclared(name) && !isTypeOfC(*name))
                report(use, *name);
        } else {
            const auto* lookup = cast<UnresolvedLookupExpr>(expression);
            const auto overloads = lookup->decls();
            // An operator in a template lists every overload in sight, though it may well use none of them.
            const bool isOperator = lookup->getName().getCXXOverloadedOperator() != OO_None;
            if (!isOperator && !overloads.empty() && llvm::none_of(overloads, isDeclared))
                report(use, **overloads.begin());
        }
    }

    void onEndOfTranslationUnit() override {
        for (const auto& [use, name, definition] : macroUses_)
            if (!reaches(use, definition))
                report(use, name, definition);
    }

private:
    using File = const FileEntry*;

    struct Listener : PPCallbacks {
        explicit Listener(MissingInclude& check) : check(check) {}

        void InclusionDirective(SourceLocation place, const Token& /*word*/, StringRef /*name*/,
                                bool /*isAngled*/, CharSourceRange /*range*/, OptionalFileEntryRef file,
                                StringRef /*searchPath*/, StringRef /*relativePath*/,
                                const Module* /*module*/, bool /*isImport*/,
                                SrcMgr::CharacteristicKind /*kind*/) override {
            if (file)
                check.includes_[check.fileAt(place)].push_back(&file->getFileEntry());
        }

        void MacroExpands(const Token& name, const MacroDefinition& macro, SourceRange /*range*/,
                          const MacroArgs* /*arguments*/) override {
            const SourceLocation use = name.getLocation();
            const SourceLocation definition = macro.getMacroInfo()->getDefinitionLoc();
            if (use.isFileID() && !check.sources_->isInSystemHeader(use))
                check.macroUses_.emplace_back(use, name.getIdentifierInfo()->getName(), definition);
        }

        MissingInclude& check;
    };

    /// The C library defines a type such as time_t in whichever of its headers comes first.
    bool isTypeOfC(const NamedDecl& name) const {
        return isa<TypedefNameDecl>(name) && name.getDeclContext()->getRedeclContext()->isTranslationUnit() &&
               sources_->isInSystemHeader(name.getLocation());
    }

    File fileAt(SourceLocation place) const {
        return sources_->getFileEntryForID(sources_->getFileID(sources_->getExpansionLoc(place)));
    }

    void gather(File file, std::set<File>& reached) {
        if (reached.insert(file).second)
            for (const File included : includes_[file])
                gather(included, reached);
    }

    bool reaches(SourceLocation use, SourceLocation declaration) {
        if (use.isInvalid() || sources_->isLoadedSourceLocation(declaration) ||
            fileAt(declaration) == nullptr)
            return true;
        std::set<File>& reached = reached_[fileAt(use)];
        gather(fileAt(use), reached);
        return reached.contains(fileAt(declaration));
    }

    void report(SourceLocation use, const NamedDecl& name) {
        report(use, name.getQualifiedNameAsString(), name.getLocation());
    }

    void report(SourceLocation use, StringRef name, SourceLocation declaration) {
        if (reported_.emplace(fileAt(use), fileAt(declaration)).second)
            diag(sources_->getExpansionLoc(use), "'%0' comes from %1, which this file does not include")
                << name << sources_->getFilename(sources_->getExpansionLoc(declaration));
    }

    const SourceManager* sources_ = nullptr;
    std::map<File, std::vector<File>> includes_;
    std::vector<std::tuple<SourceLocation, StringRef, SourceLocation>> macroUses_;
    std::map<File, std::set<File>> reached_;
    std::set<std::pair<File, File>> reported_;
};

class Checks : public tidy::ClangTidyModule {
    void addCheckFactories(tidy::ClangTidyCheckFactories& factories) override {
        factories.registerCheck<OwnCodeOnly>("roulis-own-code-only");
        factories.registerCheck<MissingInclude>("roulis-missing-include");
    }
};

const tidy::ClangTidyModuleRegistry::Add<Checks> registration("roulis", "Roulis's own checks");

} // namespace
