#include "core/text/yamltreebuilder.h"

#include "core/text/tr.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QSet>

namespace hearth {
namespace {

constexpr size_t mostAliasedNodes = 200'000;
constexpr qsizetype mostAliasedText = 16 << 20;

/// Turns children that alternate between key and value into children that carry their keys.
void pairUp(YamlNode &map, Diagnostics *warnings)
{
    std::vector<YamlNode> flat = std::exchange(map.children, {});
    std::vector<YamlNode> merged;
    QSet<QString> keys;
    for (size_t i = 0; i + 1 < flat.size(); i += 2) {
        const YamlNode &key = flat[i];
        YamlNode &value = flat[i + 1];
        if (!key.isScalar()) {
            throw yamlError(key.line, Tr::tr("A YAML key cannot be a list or a map"),
                            Tr::tr("Put text that starts with a bracket in quotes."));
        }
        if (key.plain && key.text == "<<") {
            for (const YamlNode &source : value.isList() ? value.children : std::vector{value}) {
                if (!source.isMap()) {
                    throw yamlError(key.line, Tr::tr("Only maps can be merged"),
                                    Tr::tr("Follow “<<” with the alias of a map."));
                }
                merged.insert(merged.end(), source.children.begin(), source.children.end());
            }
            continue;
        }
        if (keys.contains(key.text)) {
            Diagnostic twice
                = yamlError(key.line, Tr::tr("The key “%1” appears twice").arg(key.text),
                            Tr::tr("Remove one of the two."));
            if (!warnings)
                throw twice;
            twice.severity = Severity::Warning;
            twice.remedy = Tr::tr("The later one is used, as in Heat. Remove one of the two.");
            warnings->append(twice);
            std::erase_if(map.children,
                          [&](const YamlNode &earlier) { return earlier.key == key.text; });
        }
        keys.insert(key.text);
        value.line = key.line;
        value.keyRange = key.range;
        map.add(key.text, std::move(value));
    }
    for (YamlNode &entry : merged) {
        entry.merged = true;
        if (!keys.contains(entry.key))
            keys.insert(map.children.emplace_back(std::move(entry)).key);
    }
}

} // namespace

Diagnostic yamlError(int line, const QString &summary, const QString &remedy)
{
    return {.code = "invalid-yaml", .summary = summary, .remedy = remedy, .line = line};
}

void YamlTreeBuilder::startDocument(int line)
{
    if (std::exchange(m_started, true)) {
        throw yamlError(line, Tr::tr("There is text after the end of the document"),
                        Tr::tr("Keep one YAML document in a file."));
    }
}

void YamlTreeBuilder::addScalar(YamlNode node, const std::string &anchor, const std::string &tag)
{
    m_line = node.line;
    // A tag that only confirms what the text would be without it and its quotes.
    static const std::array<std::string, 3> types = {"null", "bool", "int"};
    const size_t type
        = tag.empty() ? types.size() : YamlNode::literal(node.text).resolved().index();
    if (type < types.size()
        && tag
            == "tag:yaml.org,2002:"
                + (type == 2 && node.text.contains('.') ? "float" : types[type]))
        node.plain = true;
    else
        checkTag(tag);
    const bool isKey = !m_open.empty() && m_open.back().first.isMap()
        && m_open.back().first.children.size() % 2 == 0;
    if (!isKey && node.text.size() <= 4 && node.isNull())
        node.text.clear();
    finish(std::move(node), anchor);
}

void YamlTreeBuilder::addAlias(const std::string &anchor, int line, TextRange range)
{
    m_line = line;
    const auto found = m_anchors.find(anchor);
    if (found == m_anchors.end()) {
        throw yamlError(line,
                        Tr::tr("An alias (*name) refers to an anchor (&name) that is not defined "
                               "above it, or that contains the alias"),
                        Tr::tr("Replace the alias with the value itself."));
    }
    charge(found->second, m_open.size());
    YamlNode copy = found->second;
    copy.aliasRange = range;
    copy.lastLine = line;
    finish(std::move(copy), {});
}

void YamlTreeBuilder::open(YamlNode node, const std::string &anchor, const std::string &tag)
{
    m_line = node.line;
    checkTag(tag);
    m_open.emplace_back(std::move(node), anchor);
    checkDepth(m_open.size());
}

void YamlTreeBuilder::close(std::optional<qsizetype> end, int lastLine)
{
    auto [node, anchor] = std::move(m_open.back());
    m_open.pop_back();
    if (end || !node.children.empty()) {
        node.range.end = end ? *end : node.children.back().ownRange().end;
        node.lastLine = end ? lastLine : node.children.back().lastLine;
    }
    if (node.isMap())
        pairUp(node, m_warnings);
    finish(std::move(node), anchor);
}

void YamlTreeBuilder::checkTag(const std::string &tag) const
{
    if (tag.size() > 1 && tag != "tag:yaml.org,2002:str") {
        throw yamlError(m_line, Tr::tr("The tag %1 is not supported").arg(tag.c_str()),
                        Tr::tr("Remove it, or put text that starts with “!” in quotes."));
    }
}

void YamlTreeBuilder::checkDepth(size_t depth) const
{
    if (depth > m_deepestNesting) {
        throw yamlError(m_line, Tr::tr("Values nest over %1 levels deep").arg(m_deepestNesting),
                        Tr::tr("Look for brackets that are never closed."));
    }
}

void YamlTreeBuilder::charge(const YamlNode &copy, size_t depth)
{
    checkDepth(depth);
    if (++m_aliasedNodes > mostAliasedNodes) {
        throw yamlError(m_line, Tr::tr("Aliases expand to over %1 values").arg(mostAliasedNodes),
                        Tr::tr("Use fewer aliases inside anchors."));
    }
    if (m_aliasedText += copy.key.size() + copy.text.size(); m_aliasedText > mostAliasedText) {
        throw yamlError(m_line, Tr::tr("Aliases expand to over %1 MiB").arg(mostAliasedText >> 20),
                        Tr::tr("Put the long text into a file of its own."));
    }
    for (const YamlNode &child : copy.children)
        charge(child, depth + 1);
}

void YamlTreeBuilder::finish(YamlNode node, const std::string &anchor)
{
    if (!anchor.empty())
        m_anchors[anchor] = node;
    (m_open.empty() ? m_root : m_open.back().first.children.emplace_back()) = std::move(node);
}

JsonAsYaml::JsonAsYaml(const QString &json)
{
    static const QRegularExpression halves(R"(\\\\(*SKIP)(*F)|\\u(d[89ab]..)\\u(d[c-f]..))",
                                           QRegularExpression::CaseInsensitiveOption);
    if (!QStringView(json).trimmed().startsWith('{')
        || QJsonDocument::fromJson(json.toUtf8()).isNull()) {
        text = json;
        return;
    }
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : halves.globalMatch(json)) {
        text += json.mid(done, match.capturedStart() - done);
        unescaped << text.size();
        text.append(QChar(match.captured(1).toUShort(nullptr, 16)))
            .append(QChar(match.captured(2).toUShort(nullptr, 16)));
        done = match.capturedEnd();
    }
    (text += json.mid(done)).replace('\t', ' ');
}

} // namespace hearth
