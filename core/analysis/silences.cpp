#include "core/analysis/silences.h"

#include "core/model/topology.h"

#include <QRegularExpression>

namespace hearth {

QMap<QString, QString> silencesOf(const Resource &resource)
{
    static const QRegularExpression note(R"(^\s*hearth: *silence +([\w-]+):?(.*)$)",
                                         QRegularExpression::MultilineOption);
    QMap<QString, QString> reasons;
    const QString notes = resource.known<QString>(keys::notes).value_or("");
    for (const QRegularExpressionMatch &match : note.globalMatch(notes))
        reasons.insert(match.captured(1), match.captured(2).trimmed());
    for (const auto &[code, reason] : resource.value(keys::silenced).entries())
        reasons.insert(code, literalOf<QString>(reason).value_or("").trimmed());
    return reasons;
}

Diagnostics takeSilenced(const Design &design, Diagnostics &diagnostics)
{
    QHash<std::pair<ElementId, QString>, QString> reasons;
    for (const ElementId &id : design.moduleIds()) {
        const Module &module = design.moduleAt(id);
        std::optional<Topology> topology;
        for (const Resource &resource : module.resources) {
            if (!resource.has(keys::silenced) && !resource.has(keys::notes))
                continue;
            const QMap<QString, QString> own = silencesOf(resource);
            for (const auto &[code, reason] : own.asKeyValueRange()) {
                if (!topology)
                    topology.emplace(module);
                for (const ElementId &covered :
                     topology->allPartsOf(resource.id) + QList{resource.id})
                    reasons.insert({covered, code}, reason);
            }
        }
    }

    Diagnostics silenced;
    diagnostics.removeIf([&](const Diagnostic &diagnostic) {
        // A silence on a module use also covers everything inside the module.
        for (const ElementId &element : diagnostic.trail + QList{diagnostic.subject.element}) {
            const QString reason = reasons.value({element, diagnostic.code});
            if (diagnostic.severity == Severity::Warning && !reason.isEmpty()) {
                silenced.emplace_back(diagnostic).excuse = reason;
                return true;
            }
        }
        return false;
    });
    return silenced;
}

bool canSilence(const Design &design, const Diagnostic &diagnostic)
{
    const ElementId id = diagnostic.subject.element;
    // `not-convertible` cannot be silenced: it becomes an error when exporting for the other tool.
    return diagnostic.severity == Severity::Warning && diagnostic.code != "not-convertible"
        && design.moduleOf(id).resources.contains(id);
}

Design silence(Design design, const Diagnostic &warning, const QString &reason)
{
    if (!canSilence(design, warning))
        return design;
    const ElementId module = design.moduleOf(warning.subject.element).id;
    Resource &resource = design.editModule(module).resources.edit(warning.subject.element);
    expr::Map reasons{resource.value(keys::silenced).entries()};
    reasons.set(warning.code, expr::Text{reason});
    resource.set(keys::silenced, reasons);
    return design;
}

} // namespace hearth
