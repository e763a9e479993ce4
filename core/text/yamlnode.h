#pragma once

#include "core/text/ids.h"
#include "core/text/textrange.h"

#include <QStringList>

#include <variant>
#include <vector>

namespace hearth {

/// A YAML tree that keeps order and line numbers.
struct YamlNode {
    enum class Type { Scalar, List, Map };
    using Scalar = std::variant<std::monostate, bool, double, QString>;

    Type type = Type::Scalar;
    QString key = {}; ///< This node's key, if its parent is a map.
    QString text = {};
    bool plain = true; ///< Unquoted, so that the text may mean a number, a boolean or null.
    std::vector<YamlNode> children = {};
    int line = 0;

    // How to write it.
    bool flow = false; ///< On one line, in brackets.
    bool spaced = false; ///< After an empty line, unless it is a first child.
    QString comment = {};
    QString notes = {}; ///< Comment lines above it.
    ElementId owner = {};

    // Where it stands, if readYamlSyntax() read it.
    TextRange range
        = {}; ///< With its anchor. For what an alias brings, inside that anchor's value.
    TextRange keyRange = {};
    TextRange aliasRange = {}; ///< Of the `*name` that stands for it, if one does.
    int lastLine = 0;
    bool merged = false; ///< A `<<` key brings it into its map.

    static YamlNode string(const QString &text) { return {.text = text, .plain = false}; }
    static YamlNode literal(const QString &text) { return {.text = text}; }
    static YamlNode list(std::vector<YamlNode> items = {});
    static YamlNode map() { return {.type = Type::Map}; }

    bool isScalar() const { return type == Type::Scalar; }
    bool isList() const { return type == Type::List; }
    bool isMap() const { return type == Type::Map; }
    bool isNull() const;
    /// A scalar's meaning by the rules of YAML 1.1, which Heat follows. A list or a map gives the
    /// empty text, so it is never taken for a number, a boolean or null.
    Scalar resolved() const;

    /// Where its parent's text has the value.
    TextRange ownRange() const { return aliasRange.isEmpty() ? range : aliasRange; }
    /// The same, with the key.
    TextRange entryRange() const
    {
        return {keyRange.isEmpty() ? ownRange().start : keyRange.start, ownRange().end};
    }
    /// Whether both mean the same, however they are spelled, and in whatever order their keys are.
    bool saysTheSameAs(const YamlNode &other) const;
    /// A text that is equal for two nodes if they say the same.
    QString meaning() const;

    YamlNode *find(QAnyStringView childKey)
    {
        return const_cast<YamlNode *>(std::as_const(*this).find(childKey));
    }
    const YamlNode *find(QAnyStringView childKey) const;
    /// The child, or a null node if there is none.
    const YamlNode &operator[](QAnyStringView childKey) const;
    YamlNode &add(const QString &childKey, YamlNode child);
    /// These two add nothing for an empty text, list or map.
    void addText(const QString &childKey, const QString &value);
    void addUnlessEmpty(const QString &childKey, YamlNode child, bool afterGap = false);
};

} // namespace hearth
