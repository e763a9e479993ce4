#include "gui/panels/highlighter.h"

#include "core/text/escape.h"
#include "gui/theme.h"

#include <QRegularExpression>
#include <QTextDocument>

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

void Highlighter::setLinesInView(int first, int last)
{
    m_inView = {first, last};

    for (QTextBlock block = document()->findBlockByNumber(first);
         block.isValid() && block.blockNumber() <= last; block = block.next())
        rehighlightBlock(block);
}

void Highlighter::highlightBlock(const QString &line)
{
    const theme::Colours &colours = theme::colours();

    // A block's state is the indentation of the line that opened the script it is in, or -1.
    const auto ink = std::ranges::find_if_not(line, [](QChar each) { return each.isSpace(); });
    const int indent = ink == line.end() ? -1 : int(ink - line.begin());
    if (previousBlockState() >= 0 && (indent < 0 || indent > previousBlockState())) {
        setCurrentBlockState(previousBlockState());
        setFormat(0, int(line.size()), colours.of(Hue::Green));
        return;
    }
    setCurrentBlockState((line.contains('|') || line.contains('<')) && opensTextBlock(line) ? indent
                                                                                            : -1);
    if (const int number = currentBlock().blockNumber();
        number < m_inView.first || number > m_inView.second)
        return;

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
