#include "core/edits/nativeresources.h"

#include "core/catalog/wellknown.h"
#include "core/model/nativecode.h"
#include "core/recognition/spelling.h"

#include <QRegularExpression>

namespace hearth {
namespace {

/// In lower case, as in `floating_ip` for `OS::Neutron::FloatingIP`, or `lb_pool` for
/// `openstack_lb_pool_v2`.
QString wordsOfType(const QString &type)
{
    static const QRegularExpression frame(R"(\A(data\.)?openstack_([a-z]{4,}_)?|_v\d\z|\A.*::)");
    static const QRegularExpression hump("(?<=[a-z0-9])(?=[A-Z])");
    return QString(type).remove(frame).replace(hump, "_").toLower();
}

bool refersTo(const schema::Field &argument, const Resource &target)
{
    static const QRegularExpression ending("(_(id|uuid|ref|name))?s?\\z");
    const schema::Field &single = argument.isList() && argument.item ? *argument.item : argument;
    if (argument.output || argument.block
        || (single.type != schema::Field::Type::Text && !argument.isList()) || single.listsFields)
        return false;
    const QString wanted = single.refers.isEmpty() ? QString(argument.name).remove(ending)
                                                   : single.refers.section('.', -1);
    const Kind &kind = target.type();
    QStringList names = target.isNative()
        ? QStringList{wordsOfType(target.source->type)}
        : QStringList{kind.id.toString(), wordsOfType(kind.spelling.hot.type),
                      wordsOfType(kind.spelling.hcl.type)};
    names << names.last().section('_', -1);
    for (const KindId &other : kind.actsAs.keys())
        names << (kind.actsAs[other].isEmpty() ? other.toString() : QString());
    return std::ranges::any_of(names, [&](const QString &name) {
        return !name.isEmpty()
            && (QString(wanted).remove('_') == QString(name).remove('_')
                || wanted.endsWith('_' + name));
    });
}

} // namespace

QStringList nativeTypesFor(const Design &design)
{
    QStringList types;
    for (const Target format : allTargets)
        types += design.importedFrom().value_or(format) == format ? schema::typeNames(format)
                                                                  : QStringList();
    types.removeIf([](const QString &type) {
        const schema::Field &arguments = schema::find(type)->arguments;
        return arguments.retired || !arguments.version.isEmpty() || !arguments.listsFields;
    });
    return types;
}

Resource nativeResourceOf(const Design &design, const QString &type)
{
    return {.id = newId(),
            .kind = kinds::native,
            .name = freeName(design, kinds::native, wordsOfType(type)),
            .source = Provenance{.format = schema::formatOf(type), .type = type}};
}

const schema::Field *argumentsOfNative(const Resource &resource)
{
    const schema::ResourceType *type
        = resource.isNative() ? schema::find(resource.source->type) : nullptr;
    return type && type->arguments.listsFields ? &type->arguments : nullptr;
}

QString nativeKeyOf(const schema::Field &argument)
{
    return argument.block ? NativeKey::block(argument.name) : NativeKey(argument.name);
}

Design withNativeArgument(Design design, const ElementId &id, const schema::Field &argument,
                          const Expression &value)
{
    if (recognition::isBlank(value))
        design.resources.edit(id).takeNative(nativeKeyOf(argument));
    else
        design.resources.edit(id).setNative(nativeKeyOf(argument), value);
    return design;
}

const schema::Field *argumentFor(const Resource &holder, const Resource &target)
{
    const schema::Field *arguments = argumentsOfNative(holder);
    QList<const schema::Field *> fitting = arguments && holder.id != target.id
        ? arguments->currentFields()
        : QList<const schema::Field *>();
    fitting.removeIf([&](const schema::Field *each) { return !refersTo(*each, target); });
    std::ranges::stable_sort(fitting, {}, [&](const schema::Field *each) {
        return std::tuple(!each->isList() && !holder.native(each->name).isNull(), !each->required,
                          each->name.size());
    });
    return fitting.value(0);
}

Design withNativeLink(const Design &design, const ElementId &holder, const schema::Field &argument,
                      const ElementId &target)
{
    const Resource &from = design.resources.at(holder);
    const Resource &to = design.resources.at(target);
    const QString bare = to.type().spelling.hcl.reference;
    const bool needsId = from.source->format == Target::Hcl
        && (to.isNative() || (bare == "name" && argument.name.contains("_id")));
    const Expression value = needsId ? Expression(expr::Attribute{expr::Reference{target}, "id"})
                                     : expr::Reference{target};
    return withNativeArgument(
        design, holder, argument,
        argument.isList() ? expr::List{from.native(argument.name).items() << value} : value);
}

Design withoutNativeLink(Design design, const ElementId &holder, const ElementId &target)
{
    Resource &edited = design.resources.edit(holder);
    for (const auto &[key, value] : edited.value(keys::native).entries()) {
        QList<Expression> items = value.items();
        if (items.removeIf([&](const Expression &item) { return item.subject() == target; }) == 0)
            continue;
        if (items.isEmpty())
            edited.takeNative(key);
        else
            edited.setNative(key, expr::List{items});
    }
    return design;
}

} // namespace hearth
