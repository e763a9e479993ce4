#include "gui/panels/highlighter.h"

#include "gui/theme.h"

#include <QRegularExpression>

namespace hearth {
namespace {

/// The groups of a pattern, in order.
enum Group { Comment = 1, Keyword, String, Value, Key };

const QRegularExpression &tokensOf(Target target)
{
    static const PerTarget<QRegularExpression> patterns = {
        QRegularExpression(R"re((#.*))re"
                           R"re(|(^\w+(?=:)|^  [\w-]+(?=:$)))re"
                           R"re(|("(?:[^"\\]|\\.)*+"|\bOS::[\w:]+))re"
                           R"re(|(\b(?:get|list|str|map)_\w+(?=:)|(?<=: )(?:true|false|\d+)$))re"
                           R"re(|([\w-]+(?=:(?: |$))))re"),
        QRegularExpression(
            R"re((#.*))re"
            R"re(|(^\s*\w+(?= ["{])))re"
            R"re(|("(?:[^"\\]|\\.)*+"))re"
            R"re(|(\b(?:var|data|local|module|each|random_\w+|openstack_\w+)\.[\w.-]+|\b(?:true|false|null|\d+)\b))re"),
    };
    return patterns[target];
}

} // namespace

void Highlighter::highlightBlock(const QString &line)
{
    static const QRegularExpression opensScript(R"((: \|-?|<<-\w+)$)");
    static const QRegularExpression ink(R"(\S)");
    const theme::Colours &colours = theme::colours();

    // A block's state is the indentation of the line that opened the script it is in, or -1.
    const int indent = int(line.indexOf(ink));
    if (previousBlockState() >= 0 && (indent < 0 || indent > previousBlockState())) {
        setCurrentBlockState(previousBlockState());
        setFormat(0, int(line.size()), colours.of(Hue::Green));
        return;
    }
    setCurrentBlockState(line.contains(opensScript) ? indent : -1);

    const QHash<int, QColor> inks = {{Comment, colours.faint},
                                     {Keyword, colours.of(Hue::Blue)},
                                     {String, colours.of(Hue::Green)},
                                     {Value, colours.of(Hue::Purple)},
                                     {Key, colours.muted}};
    for (const QRegularExpressionMatch &match : tokensOf(m_target).globalMatch(line))
        setFormat(int(match.capturedStart()), int(match.capturedLength()),
                  inks[match.lastCapturedIndex()]);
}

} // namespace hearth
