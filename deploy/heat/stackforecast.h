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

    /// The gravest over the first so many revisions, and sure only if it holds for each.
    std::optional<Prediction> predictionFor(const QString &path, qsizetype revisions) const;
    /// In the latest revision that has it, and in the next. Null if there is none.
    const changes::Item *before(const QString &path) const;
    const changes::Item *after(const QString &path) const;
    QStringList pathsAfter() const { return m_after.keys(); }
    /// Whether a revision of it has Heat leave it in the cloud, and none does not.
    bool isRetained(const QString &path) const { return m_retained.value(path); }
    /// While there is any, nothing may be concluded from the lack of a prediction.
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
