#include "deploy/reasons.h"

#include "core/text/tr.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace hearth::deploy {
namespace {

struct KnownReason {
    QString pattern; ///< Matched against `resource: reason`.
    QString summary; ///< `%1` is the pattern's first group, or else the property's value.
    QString remedy;
    PropertyKey property = {};
};

QList<KnownReason> knownReasons()
{
    const QString chooseOffered = Tr::tr("Choose one that the cloud offers.");
    return {
        {R"(No images matching \{'name': '(.*?)'\})", Tr::tr("The cloud has no image “%1”"),
         chooseOffered, PropertyKey("image")},
        {R"(The Image \((.*?)\) could not be found)", Tr::tr("The cloud has no image “%1”"),
         chooseOffered, PropertyKey("image")},
        {"images_image.*no results", Tr::tr("The cloud has no image “%1”"), chooseOffered,
         PropertyKey("image")},
        {"images_image.*more than one result", Tr::tr("The cloud has more than one image “%1”"),
         Tr::tr("Rename one of them in the cloud, so that the name is unique."),
         PropertyKey("image")},
        {R"((?:No Flavor matching \{'name': '|Unable to find flavor with name )([^' ]+))",
         Tr::tr("The cloud has no flavor “%1”"), chooseOffered, PropertyKey("flavor")},
        {R"(Invalid key_name|The Key \((.*?)\) could not be found)",
         Tr::tr("You have no key pair “%1” in the cloud"),
         Tr::tr("Give the name of one that “openstack keypair list” shows."),
         PropertyKey("key_pair")},
        {"networking_network.*no results|Unable to find network with name(?: or id '(.*?)')?",
         Tr::tr("The cloud has no external network “%1”"), chooseOffered, PropertyKey("name")},
        {"No valid host", Tr::tr("No host of the cloud has room for a server of the flavor “%1”"),
         Tr::tr("Try a smaller flavor or another zone, or ask the operator."),
         PropertyKey("flavor")},
        {R"(Quota exceeded for (?:resources: \[')?(\w+))",
         Tr::tr("The project's quota for %1 is used up"),
         Tr::tr("Delete what you do not need, or ask the cloud's operator for a larger quota.")},
        {"Flavor's (?:disk|memory) is too small",
         Tr::tr("The flavor “%1” is too small for the image"), Tr::tr("Choose a larger one."),
         PropertyKey("flavor")},
        {"requested availability zone is not available|Availability zone '(.*?)' is invalid",
         Tr::tr("The cloud has no availability zone “%1”"), chooseOffered, PropertyKey("zone")},
        {"No more IP addresses", Tr::tr("The network has no free address left"),
         Tr::tr("Release an address, or widen the subnet's address pools.")},
        {R"(IP address (\S+) already allocated)", Tr::tr("The address %1 is taken"),
         Tr::tr("Choose another."), PropertyKey("address")},
        {"state lock", Tr::tr("Another OpenTofu run has locked the state"),
         Tr::tr(
             "Wait for it to finish. If it crashed, run “tofu force-unlock” in the state folder.")},
    };
}

} // namespace

Diagnostic explain(const QString &resource, const QString &reason,
                   const std::function<QString(const PropertyKey &)> &valueOf)
{
    static const QRegularExpression quotedMessage(R"re("message": "((?:[^"\\]|\\.)+)")re");
    static const QRegularExpression wrapping(
        R"(\A(Resource \w+ failed: |Property error: |\w+: (?=resources)|resources[.[]\S+: |: )+)"
        R"(|\s*(\(HTTP \d+\)|\(Request-ID: \S+\)|Neutron server returns request_ids: .*))");
    static const QRegularExpression fullStop(R"(\.\s*\z)");

    const QString line = reason.simplified();
    for (const KnownReason &known : knownReasons()) {
        const QRegularExpressionMatch match
            = QRegularExpression(known.pattern).match(resource + ": " + line);
        if (match.hasMatch()) {
            const QString value
                = match.hasCaptured(1) || !valueOf ? match.captured(1) : valueOf(known.property);
            return {.code = "deployment-failed",
                    .subject = {{}, known.property},
                    .summary
                    = QString(known.summary)
                          .replace(value.isEmpty() ? "“%1”" : "%1",
                                   value.isEmpty() ? Tr::tr("of the requested name") : value),
                    .remedy = known.remedy};
        }
    }
    const QString inner = quotedMessage.match(line).captured(1);
    const QString unquoted
        = QJsonDocument::fromJson("[\"" + inner.toUtf8() + "\"]")[0].toString(inner).simplified();
    const QString summary
        = QString(inner.isEmpty() ? line : unquoted).remove(wrapping).remove(fullStop);
    return {.code = "deployment-failed",
            .summary
            = summary.isEmpty() ? Tr::tr("It failed, and the cloud gave no reason") : summary};
}

} // namespace hearth::deploy
