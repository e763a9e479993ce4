#pragma once

#include "core/text/diagnostic.h"
#include "core/text/yamlnode.h"

#include <map>

namespace hearth {

Diagnostic yamlError(int line, const QString &summary, const QString &remedy);

/// Makes a tree of a parser's events, expanding aliases and merge keys. It throws a Diagnostic for
/// what no tree may hold.
class YamlTreeBuilder
{
public:
    YamlTreeBuilder(Diagnostics *warnings, size_t deepestNesting)
        : m_warnings(warnings)
        , m_deepestNesting(deepestNesting)
    {
    }

    void startDocument(int line);
    /// `anchor` and `tag` may be empty.
    void addScalar(YamlNode node, const std::string &anchor, const std::string &tag);
    void addAlias(const std::string &anchor, int line, TextRange range = {});
    void open(YamlNode node, const std::string &anchor, const std::string &tag);
    /// Without a position, the list or map ends where its last child does.
    void close(std::optional<qsizetype> end = {}, int lastLine = 0);

    /// Of the latest event.
    int line() const { return m_line; }
    YamlNode takeRoot() { return std::move(m_root); }

private:
    void checkTag(const std::string &tag) const;
    void checkDepth(size_t depth) const;
    void charge(const YamlNode &copy, size_t depth);
    void finish(YamlNode node, const std::string &anchor);

    Diagnostics *m_warnings;
    size_t m_deepestNesting;
    YamlNode m_root;
    int m_line = 1;
    std::vector<std::pair<YamlNode, std::string>> m_open;
    std::map<std::string, YamlNode> m_anchors;
    size_t m_aliasedNodes = 0;
    qsizetype m_aliasedText = 0;
    bool m_started = false;
};

/// A text that is JSON, as YAML of the same meaning.
struct JsonAsYaml {
    explicit JsonAsYaml(const QString &json);

    QString text;
    /// The positions in `text` of the characters that JSON escapes in two halves, and YAML cannot.
    QList<qsizetype> unescaped;
};

} // namespace hearth
