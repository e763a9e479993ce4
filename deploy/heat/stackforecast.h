#pragma once

#include "core/changes/forecast.h"
#include "core/changes/inventory.h"
#include "deploy/heat/stackhistory.h"

namespace hearth::deploy {

/// Compares the templates that a stack has with those that it is about to get. Both are imported,
/// so it works for a stack that Hearth never deployed, and for one that someone else has updated.
class StackForecast
{
public:
    /// Without a next revision, the stack is to be deleted.
    StackForecast(const QString &name, const StackHistory &history,
                  const std::optional<Revision> &next);

    /// The most harmful prediction over the first `revisions` revisions. It is sure only if it
    /// holds for all of them.
    std::optional<Prediction> predictionFor(const QString &path, qsizetype revisions) const;
    /// In the latest revision that has it, and in the next. Null if there is none.
    const changes::Item *before(const QString &path) const;
    const changes::Item *after(const QString &path) const;
    QStringList pathsAfter() const { return m_after.keys(); }
    /// Whether some revision has Heat retain the resource, and none has Heat delete it.
    bool isRetained(const QString &path) const { return m_retained.value(path); }
    /// If there are any, a missing prediction does not mean that a resource is unchanged.
    const QStringList &blindSpots() const { return m_blindSpots; }

private:
    std::optional<Design> imported(const Revision &revision);
    void add(const Forecast &forecast);

    QString m_name;
    QHash<QString, changes::Item> m_before;
    QHash<QString, changes::Item> m_after;
    QHash<QString, bool> m_retained;
    QList<QHash<QString, Prediction>> m_predictions; // For each revision.
    QStringList m_blindSpots;
};

} // namespace hearth::deploy
