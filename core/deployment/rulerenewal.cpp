#include "core/deployment/rulerenewal.h"

#include "core/catalog/wellknown.h"
#include "core/expression/logic.h"
#include "core/expression/printer.h"
#include "core/model/modules.h"
#include "core/model/topology.h"
#include "core/text/textchecks.h"
#include "core/text/tr.h"

#include <QCryptographicHash>

namespace hearth::passes {

using namespace expr;

namespace {

const QString renewalNote = "Renewed with the rules of its group: ";
/// Stands for a group's digest until it is known which rules the group holds.
const QString digestToCome = "hearth::rules_digest";

void describe(Resource &rule, const Expression &digest)
{
    rule.setWritten("description", concatenate({Text{renewalNote}, digest}));
}

/// Follows a rule's group out of its module, to each place that supplies it.
class GroupTracer
{
public:
    enum class Owner { Design, Outside, Unknown };

    explicit GroupTracer(Design &design)
        : m_design(design)
        , m_scopes(modulesUsedBy(design, design) << ElementId())
    {
    }

    const QList<ElementId> &scopes() const { return m_scopes; }

    Owner ownerOf(const Expression &group, const ElementId &scope) const
    {
        const Module &module = m_design.moduleAt(scope);
        const Resource *resource = module.resources.find(group.target());
        if (resource && resource->kind == kinds::securityGroup && !resource->isExisting())
            return Owner::Design;

        QList<Owner> owners;
        if (isInput(group, scope)) {
            for (const auto &[user, use] : usesOf(scope))
                owners << ownerOf(givenBy(user, use, group), user);
        } else if (resource && resource->isExisting()) {
            return resource->has(keys::existingId)
                ? ownerOf(resource->value(keys::existingId), scope)
                : Owner::Outside;
        } else if (module.parameters.contains(group.target()) || group.references().isEmpty()) {
            return Owner::Outside;
        } else {
            const auto isOutside = [&](const ElementId &id) {
                return !resource && ownerOf(Reference{id}, scope) == Owner::Outside;
            };
            return std::ranges::all_of(group.references(), isOutside) ? Owner::Outside
                                                                      : Owner::Unknown;
        }
        return owners.count(owners.value(0)) == owners.size() ? owners.value(0, Owner::Outside)
                                                              : Owner::Unknown;
    }

    /// For a group of the design.
    Expression digestOf(const Expression &group, const ElementId &scope)
    {
        if (!isInput(group, scope)) {
            const Resource &resource = m_design.moduleAt(scope).resources.at(group.target());
            return resource.isExisting() ? digestOf(resource.value(keys::existingId), scope)
                                         : Call{digestToCome, {group}};
        }
        const ElementId id(group.target().toString() + ":rules");
        if (Module module = m_design.modules.at(scope); !module.parameters.contains(id)) {
            module.parameters.put(
                {.id = id,
                 .name = freeName(module.parameters, module.nameOf(group.target()) + "_rules"),
                 .description = "A digest of the rules that are written inside that group"});
            m_design = withModule(m_design, module);
            for (const auto &[user, use] : usesOf(scope)) {
                const Expression digest = digestOf(givenBy(user, use, group), user);
                m_design.editModule(user).resources.edit(use).set(inputKey(module, id), digest);
            }
        }
        return Reference{id};
    }

    bool isInput(const Expression &group, const ElementId &scope) const
    {
        const Module &module = m_design.moduleAt(scope);
        const Resource *resource = module.resources.find(group.target());
        return scope
            && (resource ? resource->isInput() : module.parameters.contains(group.target()));
    }

private:
    /// Each use, after the module that holds it.
    QList<std::pair<ElementId, ElementId>> usesOf(const ElementId &module) const
    {
        QList<std::pair<ElementId, ElementId>> uses;
        for (const ElementId &user : m_scopes) {
            for (const Resource &use : m_design.moduleAt(user).resources) {
                if (use.module == module)
                    uses.append({user, use.id});
            }
        }
        return uses;
    }

    Expression givenBy(const ElementId &user, const ElementId &id, const Expression &input) const
    {
        const Resource &use = m_design.moduleAt(user).resources.at(id);
        return use.value(inputKey(m_design.modules.at(use.module), input.target()));
    }

    Design &m_design;
    const QList<ElementId> m_scopes;
};

/// Makes the digests of one template's groups.
class RuleDigests
{
public:
    explicit RuleDigests(Lowered &lowered)
        : m_lowered(lowered)
    {
    }

    Expression of(const ElementId &group)
    {
        if (!m_digests.contains(group))
            m_digests.insert(group, digestOf(m_drawn.design().resources.at(group)));
        return m_digests[group];
    }

    /// Puts the rules of each group that has a digest into their new order.
    void reorder()
    {
        ElementList<Resource> &resources = m_lowered.design.resources;
        const ElementList<Resource> before = resources;
        const QSet<ElementId> moved(m_moved.begin(), m_moved.end());
        resources.removeIf([&](const Resource &each) { return moved.contains(each.id); });
        for (const ElementId &id : std::as_const(m_moved))
            resources.put(before.at(id));
    }

private:
    Expression digestOf(const Resource &group)
    {
        const auto ownTerms = [&](const Resource *rule) {
            return without(termsOf(rule->value(keys::condition)),
                           termsOf(group.value(keys::condition)));
        };
        QList<const Resource *> always;
        QList<const Resource *> sometimes;
        for (const Resource *rule : m_drawn.rulesOf(group.id)) {
            if (m_lowered.inlined.contains(rule->id))
                (ownTerms(rule).isEmpty() ? always : sometimes).append(rule);
        }
        if (!group.isFrom(Target::Hot))
            rearrange(always);

        QList<Expression> lines;
        for (const Resource *rule : std::as_const(always))
            lines << lineFor(*rule);
        for (const Resource *rule : std::as_const(sometimes))
            lines << Conditional{allOf(ownTerms(rule)), lineFor(*rule), Text{}};
        const Expression text = concatenate(lines);
        if (const auto known = literalOf<QString>(text))
            return Text{
                QCryptographicHash::hash(known->toUtf8(), QCryptographicHash::Sha1).toHex()};
        return HeatCall{"digest", List{{Text{"sha1"}, text}}};
    }

    static Expression lineFor(const Resource &rule)
    {
        QList<Expression> words;
        for (const PropertyKey &key :
             {keys::direction, keys::ethertype, keys::protocol, keys::portMin, keys::portMax,
              keys::remoteCidr, keys::remoteGroup}) {
            const Expression value = rule.value(key);
            words << (value.isNull()                         ? Text{"any"}
                          : value == rule.value(keys::group) ? Expression(Text{"self"})
                                                             : value)
                  << Text{key == keys::remoteGroup ? "; " : " "};
        }
        return concatenate(words);
    }

    /// A deployed stack may have the rule without a description. Heat creates the replacement
    /// first, which collides with the old rule unless the group's list changes too. So a list with
    /// a digest is written differently from one without: reversed, or with its only rule twice.
    void rearrange(QList<const Resource *> &rules)
    {
        ElementList<Resource> &resources = m_lowered.design.resources;
        if (rules.size() == 1) {
            Resource twin = *rules.first();
            twin.origin = twin.drawn();
            twin.id = ElementId(twin.id.toString() + ":twin");
            if (m_ruleNames.isEmpty()) {
                for (const Resource *rule : m_lowered.design.resourcesOf(twin.kind))
                    m_ruleNames << rule->name;
            }
            twin.name = uniqueName(toValidName(twin.name + "_twin"), [this](const QString &name) {
                return m_ruleNames.contains(name);
            });
            m_ruleNames << twin.name;
            m_moved << twin.id;
            m_lowered.inlined.insert(twin.id);
            resources.put(twin);
            return rules.append(rules.first());
        }
        std::ranges::reverse(rules);
        for (const Resource *rule : std::as_const(rules))
            m_moved << rule->id;
    }

    Lowered &m_lowered;
    const Topology m_drawn{m_lowered.design};
    QHash<ElementId, Expression> m_digests;
    QList<ElementId> m_moved;
    QSet<QString> m_ruleNames;
};

} // namespace

bool hasRulesDigest(const Resource &rule)
{
    const Expression description = rule.value(keys::written).field("description");
    return literalOf<QString>(description.parts().value(0)).value_or("").startsWith(renewalNote);
}

bool isRenewedWithItsGroup(const Resource &rule)
{
    return !rule.isFrom(Target::Hot) || hasRulesDigest(rule);
}

Diagnostics passRuleDigestsToModules(Design &prepared)
{
    Diagnostics out;
    GroupTracer tracer(prepared);
    for (const ElementId &scope : tracer.scopes()) {
        const Module module = prepared.moduleAt(scope);
        for (const Resource *rule : module.resourcesOf(kinds::securityGroupRule)) {
            const Expression group = rule->value(keys::group);
            const Resource *beside = module.linked(*rule, keys::group);
            if (rule->isFrom(Target::Hot) || (beside && !beside->isExisting()))
                continue;
            const GroupTracer::Owner owner = tracer.ownerOf(group, scope);
            if (owner == GroupTracer::Owner::Design) {
                const Expression digest = tracer.digestOf(group, scope);
                describe(prepared.editModule(scope).resources.edit(rule->id), digest);
            } else if (owner == GroupTracer::Owner::Unknown) {
                out.append({.code = "mixed-rules",
                            .subject = {rule->drawn(), keys::group},
                            .summary = Tr::tr("Heat would silently delete rule %1 whenever another "
                                              "rule of its security group changes")
                                           .arg(rule->name),
                            .remedy = Tr::tr("Put the rule into the module that holds its group, "
                                             "or deploy through OpenTofu.")});
            }
        }
    }
    return out;
}

void renewSeparateRules(Lowered &lowered)
{
    const Design drawn = lowered.design;
    const auto awaitsDigest = [](const Expression &node) { return node.call(digestToCome); };
    std::optional<RuleDigests> digests;
    const auto digestOf = [&](const ElementId &group) {
        return (digests ? *digests : digests.emplace(lowered)).of(group);
    };
    for (Resource resource : drawn.resources) {
        const Resource *group = resource.kind == kinds::securityGroupRule
            ? drawn.linked(resource, keys::group)
            : nullptr;
        if (group && !group->isExisting() && !lowered.inlined.contains(resource.id)
            && isRenewedWithItsGroup(resource)
            && group->value(keys::written).field("rules").isNull()) {
            describe(resource, digestOf(group->id));
        } else if ((group || resource.module)
                   && std::ranges::any_of(resource.properties, [&](const auto &entry) {
                          return entry.second.any(awaitsDigest);
                      })) {
            resource.properties.transform([&](const Expression &value) {
                return value.rewritten([&](const Expression &node) {
                    return awaitsDigest(node) ? digestOf(node.children().first().target()) : node;
                });
            });
        } else {
            continue;
        }
        lowered.design.resources.put(resource);
    }
    if (digests)
        digests->reorder();
}

} // namespace hearth::passes
