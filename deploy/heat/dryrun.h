#pragma once

#include "core/deployment/export.h"
#include "deploy/heat/nestedstacks.h"

namespace hearth::deploy {

/// What Heat's preview says of each resource, by its path.
class DryRun
{
public:
    enum class Verdict {
        Unseen,
        Unchanged,
        Added,
        Updated,
        Replaced,
        Deleted,
        Recreated, ///< Along with the nested stack that holds it.
    };

    DryRun(QString stackName, const Export &files, const NestedStacks &nested)
        : m_stackName(std::move(stackName))
        , m_files(files)
        , m_nested(nested)
    {
    }

    void readCreation(const QJsonValue &resources);
    void readUpdate(const QJsonValue &changes);

    QStringList paths() const { return m_verdicts.keys(); }
    Verdict verdictOn(const QString &path) const { return m_verdicts.value(path); }

private:
    QString pathOf(const QJsonValue &entry) const;

    QString m_stackName;
    const Export &m_files;
    const NestedStacks &m_nested;
    QMap<QString, Verdict> m_verdicts;
};

} // namespace hearth::deploy
