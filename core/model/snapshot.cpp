#include "core/model/snapshot.h"

namespace hearth {

Snapshot::Snapshot(const Design &design)
    : m_base(design)
    , m_rest(design)
{
}

Snapshot::Snapshot(const Design &design, const Snapshot &other)
    : m_base(other.m_base)
    , m_rest(design)
{
    constexpr qsizetype smallestModule = 32;
    constexpr qsizetype mostDifferences = 64;
    qsizetype differences = 0;
    for (const ElementId &id : design.moduleIds()) {
        const Module &module = design.moduleAt(id);
        if (module.resources.size() < smallestModule)
            continue;
        const Module *base = id ? m_base.modules.find(id) : &m_base;
        const Difference difference = base ? differenceOf(module, *base) : Difference();
        differences
            += (difference.runs ? difference.runs->size() : 0) + difference.placed.size() / 4;
        if (!base || differences > mostDifferences) {
            *this = Snapshot(design);
            return;
        }
        m_differences << difference;
        m_rest.editModule(id).resources = {};
        m_rest.editModule(id).layout = {};
    }
}

Snapshot::Difference Snapshot::differenceOf(const Module &module, const Module &base)
{
    Difference difference{module.id};
    QList<Run> runs(1);
    for (qsizetype i = 0; i < module.resources.size(); ++i) {
        // Not by equality: equal values may still differ, as 1 and 1.0 do for Heat.
        const qsizetype position = base.resources.indexOf(module.resources.idAt(i));
        const bool isShared = position >= 0 && &base.resources[position] == &module.resources[i];
        if (const Run &last = runs.last();
            last.endsInOwn || (isShared && position != last.first + last.count))
            runs.append(Run{std::max<qsizetype>(position, 0)});
        if (isShared) {
            ++runs.last().count;
        } else {
            runs.last().endsInOwn = true;
            difference.own.share(module.resources, i);
        }
    }
    if (runs.size() > 1 || runs.first().endsInOwn || runs.first().count != base.resources.size())
        difference.runs = runs;
    if (module.layout.isSharedWith(base.layout))
        return difference;
    for (auto entry = module.layout.cbegin(); entry != module.layout.cend(); ++entry) {
        if (const auto old = base.layout.constFind(entry.key());
            old == base.layout.cend() || *old != *entry)
            difference.placed.insert(entry.key(), *entry);
    }
    for (auto entry = base.layout.cbegin(); entry != base.layout.cend(); ++entry) {
        if (!module.layout.contains(entry.key()))
            difference.unplaced << entry.key();
    }
    return difference;
}

Design Snapshot::design() const
{
    Design design = m_rest;
    for (const Difference &difference : m_differences) {
        const Module &base = m_base.moduleAt(difference.module);
        Module &module = design.editModule(difference.module);
        module.layout = base.layout;
        module.layout.insert(difference.placed);
        for (const ElementId &id : difference.unplaced)
            module.layout.remove(id);
        if (!difference.runs) {
            module.resources = base.resources;
            continue;
        }
        module.resources.reserve(base.resources.size() + difference.runs->size());
        for (qsizetype next = 0; const Run &run : *difference.runs) {
            for (qsizetype i = run.first; i < run.first + run.count; ++i)
                module.resources.share(base.resources, i);
            if (run.endsInOwn)
                module.resources.share(difference.own, next++);
        }
    }
    return design;
}

} // namespace hearth
