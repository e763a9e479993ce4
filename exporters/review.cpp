#include "exporters/review.h"

#include "core/analysis/validation.h"
#include "core/text/tr.h"
#include "exporters/hcl/hclexporter.h"
#include "exporters/hcl/hclstack.h"
#include "exporters/hot/hotexporter.h"
#include "exporters/readme.h"

#include <QSet>

namespace hearth {
namespace {

/// Later checks see the same mistake again under other names, or in another environment.
void addUnlessKnown(Diagnostics &all, const Diagnostics &more, const QString &environment = {})
{
    QSet<std::pair<Subject, QString>> known;
    for (const Diagnostic &diagnostic : std::as_const(all))
        known.insert({diagnostic.subject, diagnostic.code});
    for (Diagnostic diagnostic : more) {
        if (!environment.isEmpty())
            diagnostic.summary = Tr::tr("In %1: %2").arg(environment, diagnostic.summary);
        if (!known.contains({diagnostic.subject, diagnostic.code}))
            all.append(diagnostic);
    }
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

Export reviewed(const Design &design, Format format, Diagnostics found,
                const std::optional<ElementId> &only)
{
    const Target target = targetOf(format);
    const LoweredDesign lowered = lower(design, target);
    Export files = write(lowered, format);
    files.files.append(exportReadme(lowered.design, format));

    for (const ElementId &id :
         only ? QList{*only} : QList{ElementId()} + design.environments.ids()) {
        const Deployment deployment(design, target, id);
        const QString name = id && !only ? design.environments.at(id).name : QString();
        if (id)
            addUnlessKnown(found, validate(design, id), name);
        addUnlessKnown(found, validate(deployment), name);
        if (id == only.value_or(ElementId()))
            files.objects = deployment.design();
    }

    Diagnostics written = validate(lowered);
    const auto isCycle
        = [](const Diagnostic &diagnostic) { return diagnostic.code == "dependency-cycle"; };
    if (std::ranges::any_of(found, isCycle))
        written.removeIf(isCycle);
    files.diagnostics = tidied(found + written + files.diagnostics);
    return files;
}

} // namespace

Review review(const Design &design, const QList<Target> &targets,
              const std::optional<ElementId> &environment)
{
    const Diagnostics drawn = validate(design);
    Review result;
    for (const Target target : targets) {
        result.exports[target] = reviewed(design, formatOf(target), drawn, environment);
        // What a conversion would lose is no mistake, until one is asked for.
        if (targets.size() == 1 || design.importedFrom() != otherThan(target))
            result.diagnostics += result.exports[target].diagnostics;
    }
    result.diagnostics = tidied(result.diagnostics);
    return result;
}

Export exportAs(const Design &design, Format format)
{
    return reviewed(design, format, validate(design), {});
}

} // namespace hearth
