#include "core/infrastructure/captions.h"

#include "core/diagram/summary.h"
#include "core/text/tr.h"

#include <QRegularExpression>
#include <QUrl>

namespace hearth::infrastructure {
namespace {

/// Ids and long values would make every card as wide as they are.
QString shortened(const QString &text)
{
    constexpr qsizetype longest = 48;
    static const QRegularExpression id(R"(\A([[:xdigit:]]{8})-[-[:xdigit:]]{27}\z)");
    const QString own = QString(text).replace(id, Tr::tr("id \\1"));
    return own.size() > longest ? own.left(longest - 1) + "…" : own;
}

QString listenersOf(const Deployment &deployment, const Resource &balancer)
{
    QStringList words;
    for (const Resource *listener :
         deployment.holders(balancer.id, kinds::listener, keys::loadBalancer)) {
        words << (shownValue(deployment, listener->value(keys::protocol))
                      .replace("TERMINATED_HTTPS", "TLS")
                  + ' ' + shownValue(deployment, listener->value(keys::protocolPort)))
                     .trimmed();
    }
    words.removeDuplicates();
    return words.isEmpty() ? balancer.type().noun() : Tr::tr("balances %1").arg(words.join(", "));
}

} // namespace

QString shownValue(const Deployment &deployment, const Expression &value)
{
    const Design &objects = deployment.design();
    if (const Resource *object = objects.resources.find(value.subject())) {
        if (!object->isExisting())
            return value.target() ? captionOf(deployment, *object) : QString();
        return object->lookupValue().subject() == object->id
            ? QString()
            : shownValue(deployment, object->lookupValue());
    }
    if (const Parameter *parameter = objects.parameters.find(value.target()))
        // A conversion makes up some parameters.
        return deployment.drawn().parameters.contains(parameter->id) ? '$' + parameter->name
                                                                     : QString();
    if (value.as<expr::Template>()) {
        QStringList parts;
        for (const Expression &part : value.parts())
            parts << (part.as<expr::Text>() ? toText(part) : shownValue(deployment, part));
        return parts.contains(QString()) ? QString() : shortened(parts.join("").simplified());
    }
    return value.as<expr::Text>() || value.as<expr::Number>() ? shortened(brief(objects, value))
                                                              : QString();
}

QString captionOf(const Deployment &deployment, const Resource &object)
{
    static const QRegularExpression key(R"(\[[^\]]*\])");
    if (const QString handle
        = object.isExisting() ? shownValue(deployment, object.lookupValue()) : QString();
        !handle.isEmpty())
        return handle;
    const Resource *drawn = deployment.drawnModuleOf(object.drawn()).resources.find(object.drawn());
    return drawn && (drawn->kind == object.kind || drawn->isNative())
        ? drawn->name
        : QString(object.name).remove(key).section('.', -1);
}

QString shownSummary(const Deployment &deployment, const Resource &object)
{
    static const QRegularExpression field(R"(\{(\w+)\})");
    if (object.isNative())
        return object.source->type == native::remoteModule
            ? Tr::tr("a module that is not downloaded")
            : object.source->type;
    if (object.isExisting())
        return Tr::tr("existing %1").arg(object.type().noun());
    if (object.kind == kinds::loadBalancer)
        return listenersOf(deployment, object);
    if (const Resource *pool = object.kind == kinds::subnet && !object.has(keys::cidr)
            ? deployment.linked(object, keys::subnetPool)
            : nullptr)
        return Tr::tr("a range from %1").arg(captionOf(deployment, *pool));
    QStringList phrases;
    for (QString phrase : object.type().summary) {
        const QRegularExpressionMatch found = field.match(phrase);
        const QString value = found.hasMatch()
            ? shownValue(deployment, object.value(PropertyKey(found.captured(1))))
            : QString();
        if (!found.hasMatch())
            phrases << phrase;
        else if (!value.isEmpty())
            phrases << phrase.replace(found.capturedStart(), found.capturedLength(), value);
    }
    // A server that boots from a volume has handed its image to that.
    if (const Resource *root = object.kind == kinds::server && !object.has(keys::image)
            ? deployment.linked(object, keys::bootVolume)
            : nullptr)
        phrases << shownValue(deployment, root->value(keys::image));
    phrases.removeAll("");
    return phrases.isEmpty() ? object.type().noun() : phrases.join(" · ");
}

QString chipTextOf(const Deployment &deployment, const Resource &object)
{
    if (object.kind == kinds::floatingIp)
        return Tr::tr("floating IP");
    const QString size = object.kind == kinds::volume
        ? shownValue(deployment, object.value(keys::size))
        : QString();
    const QString name = deployment.drawnAs(object) || object.kind != kinds::volume
        ? captionOf(deployment, object)
        : object.type().noun();
    return size.isEmpty() ? name : Tr::tr("%1 · %2 GiB").arg(name, size);
}

QStringList cloudNamesOf(const QList<const Resource *> &members, const QString &caption)
{
    constexpr qsizetype mostListed = 8;
    constexpr qsizetype lineLength = 36;
    QStringList names;
    for (const Resource *member : members) {
        const QStringList keys = ObjectAddress::fromId(member->id).keys();
        const bool isKeyed = !keys.isEmpty() && !keys.last()[0].isDigit() && members.size() > 1;
        names << member->known<QString>(keys::name)
                     .value_or(isKeyed ? QUrl::fromPercentEncoding(keys.last().toUtf8())
                                       : QString())
                     .simplified();
    }
    names.removeAll("");
    names.removeAll(caption);
    names.removeDuplicates();
    if (names.size() > mostListed)
        names = {names.first(), names[1], "…", names.last()};
    return wrapped(names, lineLength);
}

QStringList wrapped(const QStringList &items, qsizetype length)
{
    QStringList lines;
    for (const QString &item : items) {
        if (lines.isEmpty() || lines.last().size() + 2 + item.size() > length)
            lines << item;
        else
            lines.last() += ", " + item;
    }
    return lines;
}

} // namespace hearth::infrastructure
