#include "editing/hot/hotending.h"

#include "core/text/yamlediting.h"
#include "editing/hot/hotpatch.h"
#include "importers/hot/hotclient.h"

#include <QRegularExpression>

namespace hearth::editing {
namespace {

struct LastBlock {
    TextRange header;
    bool endsInLineBreak = false;
};

std::optional<LastBlock> lastBlockOf(const QString &text)
{
    static const QRegularExpression header(R"(\A(?:[&!]\S*\s+)*([|>][-+\d]*))");
    // Parsing is slow, and a block needs a header in the last section.
    static const QRegularExpression mayBeHeader(R"([|>][-+\d]*[ \t]*(#.*)?\r?$)",
                                                QRegularExpression::MultilineOption);
    qsizetype section = text.size() - 1;
    while (section > 0 && !(text[section - 1] == '\n' && text[section].isLetter()))
        --section;
    if (!text.mid(section).contains(mayBeHeader))
        return {};
    const YamlNode root = yamlOf(text);
    const YamlNode *last = &root;
    while (!last->children.empty())
        last = &last->children.back();
    const QRegularExpressionMatch match = header.match(last->range.of(text));
    if (!match.hasMatch() || last->range.end < hot::asClientReads(text).size())
        return {};
    const qsizetype start = last->range.start;
    return LastBlock{{start + match.capturedStart(1), start + match.capturedEnd(1)},
                     last->text.endsWith('\n')};
}

QString stripping(QString header)
{
    return header.remove('+') + '-';
}

} // namespace

HotEnding::HotEnding(const QString &text)
    : m_text(text.endsWith('\n') ? text : text + '\n')
    , m_lacksLineBreak(m_text != text)
{
    if (const std::optional<LastBlock> block = lastBlockOf(m_text);
        block && block->endsInLineBreak) {
        m_header = block->header.of(m_text);
        m_text = withEdits(m_text, {{block->header, stripping(m_header)}});
    }
}

QString HotEnding::restored(QString edited) const
{
    const std::optional<LastBlock> block = lastBlockOf(edited);
    if (block && block->endsInLineBreak)
        edited += "...\n";
    else if (block && block->header.of(edited) == stripping(m_header))
        edited = withEdits(edited, {{block->header, m_header}});
    return m_lacksLineBreak && edited.endsWith('\n') ? edited.chopped(1) : edited;
}

QString withTemplateValue(const QString &text, const QStringList &steps,
                          const std::optional<YamlNode> &value)
{
    const HotEnding ending(text);
    return ending.restored(withYamlValue(ending.explicitText(), steps, value).orThrow());
}

} // namespace hearth::editing
