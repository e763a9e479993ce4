#include "core/text/wording.h"

#include "core/text/tr.h"

namespace hearth {

QString counted(qsizetype number, const QString &noun)
{
    return (number == 1 ? Tr::tr("%1 %2") : Tr::tr("%1 %2s")).arg(QString::number(number), noun);
}

QString summarize(const Diagnostics &diagnostics, qsizetype silenced)
{
    QStringList parts;
    for (const Severity severity : {Severity::Error, Severity::Warning}) {
        if (const qsizetype number = count(diagnostics, severity))
            parts << counted(number, toString(severity));
    }
    const QString text = parts.isEmpty() ? Tr::tr("no problems") : parts.join(", ");
    return silenced > 0 ? Tr::tr("%1 (%2 silenced)").arg(text).arg(silenced) : text;
}

} // namespace hearth
