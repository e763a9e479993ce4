#include "deploy/offerednames.h"

#include "core/catalog/wellknown.h"
#include "core/deployment/deployment.h"
#include "core/recognition/spelling.h"
#include "core/text/tr.h"
#include "deploy/cloud/profiles.h"

namespace hearth::deploy {
namespace {

struct NameUse {
    const Resource *object;
    PropertyKey key;
    QString name;
};

QList<NameUse> usesOf(Offering offering, const Design &objects)
{
    QList<NameUse> uses;
    for (const Resource &object : objects.resources) {
        for (const Property &property : object.type().properties) {
            const bool namesIt = property.offering == offering
                || (offering == Offering::KeyPairs && object.kind == kinds::keyPair
                    && property.key == keys::existingName);
            if (const QString name
                = namesIt ? object.known<QString>(property.key).value_or("") : "";
                !name.isEmpty())
                uses.append({&object, property.key, name});
        }
    }
    return uses;
}

/// A name that is written out may be that of something which the same deployment makes.
bool makesAny(const Design &objects, const QString &typeWord)
{
    return std::ranges::any_of(objects.resources, [&](const Resource &object) {
        const QString type = recognition::typeNameOf(object, objects.source.value_or(Target::Hot));
        return !object.isExisting() && !type.startsWith(native::dataPrefix)
            && type.contains(typeWord, Qt::CaseInsensitive);
    });
}

} // namespace

Design objectsWithNamesOf(const Design &design)
{
    return objectsOf(design, design.source.value_or(Target::Hot)).design;
}

QList<MissingName> findMissingNames(Session &session, const Design &objects)
{
    QList<MissingName> missing;
    for (const auto &[offering, noun] : {std::pair(Offering::Images, QString("image")),
                                         std::pair(Offering::Flavors, QString("flavor")),
                                         std::pair(Offering::KeyPairs, QString("key pair"))}) {
        const QList<NameUse> uses = usesOf(offering, objects);
        const auto offers = uses.isEmpty() || makesAny(objects, QString(noun).remove(' '))
            ? std::nullopt
            : fetchOffers(session, offering);
        if (!offers)
            continue;
        QStringList names;
        QSet<QString> known;
        for (const QJsonValue offer : *offers) {
            names << nameOfOffer(offer);
            known << names.last() << offer["id"].toString();
        }
        for (const NameUse &use : uses) {
            if (known.contains(use.name))
                continue;
            missing.append({use.object->id,
                            offering,
                            {.code = "not-in-cloud",
                             .subject = {use.object->drawn(), use.key},
                             .summary = Tr::tr("The cloud has no %1 “%2”").arg(noun, use.name),
                             .remedy = names.isEmpty() ? Tr::tr("Create one in the cloud first.")
                                                       : suggestion(use.name, names)}});
        }
    }
    return missing;
}

} // namespace hearth::deploy
