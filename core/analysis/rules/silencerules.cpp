#include "core/analysis/ruleset.h"
#include "core/analysis/silences.h"
#include "core/text/names.h"

namespace hearth::rules {
namespace {

void checkSilences(const Design &design, Diagnostics &out)
{
    for (const Resource &resource : design.resources) {
        const QMap<QString, QString> reasons = silencesOf(resource);
        for (const auto &[code, reason] : reasons.asKeyValueRange()) {
            const bool known = findCode(code) && findCode(code)->warns;
            if (known && !reason.isEmpty())
                continue;
            QStringList warnings;
            for (const Code &each : allCodes()) {
                if (each.warns)
                    warnings << each.name;
            }
            const QString near = closeMatch(code, warnings);
            out.append(
                {.severity = Severity::Warning,
                 .code = "invalid-silence",
                 .subject = {resource.id, keys::silenced},
                 .summary = (known ? Tr::tr("%1 silences the warning “%2” without giving a reason")
                                   : Tr::tr("%1 silences “%2”, which is not the code of a warning"))
                                .arg(resource.name, code),
                 .remedy = known      ? Tr::tr("Write why the warning does not apply here.")
                     : near.isEmpty() ? Tr::tr("Run “hearth codes” to list the codes.")
                                      : suggestion(code, {near})});
        }
    }
}

} // namespace

RuleSet silencerules()
{
    return {
        .ofModule = {checkSilences},
    };
}

} // namespace hearth::rules
