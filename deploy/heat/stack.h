#pragma once

#include "deploy/cloud/session.h"

#include <QSet>

namespace hearth::deploy {

/// A Heat stack as it was when last read. The functions here throw, as a Session's do.
struct Stack {
    QString name;
    QString id;
    QString status; ///< Such as UPDATE_IN_PROGRESS.
    QString reason;
    QString updated;
    QStringList tags = {};

    bool isBusy() const { return status.endsWith("_IN_PROGRESS"); }
    /// The URL of the stack, or of something below it.
    QUrl url(const Session &session, const QString &path = {}) const;
    /// A stack that is gone counts as DELETE_COMPLETE.
    Stack reread(Session &session) const;

    bool operator==(const Stack &) const = default;
};

/// Throws if Heat's answer is not a stack.
QString stackIdIn(const QJsonValue &stack);

/// The project's stacks, or the one of that name.
QList<Stack> listStacks(Session &session, const QString &name = {});

/// Throws if there is none.
Stack stackNamed(Session &session, const QString &name);

/// What a stack was made from, as texts by their names.
struct StackSource {
    QString root;
    QString environment;
    QMap<QString, QString> files; ///< These two among them.
};

/// Without the values of hidden parameters.
StackSource sourceOf(Session &session, const Stack &stack);

/// Gives each event of a stack, and of those nested in it, once and in order.
class EventReader
{
public:
    QList<QJsonObject> readNew(Session &session, const Stack &stack);

private:
    QString m_marker;
    QSet<QString> m_seen; // Heat starts over if it has purged the marker.
};

} // namespace hearth::deploy
