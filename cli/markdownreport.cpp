#include "cli/markdownreport.h"

#include "core/text/escape.h"
#include "core/text/tr.h"

namespace hearth::cli {
namespace {

/// Escapes text for a pull request comment, where “@” would notify a person.
QString prose(const QString &text)
{
    return inertInMarkdown(text).replace('@', "@&#8203;");
}

QString codeInCell(const QString &text)
{
    return '`' + text.simplified().replace('`', '\'').replace('|', "\\|") + '`';
}

} // namespace

QString markdownOf(const Forecast &forecast, const QString &heading)
{
    constexpr qsizetype mostRows = 150; // A comment has room for 65,536 characters.
    QString text = "### " + prose(heading + ": " + forecast.summary()) + '\n';
    if (!forecast.predictions.isEmpty())
        text += '\n' + Tr::tr("| Change | Resource | Why |") + "\n|---|---|---|\n";
    for (const Prediction &each : forecast.predictions.mid(0, mostRows)) {
        const QString address = each.address.isEmpty() ? each.formerAddress : each.address;
        const bool isPlain = each.effect() == Effect::Create && each.warnings.isEmpty();
        text += QString(each.loss == Loss::None ? "| %1 | %2 | %3 |\n" : "| **%1** | %2 | %3 |\n")
                    .arg(prose(each.verdict()),
                         address.isEmpty() ? prose(each.noun + ' ' + each.name)
                                           : codeInCell(address),
                         isPlain ? QString() : prose(each.explanation().join(' ').left(300)));
    }
    QStringList notes;
    if (forecast.predictions.size() > mostRows)
        notes << Tr::tr("%1 less harmful changes are not listed.")
                     .arg(forecast.predictions.size() - mostRows);
    for (const Move &move : forecast.moves)
        notes << Tr::tr("%1 moves to %2.").arg(codeInCell(move.from), codeInCell(move.to));
    for (const QString &spot : forecast.blindSpots)
        notes << Tr::tr("**Not compared:** %1").arg(prose(spot));
    for (const QString &caveat : forecast.caveats)
        notes << prose(caveat);
    return text + (notes.isEmpty() ? QString() : "\n- " + notes.join("\n- ") + '\n');
}

QString markdownOf(const Diagnostics &diagnostics)
{
    constexpr qsizetype mostErrors = 20;
    QStringList lines;
    for (const Diagnostic &each : diagnostics) {
        if (each.severity == Severity::Error && each.code != "grave-change"
            && each.code != "not-compared")
            lines << "- " + codeInCell(each.file + ':' + QString::number(each.line)) + ' '
                    + prose(each.message());
    }
    return lines.isEmpty() ? QString()
                           : "### " + Tr::tr("Errors: %1").arg(lines.size()) + "\n\n"
            + lines.mid(0, mostErrors).join('\n') + '\n';
}

} // namespace hearth::cli
