#include "core/deployment/export.h"

#include <QRegularExpression>

namespace hearth {

ObjectAddress Export::locate(const QString &name) const
{
    static const QRegularExpression instance(R"re(\["([^"]*)"\]|\[\d+\])re");
    QStringList keys;
    for (const QRegularExpressionMatch &match : instance.globalMatch(name)) {
        if (match.hasCaptured(1))
            keys << match.captured(1);
    }

    QString pattern;
    for (const QString &word : QString(name).remove(instance).split('/')) {
        const bool member = !pattern.isEmpty() && addresses.contains(pattern + "/*");
        if (member)
            keys << word;
        pattern += (pattern.isEmpty() ? "" : "/") + (member ? "*" : word);
    }

    ObjectAddress address = addresses.value(pattern);
    for (ObjectAddress::Step &step : address.steps) {
        if (step.key == "*")
            step.key = keys.isEmpty() ? QString() : keys.takeFirst();
    }
    return address;
}

ElementId Export::elementOf(const QString &name) const
{
    return drawnId(locate(name).last());
}

} // namespace hearth
