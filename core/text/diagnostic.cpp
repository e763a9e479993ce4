#include "core/text/diagnostic.h"

#include <QMultiHash>

namespace hearth {

QString Diagnostic::message() const
{
    return remedy.isEmpty() ? summary : summary + ". " + remedy;
}

QString Diagnostic::format(const QString &input) const
{
    const QString place
        = (file.isEmpty() ? input : file) + (line > 0 ? ':' + QString::number(line) : "");
    return QString("%1: %2: %3 [%4]").arg(place, toString(severity), message(), code);
}

QString toString(Severity severity)
{
    return severity == Severity::Error ? "error" : "warning";
}

qsizetype count(const Diagnostics &diagnostics, Severity severity)
{
    return std::ranges::count(diagnostics, severity, &Diagnostic::severity);
}

Diagnostics tidied(const Diagnostics &diagnostics)
{
    Diagnostics result;
    QMultiHash<Subject, QString> seen;
    for (const Diagnostic &diagnostic : diagnostics) {
        if (seen.contains(diagnostic.subject, diagnostic.summary))
            continue;
        seen.insert(diagnostic.subject, diagnostic.summary);
        result.append(diagnostic);
    }
    std::ranges::stable_sort(result, {}, &Diagnostic::severity);
    return result;
}

} // namespace hearth
