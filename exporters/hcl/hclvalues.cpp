#include "exporters/hcl/hclvalues.h"

#include "core/catalog/wellknown.h"
#include "core/deployment/arguments.h"
#include "core/deployment/objectaddress.h"
#include "core/deployment/toolnames.h"
#include "core/expression/printer.h"
#include "core/model/scopes.h"
#include "core/recognition/spelling.h"
#include "core/text/names.h"
#include "core/text/tr.h"

#include <QScopedValueRollback>

namespace hearth {

using namespace expr;

HclValues::HclValues(const Lowered &lowered, Diagnostics &out)
    : m_lowered(lowered)
    , m_out(out)
    , m_labels(hclNamesOf(lowered.design).names)
{
    // Two repeaters can share a name.
    QSet<QString> taken;
    for (const Resource &resource : m_design.resources) {
        if (!resource.repeat || importedRepeater(&resource) || m_repeats.contains(resource.repeat))
            continue;
        const QString name = uniqueName(toValidName(m_design.nameOf(resource.repeat)),
                                        [&](const QString &wish) { return taken.contains(wish); });
        taken.insert(m_repeats[resource.repeat] = name);
        m_repeaters.append(resource.repeat);
    }
}

QString HclValues::addressOf(const Resource &resource) const
{
    return recognition::typeNameOf(resource, Target::Hcl) + '.' + labelOf(resource);
}

Expression HclValues::write(const Expression &value, const Subject &subject)
{
    const Resource *repeater = importedRepeater(m_design.resources.find(subject.element));
    return write(value, subject,
                 Name{repeater && repeater->has(keys::count) ? "count.index" : "each.key"});
}

const Resource *HclValues::importedRepeater(const Resource *resource) const
{
    return resource ? importedRepeaterOf(m_design, *resource) : nullptr;
}

/// Heat gives a group the lowest numbers that are not removed, and so does this.
Expression HclValues::membersOf(const Resource &repeater)
{
    if (const auto known = memberKeys(repeater, {})) {
        List keys;
        for (const QString &key : *known)
            keys.items.append(Text{key});
        return keys;
    }

    const Expression size = write(sizeOf(repeater), {repeater.id, keys::count});
    const Expression key = Call{"tostring", {Name{"i"}}};
    if (!repeater.has(keys::removed))
        return For{{}, "i", Call{"range", {size}}, key, {}};
    const Expression removed = write(repeater.value(keys::removed), {repeater.id, keys::removed});
    const For left{{},
                   "i",
                   Call{"range", {Call{"+", {size, Call{"length", {removed}}}}}},
                   key,
                   negated(Call{"contains", {removed, key}})};
    return Call{"slice", {left, Number{0}, size}};
}

Map HclValues::repetitionOf(const Resource &resource)
{
    const Expression condition = resource.value(keys::condition);
    const Subject subject{resource.id, keys::condition};
    if (!resource.repeat)
        return condition.isNull()
            ? Map()
            : Map{{{"count", Conditional{write(condition, subject), Number{1}, Number{0}}}}};

    if (const Resource *repeater = importedRepeater(&resource)) {
        const PropertyKey key = repeater->has(keys::count) ? keys::count : keys::each;
        Expression all = write(repeater->value(key), {repeater->id, key});
        if (!condition.isNull() && key == keys::count)
            all = Conditional{write(condition, subject), all, Number{0}};
        else if (!condition.isNull())
            all = For{
                "key",      "value", all, Name{"value"}, write(condition, subject, Name{"key"}),
                Name{"key"}};
        return {{{key == keys::count ? "count" : "for_each", all}}};
    }

    Expression keys = Name{"local." + membersName(resource.repeat)};
    if (condition.holds<Member>())
        keys = For{{}, "key", keys, Name{"key"}, write(condition, subject, Name{"key"})};
    else if (!condition.isNull())
        keys = Conditional{write(condition, subject), keys, List{}};
    return {{{"for_each", Call{"toset", {keys}}}}};
}

Expression HclValues::write(const Expression &value, const Subject &subject, const Expression &key)
{
    if (const Resource *resource = m_design.resources.find(value.subject()))
        return reference(*resource, value.as<Attribute>() ? value.as<Attribute>()->name : QString(),
                         subject, key);
    if (value.target())
        return Name{"var." + toValidName(m_design.nameOf(value.target()))};
    if (const auto code = HclCode::of(value))
        return Name{code->text};
    if (value.as<DeploymentName>()) {
        m_usesDeploymentName = true;
        return Name{"var." + deploymentVariable};
    }
    if (const auto *which = value.as<Member>())
        return member(which->part, subject, key);
    if (const auto *all = value.as<Members>())
        return members(*all, subject, key);

    if (const auto text = literalOf<QString>(value);
        text && !m_design.source && *text != text->normalized(QString::NormalizationForm_C)) {
        report(Severity::Error, "text-normalized", subject,
               Tr::tr("OpenTofu normalises accented letters (Unicode NFC), so some text has other "
                      "bytes than in HOT"),
               Tr::tr("Type the accented letters again or, if the bytes matter, give the text in "
                      "base64."));
    }
    return value.withChildren([&](const Expression &child) { return write(child, subject, key); });
}

Expression HclValues::reference(const Resource &resource, const QString &attribute,
                                const Subject &subject, const Expression &key)
{
    if (resource.kind == kinds::local || attribute == native::whole) {
        const Expression address = Name{addressOf(resource)};
        return attribute.isEmpty() || attribute == native::whole ? address
                                                                 : Attribute{address, attribute};
    }
    if (isWritten(m_lowered, resource)) {
        const Kind &kind = resource.type();
        const QString bare
            = kind.spelling.hcl.reference.isEmpty() ? "id" : kind.spelling.hcl.reference;
        const QString spelled = kind.attributes.value(attribute).hcl;
        const QString instance = resource.repeat ? '[' + printExpression(key) + ']'
            : resource.has(keys::condition)      ? "[0]"
                                                 : "";
        return Name{addressOf(resource) + instance + '.'
                    + (attribute.isEmpty()     ? bare
                           : spelled.isEmpty() ? attribute
                                               : spelled)};
    }

    if (!resource.isExisting()) {
        report(Severity::Warning, "no-equivalent", subject,
               Tr::tr("OpenTofu has no %1, so references to it become empty text")
                   .arg(resource.type().noun()),
               Tr::tr("To scale under OpenTofu, export as hcl-stack."));
    } else if (!attribute.isEmpty() && attribute != "id" && !resource.isFrom(Target::Hcl)) {
        report(Severity::Error, "not-expressible", subject,
               Tr::tr("The %1 of %2 is not available in HCL, since the export does not look that "
                      "object up")
                   .arg(attribute, resource.name),
               Tr::tr("Pass that value as a parameter."));
    } else if (!m_substituting.contains(resource.id)) {
        const QScopedValueRollback outer(m_substituting, m_substituting + QList{resource.id});
        return write(resource.lookupValue(), subject, key);
    }
    return Text{};
}

Expression HclValues::member(Member::Part part, const Subject &subject, const Expression &key) const
{
    const Resource *user = m_design.resources.find(subject.element);
    if (const Resource *imported = importedRepeater(user))
        return part == Member::Part::Value && imported->has(keys::each) ? Name{"each.value"} : key;
    if (part == Member::Part::Index)
        return Call{"tonumber", {key}};
    const Resource *repeater = user ? m_design.resources.find(user->repeat) : nullptr;
    return part == Member::Part::Value && repeater && repeater->has(keys::each)
        ? Index{Name{"local." + valuesName(repeater->id)}, key}
        : key;
}

/// In the order of the keys, as Heat gives them: `for_each` would put 10 before 2.
Expression HclValues::members(const Members &members, const Subject &subject, const Expression &key)
{
    const Resource &source = m_design.resources.at(members.value.subject());
    const Resource *imported = importedRepeater(&source);
    if (imported && !members.key.isNull())
        return write(members.value, subject, write(members.key, subject, key));
    if (imported) {
        // The attribute is what follows the member's address.
        const QString first = addressOf(source) + "[0].";
        const QString attribute
            = printExpression(write(members.value, subject, Number{0})).mid(first.size());
        const Expression all = Name{addressOf(source)};
        return For{{},
                   splatItem,
                   imported->has(keys::count) ? all : Call{"values", {all}},
                   Attribute{Name{splatItem}, attribute},
                   {}};
    }
    if (!members.key.isNull()) {
        const auto fixed = attempt([&] { return toText(members.key); });
        return write(members.value, subject,
                     fixed ? Text{*fixed} : write(members.key, subject, key));
    }
    const Expression each = Name{"member"};
    const Expression exists = Call{"contains", {Call{"keys", {Name{addressOf(source)}}}, each}};
    return For{{},
               "member",
               Name{"local." + membersName(source.repeat)},
               write(members.value, subject, each),
               source.has(keys::condition) ? exists : Expression()};
}

void HclValues::report(Severity severity, const QString &code, const Subject &subject,
                       const QString &summary, const QString &remedy)
{
    const ElementId drawn = m_lowered.origin(subject.element);
    m_out.append({severity,
                  code,
                  {drawn, subject.property},
                  m_design.nameOf(drawn) + ": " + summary,
                  remedy});
}

} // namespace hearth
