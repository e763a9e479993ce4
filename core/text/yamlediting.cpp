#include "core/text/yamlediting.h"

#include "core/text/itemedits.h"
#include "core/text/tr.h"
#include "core/text/yamlstyle.h"
#include "core/text/yamlsyntax.h"

#include <QRegularExpression>

namespace hearth {
namespace {

class YamlEditor
{
public:
    YamlEditor(const QString &text, const YamlNode &root, AnchorEdit mode, bool byRange)
        : m_text(text)
        , m_root(root)
        , m_style(styleOf(text, root))
        , m_mode(mode)
        , m_byRange(byRange)
    {
    }

    QString run(const YamlNode &wanted)
    {
        if (m_root.isMap() && wanted.isMap() && !m_root.children.empty())
            updateChildren(m_root, wanted);
        else if (m_root.range.isEmpty())
            m_edits << insertionBelow(m_text, std::max<qsizetype>(m_text.size() - 1, 0),
                                      writeYaml(wanted).text());
        else
            m_edits.append({m_root.range, writeJsonLines(wanted, {.quotesAll = true}, {})});
        return withEdits(m_text, m_edits);
    }

private:
    /// For each child of `wanted`, the child of `is` that it continues; null for a new one.
    QList<const YamlNode *> continued(const YamlNode &is, const YamlNode &wanted) const
    {
        QHash<qsizetype, const YamlNode *> byStart;
        QHash<QString, const YamlNode *> byKey;
        for (const YamlNode &child : is.children) {
            byStart.insert(child.entryRange().start, &child);
            byKey.insert(child.key, &child);
        }
        const bool hasRanges
            = m_byRange && std::ranges::any_of(wanted.children, [](const YamlNode &child) {
                  return child.entryRange().end > 0;
              });
        QList<const YamlNode *> result;
        for (const YamlNode &child : wanted.children) {
            const YamlNode *same = hasRanges && child.entryRange().end > 0
                ? byStart.value(child.entryRange().start)
                : nullptr;
            if (is.isMap())
                result << byKey.value(
                    child.key, same && !same->merged && !wanted.find(same->key) ? same : nullptr);
            else if (hasRanges)
                result << same;
            else
                result << (size_t(result.size()) < is.children.size()
                               ? &is.children[size_t(result.size())]
                               : nullptr);
        }
        return result;
    }

    /// The node that an alias or a merge key has copied, with its parent.
    std::pair<const YamlNode *, const YamlNode *> definitionOf(const YamlNode &copy,
                                                               const YamlNode &within) const
    {
        for (const YamlNode &child : within.children) {
            if (!child.aliasRange.isEmpty() || child.merged || !child.range.contains(copy.range))
                continue;

            return child.range == copy.range ? std::pair(&child, &within)
                                             : definitionOf(copy, child);
        }
        return {};
    }

    /// Gives whether the change was made in the anchor's value.
    bool updateDefinition(const YamlNode &copy, const YamlNode &wanted)
    {
        const auto [definition, parent] = definitionOf(copy, m_root);
        if (!definition || m_mode != AnchorEdit::Everywhere)
            return false;
        update(*definition, wanted, *parent);
        return true;
    }

    void update(const YamlNode &is, const YamlNode &wanted, const YamlNode &parent)
    {
        if (is.saysTheSameAs(wanted) || m_updated.contains(&is))
            return;
        m_updated << &is;
        if (!is.aliasRange.isEmpty()) {
            if (!updateDefinition(is, wanted))
                replaceAlias(is, wanted, parent);
            return;
        }

        const QList<const YamlNode *> kept
            = is.type == wanted.type ? continued(is, wanted) : QList<const YamlNode *>();
        const bool losesMerged = std::ranges::any_of(is.children, [&](const YamlNode &child) {
            return child.merged && !kept.contains(&child);
        });
        const bool hasOwn
            = std::ranges::any_of(is.children, [](const YamlNode &child) { return !child.merged; });
        if (kept.isEmpty() || losesMerged || (!hasOwn && !isBlockCollection(m_text, is))
            || isBarePair(is, parent))
            replace(is, wanted, parent);
        else
            updateChildren(is, wanted);
    }

    /// As in `[port: a]`.
    bool isBarePair(const YamlNode &node, const YamlNode &parent) const
    {
        return isBlockCollection(m_text, node) && !isBlockCollection(m_text, parent);
    }

    /// A map goes on sharing the entries that are not changed.
    void replaceAlias(const YamlNode &is, const YamlNode &wanted, const YamlNode &parent)
    {
        YamlNode merging = YamlNode::map();
        const QString mark = "hearth_merge_key";
        merging.add(mark, YamlNode::literal(is.aliasRange.of(m_text)));
        for (const YamlNode &entry : wanted.children) {
            if (!is.find(entry.key) || !entry.saysTheSameAs(is[entry.key]))
                merging.children.push_back(entry);
        }
        const bool shares = is.isMap() && wanted.isMap()
            && merging.children.size() <= wanted.children.size()
            && std::ranges::all_of(is.children,
                                   [&](const YamlNode &entry) { return wanted.find(entry.key); });
        replace(is, shares ? merging : wanted, parent);
        if (QString &text = m_edits.last().text; shares)
            text.replace(text.indexOf(mark), mark.size(), "<<");
    }

    /// What the reader made plain is text that a writer would have to check.
    static YamlNode writable(YamlNode node)
    {
        if (node.isScalar() && node.range.end > 0
            && std::holds_alternative<QString>(node.resolved()))
            node.plain = false;
        for (YamlNode &child : node.children)
            child = writable(std::move(child));
        return node;
    }

    QString indentOfEntry(const YamlNode &parent, const YamlNode &child) const
    {
        const qsizetype start = startOfEntry(m_text, parent, child);
        return QString(start - startOfLine(m_text, start), ' ');
    }

    QString inBrackets(const YamlNode &node, const YamlStyle &style, qsizetype beside) const
    {
        const bool ownLine = startsLine(m_text, beside);
        return m_style.quotesAll && ownLine
            ? writeJsonLines(node, style, indentOfLine(m_text, beside))
            : writeYamlLine(node, style, true);
    }

    void replace(const YamlNode &is, const YamlNode &node, const YamlNode &parent)
    {
        YamlNode wanted = writable(node);
        const bool isAlias = !is.aliasRange.isEmpty();
        const TextRange content{isAlias ? is.aliasRange.start : contentStart(m_text, is),
                                is.ownRange().end};
        const QChar opening = content.isEmpty() ? QChar() : m_text[content.start];
        YamlStyle style = m_style;
        if (is.isScalar() && wanted.isScalar() && (opening == '"' || opening == '\''))
            std::tie(style.quote, style.quotesAll) = std::pair(opening, true);
        if (!isBlockCollection(m_text, parent)) {
            m_edits.append({content,
                            (content.isEmpty() ? " " : "")
                                + inBrackets(wanted, style, is.entryRange().start)});
            return;
        }

        // What follows the key's colon, or the dash, in a file of its own.
        const QString indent = indentOfEntry(parent, is);
        if (opening == '|' || opening == '>')
            style.step = blockIndentOf(content, indent.size());
        YamlNode holder{.type = parent.type};
        wanted.notes = wanted.comment = {};
        wanted.flow |= (opening == '[' || opening == '{') && !is.children.empty()
            && is.type == wanted.type && wanted.meaning().size() < 100;
        holder.add("k", wanted);
        style.quotesAll &= parent.isList() || wanted.isScalar();
        const QString entry = writeYaml(holder, style, indent).text().chopped(1);
        QString value = entry.mid(parent.isMap() ? entry.indexOf(':') + 1 : indent.size() + 1);

        const qsizetype introducer = parent.isMap() ? m_text.indexOf(':', is.keyRange.end) + 1
                                                    : startOfEntry(m_text, parent, is) + 1;
        const QString anchor = isAlias ? QString() : anchorOf(m_text, is);
        if (!value.contains('\n') && !content.isEmpty() && opening != '|' && opening != '>'
            && (isAlias || !isBlockCollection(m_text, is))) {
            m_edits.append({content, value.mid(1)});
            return;
        }
        if (!anchor.isEmpty())
            value = " &" + anchor
                + (parent.isList() && value.contains('\n') && !wanted.isScalar()
                       ? '\n' + indent + ' '
                       : QString())
                + value;
        // The comment on the first line stays there.
        static const QRegularExpression comment(R"(\s+#.*)");
        const qsizetype firstEnd = endOfLine(m_text, introducer);
        const qsizetype from
            = content.end <= firstEnd ? std::max(content.end, introducer) : introducer;
        if (content.end <= firstEnd || content.start > firstEnd || opening == '|' || opening == '>')
            value.insert(endOfLine(value, 0),
                         comment.match(TextRange{from, firstEnd}.of(m_text)).captured());
        const qsizetype end = endOfLine(m_text, std::max(content.end, introducer));
        m_edits.append({{introducer, end},
                        end == m_text.size() && value.contains('\n') ? value + '\n' : value});
    }

    /// How much deeper than its key the lines of a block of text stand.
    int blockIndentOf(TextRange block, qsizetype keyColumn) const
    {
        static const QRegularExpression firstLine(R"(\n( +)\S)");
        return int(std::max<qsizetype>(
            firstLine.match(block.of(m_text)).capturedLength(1) - keyColumn, 1));
    }

    void updateChildren(const YamlNode &is, const YamlNode &wanted)
    {
        QList<const YamlNode *> own;
        for (const YamlNode &child : is.children) {
            if (!child.merged)
                own << &child;
        }
        QSet<qsizetype> removed;
        for (qsizetype i = 0; i < own.size(); ++i)
            removed << i;
        QMap<qsizetype, QList<YamlNode>> added; // By the own child that they stand before.
        QList<YamlNode> overriding;
        qsizetype next = 0;
        for (qsizetype i = 0; const YamlNode *was : continued(is, wanted)) {
            const YamlNode &child = wanted.children[size_t(i++)];
            if (!was) {
                added[next] << writable(child);
            } else if (!was->merged) {
                removed.remove(was - is.children.data());
                next = was - is.children.data() + 1;
                if (is.isMap() && was->key != child.key)
                    m_edits.append(
                        {was->keyRange, writeYamlLine(YamlNode::string(child.key), m_style, true)});
                update(*was, child, is);
            } else if (!was->saysTheSameAs(child) && !updateDefinition(*was, child)) {
                overriding << writable(child);
            }
        }
        if (!overriding.isEmpty())
            added[own.size()] += overriding;
        if (added.isEmpty() && removed.isEmpty())
            return;
        if (isBlockCollection(m_text, is))
            changeLines(is, own, removed, added);
        else
            changeInBrackets(is, own, removed, added);
    }

    void changeInBrackets(const YamlNode &is, const QList<const YamlNode *> &own,
                          const QSet<qsizetype> &removed,
                          const QMap<qsizetype, QList<YamlNode>> &added)
    {
        BracketedItems list{contentStart(m_text, is), is.range.end - 1, {}};
        for (const YamlNode *child : own)
            list.items << child->entryRange();
        QMap<qsizetype, QStringList> texts;
        for (const auto &[place, nodes] : added.asKeyValueRange()) {
            for (const YamlNode &node : nodes) {
                const QString key = is.isMap()
                    ? writeYamlLine(YamlNode::string(node.key), m_style, true) + ": "
                    : QString();
                texts[place] << key + inBrackets(node, m_style, list.items.first().start);
            }
        }
        m_edits += list.changed(m_text, removed, texts);
    }

    /// Whether empty lines part the entries of a list or a map.
    bool hasGaps(const YamlNode &is, const QList<const YamlNode *> &own) const
    {
        static const QRegularExpression emptyLine(R"(\n[ \t]*\n)");
        qsizetype gaps = 0;
        for (qsizetype i = 1; i < own.size(); ++i)
            gaps += TextRange{own[i - 1]->ownRange().end, startOfEntry(m_text, is, *own[i])}
                        .of(m_text)
                        .contains(emptyLine)
                ? 1
                : -1;
        return gaps >= 0;
    }

    /// The comments that are indented under an entry belong to it.
    qsizetype endWithComments(const YamlNode &entry, qsizetype column) const
    {
        qsizetype end = endOfLine(m_text, entry.ownRange().end);
        while (end + 1 < m_text.size()) {
            const qsizetype depth = indentOfLine(m_text, end + 1).size();
            if (depth <= column || QStringView(m_text).mid(end + 1 + depth, 1) != u"#")
                break;
            end = endOfLine(m_text, end + 1);
        }
        return end;
    }

    void changeLines(const YamlNode &is, const QList<const YamlNode *> &own,
                     const QSet<qsizetype> &removed, QMap<qsizetype, QList<YamlNode>> added)
    {
        const qsizetype first = contentStart(m_text, is);
        const QString indent(first - startOfLine(m_text, first), ' ');
        const auto startOf = [&](qsizetype i) {
            const qsizetype start = startOfEntry(m_text, is, *own[i]);
            const bool hasNotes = is.isList()
                || (!own[i]->isScalar() && isBlockCollection(m_text, *own[i]) && &is != &m_root);
            return hasNotes && startsLine(m_text, start)
                ? startOfCommentsAbove(m_text, start,
                                       i > 0 ? own[i - 1]->ownRange().end : is.keyRange.end)
                : start;
        };
        const bool gaps = hasGaps(is, own);
        const auto linesOf = [&](const QList<YamlNode> &nodes, bool atTop) {
            QString lines;
            for (const YamlNode &node : nodes) {
                const QString gap = gaps && (own.size() > 1 || node.spaced)
                        && (node.spaced || !node.children.empty())
                    ? "\n"
                    : "";
                const QString entry
                    = writeYaml({.type = is.type, .children = {node}}, m_style, indent).text();
                lines += atTop ? entry + gap : gap + entry;
            }
            return lines;
        };

        QList<qsizetype> kept;
        for (qsizetype i = 0; i < own.size(); ++i) {
            if (!removed.contains(i))
                kept << i;
        }
        // After a list's dash, the first entry has no line of its own.
        const bool followsDash = !startsLine(m_text, first) && !own.isEmpty()
            && startOfEntry(m_text, is, *own.first()) == first;
        const qsizetype firstKept = kept.value(0, own.size());
        if (followsDash && (removed.contains(0) || added.contains(0))) {
            QString lines = linesOf(added.take(0), true) + indent;
            const bool allGo = firstKept == own.size();
            const qsizetype end
                = allGo ? own.last()->ownRange().end : startOfEntry(m_text, is, *own[firstKept]);
            m_edits.append({{first, end}, allGo ? lines.trimmed() : lines.mid(indent.size())});
        }
        for (qsizetype i = 0; i <= own.size(); ++i) {
            if (added.contains(i) && i == 0 && !own.isEmpty())
                m_edits << insertion(
                    startOfLine(m_text, startOf(0)),
                    linesOf(added[0], !kept.isEmpty()).remove(QRegularExpression("\\A\n")));
            else if (added.contains(i))
                m_edits << insertionBelow(
                    m_text,
                    i == own.size() && (i == 0 || own[i - 1]->ownRange().end < is.range.end)
                        ? is.range.end
                        : endWithComments(*own[i - 1], indent.size()),
                    linesOf(added[i], false));
            if (removed.contains(i) && !(followsDash && i < firstKept))
                m_edits << removalOf(m_text,
                                     {{startOf(i), endWithComments(*own[i], indent.size())},
                                      i < firstKept,
                                      kept.isEmpty() || i > kept.last()});
        }
    }

    const QString &m_text;
    const YamlNode &m_root;
    const YamlStyle m_style;
    const AnchorEdit m_mode;
    const bool m_byRange;
    TextEdits m_edits;
    QSet<const YamlNode *> m_updated;
};

/// Whether `is` has what `wanted` has, wherever that differs from `was`.
bool holdsChanges(const YamlNode &was, const YamlNode &wanted, const YamlNode &is)
{
    if (was.saysTheSameAs(wanted) || is.saysTheSameAs(wanted))
        return true;
    if (!was.isMap() || !wanted.isMap() || !is.isMap()) {
        const size_t size = wanted.children.size();
        return was.isList() && was.children.size() == size && is.children.size() == size
            && std::ranges::all_of(wanted.children, [&](const YamlNode &item) {
                   const auto i = size_t(&item - wanted.children.data());
                   return holdsChanges(was.children[i], item, is.children[i]);
               });
    }
    return std::ranges::all_of(wanted.children,
                               [&](const YamlNode &entry) {
                                   return holdsChanges(was[entry.key], entry, is[entry.key]);
                               })
        && std::ranges::none_of(was.children, [&](const YamlNode &entry) {
               return !wanted.find(entry.key) && is.find(entry.key);
           });
}

} // namespace

Result<QString> withYamlValue(const QString &text, const QStringList &path,
                              const std::optional<YamlNode> &value)
{
    return attempt([&] {
        Diagnostics repeatedKeys;
        const YamlNode root = readYamlSyntax(text, &repeatedKeys).orThrow().root;
        YamlNode wanted = root;
        YamlNode *parent = nullptr;
        YamlNode *node = &wanted;
        for (const QString &step : path) {
            parent = node;
            bool isPosition = false;
            const size_t position = step.toUInt(&isPosition);
            if (parent->isNull())
                parent->type = YamlNode::Type::Map;
            if (value && parent->isList() && isPosition && position == parent->children.size())
                parent->children.emplace_back();
            node = parent->isList() && isPosition && position < parent->children.size()
                ? &parent->children[position]
                : parent->find(step);
            if (!node && !value)
                return text;
            if (!node && !parent->isMap())
                throw refusedEdit(Tr::tr("“%1” has no entry “%2”").arg(parent->key, step),
                                  Tr::tr("Set the whole value instead."));
            node = node ? node : &parent->add(step, {});
        }
        if (value) {
            const YamlNode old = std::exchange(*node, *value);
            std::tie(node->key, node->keyRange, node->range, node->aliasRange)
                = std::tie(old.key, old.keyRange, old.range, old.aliasRange);
        } else {
            parent->children.erase(parent->children.begin() + (node - parent->children.data()));
        }
        return editYaml(text, root, wanted).orThrow();
    });
}

Diagnostic refusedEdit(const QString &summary, const QString &remedy)
{
    return {.code = "edit-refused",
            .summary = summary,
            .remedy = remedy.isEmpty() ? Tr::tr("Make this change in the code.") : remedy};
}

Result<QString> editYaml(const QString &text, const YamlNode &root, const YamlNode &wanted,
                         AnchorEdit anchors)
{
    // Changing an anchor's value changes its aliases, which a further round puts back.
    constexpr int mostRounds = 4;
    constexpr size_t deepest = 256;
    if (root.saysTheSameAs(wanted))
        return text;
    QString result = YamlEditor(text, root, anchors, true).run(wanted);
    for (int round = 0; round < mostRounds; ++round) {
        Diagnostics repeatedKeys;
        const Result<YamlSyntax> now = readYamlSyntax(result, &repeatedKeys, deepest);
        if (!now && now.error().summary.contains("anchor"))
            return refusedEdit(Tr::tr("The edit would remove a YAML anchor that other values use"),
                               Tr::tr("Move the anchor in the code first."));
        if (!now)
            break;
        if (anchors == AnchorEdit::Everywhere ? holdsChanges(root, wanted, now->root)
                                              : now->root.saysTheSameAs(wanted))
            return result;
        result = YamlEditor(result, now->root, anchors, false).run(wanted);
    }
    return refusedEdit(
        Tr::tr("Hearth cannot write this edit into the YAML the way it is formatted"));
}

} // namespace hearth
