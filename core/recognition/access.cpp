#include "core/recognition/access.h"

#include "core/expression/path.h"
#include "core/expression/valuetype.h"

#include <QRegularExpression>

namespace hearth::recognition {

using namespace expr;

namespace {

QString wordOfStep(const Expression &step)
{
    return step.as<Text>() || step.as<Number>() ? toText(step) : QString();
}

bool isOwnKey(const Expression &key)
{
    return key == Member{Member::Part::Index} || key == Member{Member::Part::Key};
}

class Tightener
{
public:
    /// `holder` is null for an output. In a named value, which any resource may use, a splat stays.
    Tightener(const Module &module, Target format, const Resource *holder)
        : m_module(module)
        , m_format(format)
        , m_repeat(holder ? leaderOf(*holder) : ElementId())
        , m_keepsSplats(holder && holder->kind == kinds::local)
    {
    }

    Expression operator()(const Expression &node) const
    {
        if (const Expression member = ownItemOfSplat(node); !member.isNull())
            return (*this)(member);
        if (const Resource *all = splatted(node);
            all && leaderOf(*all) != m_repeat && !m_keepsSplats) {
            if (const Expression each = named(itemOf(node, *all)); each.subject())
                return each;
        }
        std::optional<Access> access = accessOf(m_module, node);
        if (!access)
            return node.withChildren(*this);
        for (Expression &step : access->steps)
            step = (*this)(step);
        if (!access->startsWith({native::whole}))
            return named(access->toExpression());
        Access inside = *access;
        inside.steps.removeFirst();
        const Expression tight = m_format == Target::Hcl ? ofHcl(inside) : ofHot(inside);
        return tight.isNull() ? access->toExpression() : named(tight);
    }

private:
    Expression named(const Expression &value) const
    {
        return withCatalogAttributes(m_module, value, m_format);
    }

    /// The resource of `x[*]…`, if it is repeated by number.
    const Resource *splatted(const Expression &node) const
    {
        const auto *loop = node.as<For>();
        if (!loop || loop->value != splatItem || !native::isWhole(loop->collection))
            return nullptr;
        const Resource *all = m_module.resources.find(loop->collection.subject());
        const Resource *leader = all ? m_module.resources.find(leaderOf(*all)) : nullptr;
        return leader && leader->has(keys::count) && loop->body != Name{splatItem} ? all : nullptr;
    }

    static Expression itemOf(const Expression &splat, const Resource &all)
    {
        return substituted(splat.as<For>()->body, splatItem, Reference{all.id});
    }

    /// `element(x[*].id, count.index)`, and the same with brackets.
    Expression ownItemOfSplat(const Expression &node) const
    {
        const QList<Expression> parts
            = node.as<Index>() || node.call("element") ? node.children() : QList<Expression>();
        const Resource *all
            = parts.size() == 2 && isOwnKey(parts[1]) ? splatted(parts[0]) : nullptr;
        return all && leaderOf(*all) == m_repeat ? itemOf(parts[0], *all) : Expression();
    }

    Expression ofHcl(Access access) const
    {
        const ElementId repeat = leaderOf(*access.resource);
        if (repeat || access.resource->has(keys::condition)) {
            if (access.steps.size() < 2)
                return {};
            const Expression key = access.steps.takeFirst();
            if (!repeat && key != Number{0})
                return {};
            if (repeat && (repeat != m_repeat || !isOwnKey(key)))
                access.object = Index{access.object, key};
            // Of a member, any index would be taken for another member.
            if (repeat && !access.steps.first().as<Text>())
                return {};
        }
        return access.steps.isEmpty() ? Expression() : access.toExpression();
    }

    Expression ofHot(Access access) const
    {
        if (access.resource->kind == kinds::autoscalingGroup && access.steps.size() == 2
            && access.startsWith({"outputs_list"})) {
            const ElementId member = access.resource->led();
            const Expression all = Path{Reference{member}, access.steps.mid(1)}.toExpression();
            return all.subject() ? all : Expression();
        }
        if (!access.resource->hasForm(Provenance::Form::Grouped))
            return access.toExpression();

        const QString first = wordOfStep(access.steps.value(0));
        if (first == "refs" && access.steps.size() == 1)
            return access.object;
        if (first.startsWith("resource.")) {
            access.object = Index{access.object, Number{first.section('.', 1, 1).toDouble()}};
            access.steps.removeFirst();
            if (const QString attribute = first.section('.', 2); !attribute.isEmpty())
                access.steps.prepend(Text{attribute});
            return access.steps.isEmpty() || access.steps.first().as<Text>() ? access.toExpression()
                                                                             : Expression();
        }
        static const QStringList ofGroup
            = {"", "attributes", "refs_map", "removed_rsrc_list", "show"};
        const Expression all = named(access.toExpression());
        return all.subject() && !ofGroup.contains(first) ? all : Expression();
    }

    const Module &m_module;
    Target m_format;
    ElementId m_repeat;
    bool m_keepsSplats;
};

} // namespace

Expression Access::toExpression() const
{
    return Path{object, steps}.toExpression();
}

bool Access::startsWith(const QStringList &words) const
{
    return !words.isEmpty() && steps.size() >= words.size()
        && std::ranges::equal(steps.first(words.size()), words, {}, wordOfStep);
}

Expression Access::with(const QString &attribute, qsizetype replaced) const
{
    return Path{attribute.isEmpty() ? object : Attribute{object, attribute}, steps.mid(replaced)}
        .toExpression();
}

ElementId leaderOf(const Resource &resource)
{
    return resource.has(keys::count) || resource.has(keys::each)
        ? resource.id
        : resource.links(keys::repeatWith).value(0);
}

std::optional<Access> accessOf(const Module &module, const Expression &value)
{
    const Path path = Path::of(value);
    const Resource *resource = module.resources.find(path.root.target());
    if (!resource)
        return {};
    Expression innermost = value;
    for (qsizetype i = 1; i < path.steps.size(); ++i)
        innermost = innermost.children().first();
    if (innermost.as<Index>() && leaderOf(*resource))
        return Access{resource, innermost, path.steps.mid(1)};
    return Access{resource, path.root, path.steps};
}

Expression withAccesses(const Module &module, const Expression &value,
                        const std::function<Expression(const Access &)> &transform)
{
    if (value.isConstant())
        return value;
    const auto inside
        = [&](const Expression &child) { return withAccesses(module, child, transform); };
    std::optional<Access> access = accessOf(module, value);
    if (!access)
        return value.withChildren(inside);
    if (const auto *member = access->object.as<Index>())
        access->object = Index{member->collection, inside(member->key)};
    for (Expression &step : access->steps)
        step = inside(step);
    return transform(*access);
}

QStringList stepsTo(const KindAttribute &attribute, Target format)
{
    static const QRegularExpression punctuation(R"([.\[\]])");
    if (format == Target::Hcl)
        return attribute.hcl.split(punctuation, Qt::SkipEmptyParts);
    QStringList words;
    for (const Expression &step : attribute.hot)
        words << toText(step);
    return words;
}

Expression withCatalogAttributes(const Module &module, const Expression &value, Target format)
{
    return withAccesses(module, value, [format](const Access &access) {
        const Kind &kind = access.resource->type();
        const QString bare
            = kind.spelling.hcl.reference.isEmpty() ? "id" : kind.spelling.hcl.reference;
        if (format == Target::Hcl && !kind.spelling.hcl.type.isEmpty()
            && access.steps == QList<Expression>{Text{bare}})
            return access.object;
        for (const auto &[name, attribute] : kind.attributes.asKeyValueRange()) {
            if (const QStringList steps = stepsTo(attribute, format);
                !attribute.through && access.startsWith(steps))
                return access.with(name, steps.size());
        }
        return access.toExpression();
    });
}

void tightenReferences(Module &module, Target format)
{
    const Module loose = module;
    module.resources.editEach([&](Resource &resource) {
        const Tightener tighten(loose, format, &loose.resources.at(resource.id));
        resource.properties.transform(tighten);
    });
    module.outputs.editEach(
        [&](Output &output) { output.value = Tightener(loose, format, nullptr)(output.value); });
}

} // namespace hearth::recognition
