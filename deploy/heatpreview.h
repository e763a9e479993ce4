#pragma once

#include "core/deployment/export.h"
#include "deploy/nestedstacks.h"
#include "deploy/plan.h"

namespace hearth::deploy {

/// Turns Heat's dry runs into steps, and makes up for what they do not tell.
class HeatPreview
{
public:
    HeatPreview(const QString &stackName, const Export &files, Session &session,
                const NestedStacks &nested)
        : m_stackName(stackName)
        , m_files(files)
        , m_session(session)
        , m_nested(nested)
    {
    }

    QList<Step> ofCreation(const QJsonValue &resources) const;
    QList<Step> ofUpdate(const QJsonValue &changes) const;
    /// What comes and goes in nested stacks, and their servers' resizes and rebuilds, from the list
    /// of the resources that are there now.
    QList<Step> ofNestedStacks(const QJsonArray &deployed) const;

private:
    Step step(Step::Action action, const QString &path) const;
    QString pathOf(const QJsonValue &entry) const;
    Step::Action updateOf(const QString &path) const;

    QString m_stackName;
    const Export &m_files;
    Session &m_session;
    const NestedStacks &m_nested;
};

} // namespace hearth::deploy
