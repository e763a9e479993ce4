#include "exporters/review.h"

#include "core/analysis/silences.h"
#include "core/analysis/validation.h"
#include "core/text/tr.h"
#include "exporters/hcl/hclexporter.h"
#include "exporters/hcl/hclstack.h"
#include "exporters/hot/hotexporter.h"
#include "exporters/readme.h"

#include <QScopeGuard>
#include <QSet>

#include <future>

namespace hearth {
namespace {

/// Later checks see the same mistake again under other names, or in another environment.
void addUnlessKnown(Diagnostics &all, const Diagnostics &more, const QString &environment = {})
{
    QHash<std::pair<Subject, QString>, Severity> known;
    for (const Diagnostic &diagnostic : std::as_const(all))
        known.insert({diagnostic.subject, diagnostic.code}, diagnostic.severity);
    for (Diagnostic diagnostic : more) {
        if (!environment.isEmpty())
            diagnostic.summary
                = Tr::tr("In the environment %1: %2").arg(environment, diagnostic.summary);
        if (const auto earlier = known.constFind({diagnostic.subject, diagnostic.code});
            earlier == known.cend() || diagnostic.severity < *earlier)
            all.append(diagnostic);
    }
}

/// `name` is put before each finding, if several environments are checked.
void addFindingsOf(const Deployment &deployment, const QString &name, Diagnostics &found)
{
    if (deployment.environment())
        addUnlessKnown(found, validate(deployment.drawn(), deployment.environment()), name);
    addUnlessKnown(found, validate(deployment), name);
}

Export write(const LoweredDesign &lowered, Format format)
{
    switch (format) {
    case Format::Hot: return exportHot(lowered);
    case Format::HclStack: return exportHclStack(lowered);
    case Format::Hcl:
    case Format::TfJson: break;
    }
    return exportHcl(lowered, format);
}

/// A repeat that cannot be converted gets a placeholder member, such as `web_gap`. That the export
/// renames it means nothing to the user, who already has the error.
void dropRenamesOfUnconverted(Diagnostics &diagnostics)
{
    QSet<ElementId> unconverted;
    for (const Diagnostic &each : std::as_const(diagnostics)) {
        if (each.code == "not-convertible" && each.subject.property == PropertyKey("for_each"))
            unconverted.insert(each.subject.element);
    }
    diagnostics.removeIf([&](const Diagnostic &each) {
        return each.code == "name-collision" && unconverted.contains(each.subject.element);
    });
}

/// Drops one tool's warning where the other tool reports the same mistake as an error.
void dropWarningsOfErrors(Diagnostics &diagnostics)
{
    QSet<std::pair<Subject, QString>> errors;
    for (const Diagnostic &diagnostic : std::as_const(diagnostics)) {
        if (diagnostic.severity == Severity::Error)
            errors.insert({diagnostic.subject, diagnostic.code});
    }
    diagnostics.removeIf([&](const Diagnostic &each) {
        return each.severity == Severity::Warning && errors.contains({each.subject, each.code});
    });
}

struct Reviewed {
    Export files;
    Diagnostics silenced;
    std::shared_ptr<const Deployment> deployment;
};

std::shared_future<Diagnostics> checkAsDrawn(const Design &design)
{
    return std::async(std::launch::async, [&design] { return validate(design); });
}

/// With both tools in view, what only one of them lacks is no error.
Diagnostic asShownForBoth(Diagnostic diagnostic)
{
    if (diagnostic.code == "not-convertible")
        diagnostic.severity = Severity::Warning;
    return diagnostic;
}

Reviewed reviewed(const Design &design, Format format, const std::shared_future<Diagnostics> &drawn,
                  const std::optional<ElementId> &only, const ReviewWatch &watch)
{
    const Target target = targetOf(format);
    // Writing and checking share nothing but the design. First findings do not wait for writing.
    auto writing = std::async(watch.tellsFirst ? std::launch::deferred : std::launch::async, [&] {
        const LoweredDesign lowered
            = lower(watch.toWrite.valid() ? watch.toWrite.get() : design, target);
        if (watch.stop.stop_requested())
            return std::pair<Export, Diagnostics>();
        Export files = write(lowered, format);
        files.files.append(exportReadme(lowered.design, format));
        files.format = FormatId(formatNames[int(format)]);
        return std::pair(files, watch.stop.stop_requested() ? Diagnostics() : validate(lowered));
    });

    std::shared_ptr<const Deployment> shown;
    Diagnostics found;
    {
        // Whatever happens here, the other tool must get its turn.
        const auto end = qScopeGuard([&] {
            if (watch.tellsFirst)
                watch.tellsFirst(found);
        });
        for (const ElementId &id :
             only ? QList{*only} : QList{ElementId()} + design.environments.ids()) {
            const auto deployment = std::make_shared<const Deployment>(design, target, id);
            if (watch.stop.stop_requested())
                return {};
            const QString name = id && !only ? design.environments.at(id).name : QString();
            if (found.isEmpty())
                found = drawn.get();
            addFindingsOf(*deployment, name, found);
            if (id == only.value_or(ElementId()))
                shown = deployment;
        }
    }

    auto [files, written] = writing.get();
    const auto isCycle
        = [](const Diagnostic &diagnostic) { return diagnostic.code == "dependency-cycle"; };
    if (std::ranges::any_of(found, isCycle))
        written.removeIf(isCycle);
    // The writers report dangling references again, so drop those duplicates.
    QSet<ElementId> dangling;
    QSet<ElementId> wrong;
    for (const Diagnostic &diagnostic : std::as_const(found)) {
        if (diagnostic.severity == Severity::Error && diagnostic.code != "not-convertible")
            wrong.insert(diagnostic.subject.element);
        if (diagnostic.code == "dangling-reference")
            dangling.insert(diagnostic.subject.element);
    }
    // Likewise, a tool's schema reports again a value that the catalog has already refused.
    written.removeIf([&](const Diagnostic &each) {
        return each.code == "not-convertible" && wrong.contains(each.subject.element);
    });
    files.diagnostics.removeIf([&](const Diagnostic &each) {
        return each.code == "not-expressible" && dangling.contains(each.subject.element);
    });
    files.diagnostics = tidied(found + written + files.diagnostics);
    dropRenamesOfUnconverted(files.diagnostics);
    files.objects = shown->design();
    dropWarningsOfErrors(files.diagnostics);
    const Diagnostics silenced = takeSilenced(design, files.diagnostics);
    return {files, silenced, shown};
}

} // namespace

Review review(const Design &design, const QList<Target> &targets,
              const std::optional<ElementId> &environment, const ReviewWatch &watch)
{
    const auto drawn = checkAsDrawn(design);
    Review result;
    const Target first
        = targets.size() > 1 ? design.importedFrom().value_or(targets.first()) : targets.first();
    const auto asShown = [&](const Diagnostic &diagnostic) {
        return targets.size() > 1 ? asShownForBoth(diagnostic) : diagnostic;
    };

    // The first tool has the processors to itself until its rules have run.
    std::promise<void> told;
    const std::shared_future<void> turn
        = watch.tellsFirst ? told.get_future() : std::future<void>();
    const auto tell = [&](Diagnostics found) {
        takeSilenced(design, found);
        std::ranges::transform(found, std::back_inserter(result.firstFound), asShown);
        if (!watch.stop.stop_requested())
            watch.tellsFirst(result.firstFound);
        told.set_value();
    };
    PerTarget<std::future<Reviewed>> jobs;
    for (const Target target : targets) {
        jobs[target] = std::async(std::launch::async, [&, target, turn] {
            ReviewWatch own{.stop = watch.stop, .toWrite = watch.toWrite};
            if (turn.valid() && target == first)
                own.tellsFirst = tell;
            else if (turn.valid())
                turn.wait();
            return watch.stop.stop_requested() && target != first
                ? Reviewed()
                : reviewed(design, formatOf(target), drawn, environment, own);
        });
    }

    for (const Target target : targets) {
        const Reviewed one = jobs[target].get();
        result.exports[target] = one.files;
        // What a conversion would lose is reported only if that export is asked for.
        if (targets.size() > 1 && design.importedFrom() == otherThan(target))
            continue;
        std::ranges::transform(one.files.diagnostics, std::back_inserter(result.diagnostics),
                               asShown);
        result.silenced += one.silenced;
        result.deployment = one.deployment;
    }
    dropWarningsOfErrors(result.diagnostics);
    result.diagnostics = tidied(result.diagnostics);
    result.silenced = tidied(result.silenced);
    return result;
}

Diagnostics firstFindings(const Design &design, const ElementId &environment)
{
    Diagnostics found = validate(design);
    addFindingsOf(Deployment(design, design.importedFrom().value_or(Target::Hot), environment), {},
                  found);
    takeSilenced(design, found);
    std::ranges::transform(found, found.begin(), asShownForBoth);
    return found;
}

Diagnostics provisionalFindings(const Diagnostics &firstFound, const Review &last)
{
    QHash<std::pair<Subject, QString>, Severity> earlier;
    for (const Diagnostic &each : last.firstFound)
        earlier.insert({each.subject, each.code}, each.severity);
    Diagnostics all = firstFound;
    std::ranges::copy_if(last.diagnostics, std::back_inserter(all), [&](const Diagnostic &each) {
        const auto found = earlier.constFind({each.subject, each.code});
        return found == earlier.cend() || each.severity < *found;
    });
    dropWarningsOfErrors(all);
    return tidied(all);
}

Export exportAs(const Design &design, Format format)
{
    return reviewed(design, format, checkAsDrawn(design), {}, {}).files;
}

} // namespace hearth
