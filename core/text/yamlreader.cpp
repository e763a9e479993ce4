#include "core/text/yamlreader.h"

#include "core/text/textfile.h"
#include "core/text/tr.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QSet>
#include <QStringDecoder>

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <sstream>

namespace hearth {
namespace {

constexpr size_t mostAliasedNodes = 200'000;
constexpr qsizetype mostAliasedText = 16 << 20;

Diagnostic syntaxError(int line, const QString &summary, const QString &remedy)
{
    return {.code = "invalid-yaml", .summary = summary, .remedy = remedy, .line = line};
}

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
            throw syntaxError(key.line, Tr::tr("A key is a list or a map"),
                              Tr::tr("Put text that starts with a bracket in quotes."));
        }
        if (key.plain && key.text == "<<") {
            for (const YamlNode &source : value.isList() ? value.children : std::vector{value}) {
                if (!source.isMap()) {
                    throw syntaxError(key.line, Tr::tr("Only maps can be merged"),
                                      Tr::tr("Follow “<<” with the alias of a map."));
                }
                merged.insert(merged.end(), source.children.begin(), source.children.end());
            }
            continue;
        }
        if (keys.contains(key.text)) {
            Diagnostic twice
                = syntaxError(key.line, Tr::tr("The key “%1” appears twice").arg(key.text),
                              Tr::tr("Remove one of the two."));
            if (!warnings)
                throw twice;
            twice.severity = Severity::Warning;
            twice.remedy = Tr::tr("The later one counts, as it does for Heat.");
            warnings->append(twice);
            std::erase_if(map.children,
                          [&](const YamlNode &earlier) { return earlier.key == key.text; });
        }
        keys.insert(key.text);
        value.line = key.line;
        map.add(key.text, std::move(value));
    }
    for (YamlNode &entry : merged) {
        if (!keys.contains(entry.key))
            keys.insert(map.children.emplace_back(std::move(entry)).key);
    }
}

class TreeBuilder : public YAML::EventHandler
{
public:
    YamlNode root;
    Diagnostics *warnings = nullptr;
    size_t deepestNesting = 0;
    int line = 1; ///< Of the latest event.

private:
    void OnDocumentStart(const YAML::Mark &mark) override
    {
        if (std::exchange(m_started, true)) {
            throw syntaxError(mark.line + 1, Tr::tr("There is text after the end of the document"),
                              Tr::tr("Keep one YAML document in a file."));
        }
    }
    void OnDocumentEnd() override { }

    void OnNull(const YAML::Mark &mark, YAML::anchor_t anchor) override
    {
        finish({.line = visit(mark, "?")}, anchor);
    }

    void OnScalar(const YAML::Mark &mark, const std::string &tag, YAML::anchor_t anchor,
                  const std::string &value) override
    {
        // A scalar may start with the character that would be a byte order mark in a file.
        using enum QStringConverter::Flag;
        QStringDecoder decoder(QStringDecoder::Utf8,
                               QStringDecoder::Flags(ConvertInitialBom) | Stateless);
        const QString text = decoder(value);
        if (decoder.hasError()) {
            throw syntaxError(mark.line + 1, Tr::tr("The escapes \\_ and \\N are not supported"),
                              Tr::tr("Write \\u00A0 or \\u0085."));
        }
        finish({.text = text, .plain = tag == "?", .line = visit(mark, tag)}, anchor);
    }

    void OnAlias(const YAML::Mark &mark, YAML::anchor_t anchor) override
    {
        visit(mark, "?");
        const auto found = m_anchors.find(anchor);
        if (found == m_anchors.end()) {
            throw syntaxError(line, Tr::tr("An alias refers to the node that holds it"),
                              Tr::tr("Write the value out."));
        }
        charge(found->second, m_open.size());
        finish(found->second, YAML::NullAnchor);
    }

    void OnSequenceStart(const YAML::Mark &mark, const std::string &tag, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value) override
    {
        open({.type = YamlNode::Type::List, .line = visit(mark, tag)}, anchor);
    }
    void OnSequenceEnd() override { close(); }

    void OnMapStart(const YAML::Mark &mark, const std::string &tag, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value) override
    {
        open({.type = YamlNode::Type::Map, .line = visit(mark, tag)}, anchor);
    }
    void OnMapEnd() override
    {
        pairUp(m_open.back().first, warnings);
        close();
    }

    int visit(const YAML::Mark &mark, const std::string &tag)
    {
        line = mark.line + 1;
        if (tag.size() > 1 && tag != "tag:yaml.org,2002:str") {
            throw syntaxError(line, Tr::tr("The tag %1 is not supported").arg(tag.c_str()),
                              Tr::tr("Remove it, or put text that starts with “!” in quotes."));
        }
        return line;
    }

    void checkDepth(size_t depth) const
    {
        if (depth > deepestNesting) {
            throw syntaxError(line, Tr::tr("Values nest over %1 levels deep").arg(deepestNesting),
                              Tr::tr("Look for brackets that are never closed."));
        }
    }

    void charge(const YamlNode &copy, size_t depth)
    {
        checkDepth(depth);
        if (++m_aliasedNodes > mostAliasedNodes) {
            throw syntaxError(line,
                              Tr::tr("Aliases expand to over %1 values").arg(mostAliasedNodes),
                              Tr::tr("Use fewer aliases inside anchors."));
        }
        if (m_aliasedText += copy.key.size() + copy.text.size(); m_aliasedText > mostAliasedText) {
            throw syntaxError(line,
                              Tr::tr("Aliases expand to over %1 MiB").arg(mostAliasedText >> 20),
                              Tr::tr("Put the long text into a file of its own."));
        }
        for (const YamlNode &child : copy.children)
            charge(child, depth + 1);
    }

    void open(YamlNode node, YAML::anchor_t anchor)
    {
        m_open.emplace_back(std::move(node), anchor);
        checkDepth(m_open.size());
    }

    void close()
    {
        auto [node, anchor] = std::move(m_open.back());
        m_open.pop_back();
        finish(std::move(node), anchor);
    }

    void finish(YamlNode node, YAML::anchor_t anchor)
    {
        if (anchor != YAML::NullAnchor)
            m_anchors[anchor] = node;
        (m_open.empty() ? root : m_open.back().first.children.emplace_back()) = std::move(node);
    }

    std::vector<std::pair<YamlNode, YAML::anchor_t>> m_open;
    std::map<YAML::anchor_t, YamlNode> m_anchors;
    size_t m_aliasedNodes = 0;
    qsizetype m_aliasedText = 0;
    bool m_started = false;
};

/// yaml-cpp notices an unclosed quote only if the last line has text, so give it a comment.
QString withTextOnLastLine(const QString &text)
{
    const qsizetype start = text.lastIndexOf('\n') + 1;
    return QStringView(text).mid(start).trimmed().isEmpty() ? text.left(start) + '#' : text;
}

/// JSON is YAML, but for tabs between its values and the halves that it escapes some characters in.
QString withoutJsonsOwn(QString text)
{
    static const QRegularExpression halves(R"(\\\\(*SKIP)(*F)|\\u(d[89ab]..)\\u(d[c-f]..))",
                                           QRegularExpression::CaseInsensitiveOption);
    if (!QStringView(text).trimmed().startsWith('{')
        || QJsonDocument::fromJson(text.toUtf8()).isNull())
        return text;
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : halves.globalMatch(text.replace('\t', ' '))) {
        result += text.mid(done, match.capturedStart() - done)
            + QChar(match.captured(1).toUShort(nullptr, 16))
            + QChar(match.captured(2).toUShort(nullptr, 16));
        done = match.capturedEnd();
    }
    return result + text.mid(done);
}

} // namespace

Result<YamlNode> readYaml(const QString &text, Diagnostics *warnings, size_t deepestNesting)
{
    // In some places a marker would pass for text.
    if (const std::optional<Diagnostic> conflict = mergeConflictIn(text))
        return *conflict;
    std::istringstream stream(withTextOnLastLine(withoutJsonsOwn(text)).toStdString());
    TreeBuilder builder;
    builder.warnings = warnings;
    builder.deepestNesting = deepestNesting;
    try {
        YAML::Parser parser(stream);
        while (parser.HandleNextDocument(builder)) { }
    } catch (const Diagnostic &error) {
        return error;
    } catch (const YAML::Exception &error) {
        if (error.msg == YAML::ErrorMsg::EOF_IN_SCALAR) {
            return syntaxError(builder.line, Tr::tr("A quote is never closed"),
                               Tr::tr("Add the closing quote."));
        }
        return syntaxError(error.mark.line + 1,
                           Tr::tr("This is not valid YAML: %1").arg(error.msg.c_str()),
                           Tr::tr("Check the quotes and brackets here and above, and indent with "
                                  "plain spaces, not tabs."));
    }
    return std::move(builder.root);
}

} // namespace hearth
