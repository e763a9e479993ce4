#include "exporters/codereference.h"

#include "core/analysis/codes.h"

namespace hearth {

QString codeReference()
{
    QString text = "# Diagnostic codes\n\n`hearth codes` writes this page. A code keeps its "
                   "meaning between releases.\n"
                   "[Checking](checking.md) says what errors and warnings are, and how to silence "
                   "a warning.\n";
    const Code *previous = nullptr;
    for (const Code &code : allCodes()) {
        if (!previous || previous->topic != code.topic)
            text += "\n## " + code.topic + "\n\n| Code | Is | Meaning |\n|---|---|---|\n";
        text += QString("| `%1` | %2 | %3 |\n")
                    .arg(code.name,
                         code.fails && code.warns ? "either"
                             : code.fails         ? "error"
                                                  : "warning",
                         code.meaning + (code.fix.isEmpty() ? "" : " *Fix:* " + code.fix));
        previous = &code;
    }
    return text;
}

} // namespace hearth
