#include "deploy/cloud/vendorprofiles.h"

#include "core/text/textfile.h"
#include "core/text/tr.h"
#include "core/text/yamlreader.h"
#include "deploy/cloud/http.h"

namespace hearth::deploy {

QMap<QString, CloudEntry> bundledProfiles()
{
    const YamlNode root = *readYaml(*readTextFile(":/vendors.yaml"));
    QMap<QString, CloudEntry> profiles;
    for (const YamlNode &entry : root.children)
        profiles.insert(entry.key, CloudEntry::read(entry));
    return profiles;
}

Cloud withPublishedProfile(const Cloud &cloud, const Monitor &monitor)
{
    if (!cloud.unfinished)
        return cloud;
    const QString profile = cloud.unfinished->profile();
    const auto unusable = [&](const QString &summary) {
        return Diagnostic{.code = "invalid-cloud-file",
                          .summary = summary.arg(cloud.name, profile),
                          .remedy
                          = Tr::tr("Give the cloud its auth_url and region_name in clouds.yaml, or "
                                   "describe the profile in clouds-public.yaml.")};
    };
    if (!profile.contains("://")) {
        if (cloud.authUrl.isEmpty())
            throw unusable(
                Tr::tr("The cloud %1 names the profile “%2”, which Hearth does not know"));
        return cloud;
    }

    const QUrl url = QUrl(profile).resolved(QUrl("/.well-known/openstack/api"));
    const Response response = send({"GET", url}, cloud, {}, monitor);
    const Result<YamlNode> root = readYaml(response.body);
    if (!response.isOk() || !root || !(*root)["profile"].isMap())
        throw unusable(
            Tr::tr("The cloud %1 takes its profile from %2, but no profile is published there"));
    Cloud whole = cloud.unfinished->withProfile(CloudEntry::read((*root)["profile"]))
                      .inRegion(cloud.region)
                      .orThrow();
    whole.secret = cloud.secret;
    return whole;
}

} // namespace hearth::deploy
