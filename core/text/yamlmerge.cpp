#include "core/text/yamlmerge.h"

#include "core/text/textdiff.h"

#include <QHash>

namespace hearth {
namespace {

QStringList meaningsOf(const YamlNode &list)
{
    QStringList meanings;
    for (const YamlNode &item : list.children)
        meanings << item.meaning();
    return meanings;
}

QHash<QString, const YamlNode *> childrenByKey(const YamlNode &map)
{
    QHash<QString, const YamlNode *> children;
    for (const YamlNode &child : map.children)
        children.insert(child.key, &child);
    return children;
}

YamlNode withoutRanges(YamlNode node)
{
    node.range = node.keyRange = node.aliasRange = {};
    node.merged = false;
    for (YamlNode &child : node.children)
        child = withoutRanges(std::move(child));
    return node;
}

/// `node`, in the place that `own` has.
YamlNode inPlaceOf(const YamlNode &own, const YamlNode &node)
{
    YamlNode result = withoutRanges(node);
    result.key = own.key;
    result.range = own.range;
    result.keyRange = own.keyRange;
    result.aliasRange = own.aliasRange;
    return result;
}

void collectTexts(YamlNode &node, QList<QString *> &texts)
{
    if (node.isScalar())
        texts << &node.text;
    for (YamlNode &child : node.children)
        collectTexts(child, texts);
}

/// False if the two differ in more than texts, or if a difference has no one place among `texts`.
bool carryTexts(const YamlNode &before, const YamlNode &after, const QList<QString *> &texts)
{
    if (before.type != after.type || before.key != after.key
        || before.children.size() != after.children.size())
        return false;
    if (before.isScalar())
        return before.saysTheSameAs(after)
            || (!before.plain && !after.plain && carryDifference(before.text, after.text, texts));
    return std::ranges::equal(
        before.children, after.children,
        [&](const YamlNode &was, const YamlNode &is) { return carryTexts(was, is, texts); });
}

/// A plain scalar whose text was changed may need quotes now.
void quoteChangedTexts(YamlNode &node, const YamlNode &was)
{
    node.plain &= node.text == was.text;
    for (size_t i = 0; i < node.children.size(); ++i)
        quoteChangedTexts(node.children[i], was.children[i]);
}

int likenessOf(const YamlNode &was, const YamlNode &is)
{
    if (was.owner && was.owner == is.owner)
        return 1 << 20;
    if (was.owner && is.owner && !was["id"].isNull())
        return 0;
    return 1
        + int(std::ranges::count_if(
            is.isMap() ? is.children : std::vector<YamlNode>(),
            [&](const YamlNode &entry) { return entry.saysTheSameAs(was[entry.key]); }));
}

class YamlMerger
{
public:
    explicit YamlMerger(const YamlMergeRules &rules)
        : m_rules(rules)
    {
    }

    YamlNode merged(const YamlNode &own, const YamlNode &before, const YamlNode &after) const
    {
        if (before.saysTheSameAs(after))
            return own;
        const auto isIndivisible = [&](const YamlNode &node) {
            return m_rules.isIndivisible && m_rules.isIndivisible(node);
        };
        if ((isIndivisible(own) || isIndivisible(before)) && !own.saysTheSameAs(before))
            return searched(own, before, after);
        if (own.type != before.type || own.type != after.type)
            return inPlaceOf(own, after);
        if (own.isScalar()) // A description's last line end means nothing to Hearth, and stays.
            return !own.plain && !after.plain && own.text == before.text + '\n'
                ? inPlaceOf(own, YamlNode::string(after.text + '\n'))
                : inPlaceOf(own, after);
        return own.isMap() ? mergedMap(own, before, after) : mergedList(own, before, after);
    }

private:
    YamlNode searched(const YamlNode &own, const YamlNode &before, const YamlNode &after) const
    {
        YamlNode result = own;
        QList<QString *> texts;
        collectTexts(result, texts);
        if (!m_rules.searches || !carryTexts(before, after, texts))
            return inPlaceOf(own, after);
        quoteChangedTexts(result, own);
        return result;
    }

    /// The entry of `after` that an entry of `before` has become under another key; may be null.
    static const YamlNode *renamed(const YamlNode &was, const QList<const YamlNode *> &added)
    {
        const auto found = std::ranges::find_if(added, [&](const YamlNode *is) {
            return was.owner ? was.owner == is->owner && was["type"].saysTheSameAs((*is)["type"])
                             : added.size() == 1 && was.saysTheSameAs(*is);
        });
        return found == added.end() ? nullptr : *found;
    }

    YamlNode mergedMap(const YamlNode &own, const YamlNode &before, const YamlNode &after) const
    {
        const auto former = childrenByKey(before);
        const auto later = childrenByKey(after);
        const auto present = childrenByKey(own);
        QList<const YamlNode *> added;
        for (const YamlNode &is : after.children) {
            const YamlNode *was = former.value(is.key);
            if (!present.contains(is.key) && (!was || !was->saysTheSameAs(is)))
                added << &is;
        }

        YamlNode result = inPlaceOf(own, YamlNode::map());
        for (const YamlNode &entry : own.children) {
            const YamlNode *was = former.value(entry.key);
            const YamlNode *is = later.value(entry.key);
            if (was && !is)
                added.removeOne(is = renamed(*was, added));
            if (is)
                result.add(is->key, was ? merged(entry, *was, *is) : inPlaceOf(entry, *is));
            else if (!was)
                result.children.push_back(entry);
        }
        for (const YamlNode *is : std::as_const(added))
            result.children.insert(placeFor(*is, after, result), withoutRanges(*is));
        return result;
    }

    /// After the nearest entry that Hearth would write before it.
    static std::vector<YamlNode>::iterator placeFor(const YamlNode &entry, const YamlNode &after,
                                                    YamlNode &map)
    {
        for (const YamlNode *earlier = &entry; earlier != after.children.data();) {
            const auto found = std::ranges::find(map.children, (--earlier)->key, &YamlNode::key);
            if (found != map.children.end() && !found->merged)
                return found + 1;
        }
        return map.children.begin();
    }

    YamlNode mergedList(const YamlNode &own, const YamlNode &before, const YamlNode &after) const
    {
        const QStringList former = meaningsOf(before);
        const QStringList later = meaningsOf(after);
        const QList<qsizetype> places = counterparts(former, meaningsOf(own));
        const QList<qsizetype> continued
            = continuedItems(former, later, [&](qsizetype was, qsizetype is) {
                  return likenessOf(before.children[size_t(was)], after.children[size_t(is)]);
              });
        if (places.contains(-1))
            return inPlaceOf(own, after);

        // What each item of `own` becomes, with the new items that follow it.
        std::vector<std::vector<YamlNode>> runs(own.children.size() + 1);
        for (size_t i = 0; i < own.children.size(); ++i) {
            if (!places.contains(qsizetype(i)))
                runs[i + 1].push_back(own.children[i]);
        }
        for (size_t i = 0, run = 0; i < after.children.size(); ++i) {
            const qsizetype was = continued[qsizetype(i)];
            run = was < 0 ? run : size_t(places[was]) + 1;
            runs[run].push_back(was < 0 ? withoutRanges(after.children[i])
                                        : merged(own.children[run - 1],
                                                 before.children[size_t(was)], after.children[i]));
        }
        YamlNode result = inPlaceOf(own, YamlNode::list());
        for (std::vector<YamlNode> &run : runs)
            std::ranges::move(run, std::back_inserter(result.children));
        return result;
    }

    const YamlMergeRules &m_rules;
};

} // namespace

YamlNode mergeYaml(const YamlNode &own, const YamlNode &before, const YamlNode &after,
                   const YamlMergeRules &rules)
{
    return YamlMerger(rules).merged(own, before, after);
}

} // namespace hearth
