#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <QMap>

namespace hearth::deploy {

/// A state of OpenTofu's, put together from plans as `tofu show -json` prints them.
///
/// The provider cannot read some arguments back, such as a server's user data, and would replace
/// the object to set them. So the draft takes every planned value. The next plan reads the cloud
/// again, which undoes that for all that can be read: what it still lists is a real difference.
class StateDraft
{
public:
    /// From a plan that imports. `given` has the attributes that identify what it cannot import, by
    /// the addresses.
    StateDraft(const QJsonObject &plan, const QHash<QString, QJsonObject> &given);

    /// Copies the plan's values into the draft. Returns whether any of them was new.
    bool takePlannedValues(const QJsonObject &plan);
    QByteArray text() const;

private:
    QMap<QString, QJsonObject> m_entries; // The plan's own, by address, with `attributes`.
};

/// An entry of a plan that would change the cloud.
struct PlannedChange {
    QString address;
    QString actions;
    QStringList arguments; ///< Those that are known to differ.
};

QList<PlannedChange> cloudChangesIn(const QJsonObject &plan);

/// The ids of a state's objects in the cloud, sorted.
QStringList objectIdsIn(const QByteArray &state);

} // namespace hearth::deploy
