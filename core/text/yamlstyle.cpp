#include "core/text/yamlstyle.h"

#include <QHash>

namespace hearth {
namespace {

qsizetype afterBlanksAndComments(const QString &text, qsizetype position)
{
    while (position < text.size() && (text[position].isSpace() || text[position] == '#'))
        position = text[position] == '#' ? endOfLine(text, position) : position + 1;
    return position;
}

class StyleCount
{
public:
    explicit StyleCount(const QString &text)
        : m_text(text)
    {
    }

    void count(const YamlNode &node)
    {
        constexpr int enough = 2000;
        if (!node.aliasRange.isEmpty() || node.merged || node.range.isEmpty() || ++m_nodes > enough)
            return;
        const qsizetype start = contentStart(m_text, node);
        const QStringView opening = QStringView(m_text).mid(start, 2);
        if (opening.startsWith('"') || opening.startsWith('\''))
            m_singleQuotes += !node.isScalar() ? 0 : opening[0] == '\'' ? 1 : -1;
        else if (opening.startsWith('{') && opening != u"{}" && opening != u"{\n")
            m_spacedBraces += opening == u"{ " ? 1 : -1;
        if (!node.keyRange.isEmpty() && !node.children.empty()) {
            const qsizetype inner = startOfEntry(m_text, node, node.children.front());
            const qsizetype step = indentOfLine(m_text, inner).size()
                - (node.keyRange.start - startOfLine(m_text, node.keyRange.start));
            if (startsLine(m_text, inner) && step >= (node.isMap() ? 1 : 0)
                && !node.children.front().merged)
                ++(node.isMap() ? m_steps : m_dashSteps)[int(step)];
        }
        for (const YamlNode &child : node.children)
            count(child);
    }

    YamlStyle style() const
    {
        const auto commonest = [](const QMap<int, int> &counts, int usual) {
            return counts.isEmpty() ? usual : std::max_element(counts.begin(), counts.end()).key();
        };
        const int step = commonest(m_steps, 2);
        return {step, commonest(m_dashSteps, step), m_spacedBraces >= 0,
                QChar(m_singleQuotes > 0 ? '\'' : '"')};
    }

private:
    const QString &m_text;
    QMap<int, int> m_steps;
    QMap<int, int> m_dashSteps;
    int m_singleQuotes = 0;
    int m_spacedBraces = 0;
    int m_nodes = 0;
};

} // namespace

YamlStyle styleOf(const QString &text, const YamlNode &root)
{
    StyleCount counts(text);
    counts.count(root);
    YamlStyle style = counts.style();
    style.quotesAll = root.isMap() && !isBlockCollection(text, root) && !root.children.empty()
        && text[root.children.front().keyRange.start] == '"';
    return style;
}

qsizetype contentStart(const QString &text, const YamlNode &node)
{
    qsizetype position = node.range.start;
    while (position < node.range.end && (text[position] == '&' || text[position] == '!')) {
        while (position < node.range.end && !text[position].isSpace())
            ++position;
        position = std::min(afterBlanksAndComments(text, position), node.range.end);
    }
    return position;
}

QString anchorOf(const QString &text, const YamlNode &node)
{
    const QString properties = TextRange{node.range.start, contentStart(text, node)}.of(text);
    return properties.section('&', 1).simplified().section(' ', 0, 0);
}

bool isBlockCollection(const QString &text, const YamlNode &node)
{
    return !node.isScalar() && text[contentStart(text, node)] != (node.isMap() ? '{' : '[');
}

qsizetype startOfEntry(const QString &text, const YamlNode &parent, const YamlNode &child)
{
    if (parent.isMap() || !isBlockCollection(text, parent))
        return child.entryRange().start;
    return &child == parent.children.data()
        ? contentStart(text, parent)
        : afterBlanksAndComments(text, (&child - 1)->ownRange().end);
}

} // namespace hearth
