#include "deploy/cloud/cloudentry.h"

#include "core/text/tr.h"

namespace hearth::deploy {
namespace {

/// With those of `auth` lifted up.
CloudSettings settingsUnder(const YamlNode &entry)
{
    CloudSettings settings;
    for (const YamlNode *map : {&entry, &entry["auth"]}) {
        for (const YamlNode &value : map->children) {
            if (value.isScalar() && !value.isNull())
                settings[QString(value.key).replace('-', '_')] = value.text;
        }
    }
    return settings;
}

/// The `openstack` command lets a stray OS_PROJECT_ID or OS_USERNAME overrule a named cloud. Here a
/// variable counts only if the entry says nothing on its subject.
CloudSettings withVariables(CloudSettings settings, const CloudSettings &variables)
{
    static const QList<QStringList> subjects = {
        {"project_name", "project_id", "tenant_name", "tenant_id", "trust_id"},
        {"username", "user_id", "application_credential_id", "application_credential_name",
         "token"},
        {"user_domain_name", "user_domain_id", "domain_name", "domain_id"},
        {"project_domain_name", "project_domain_id"},
        {"cacert"},
    };
    for (const QStringList &subject : subjects) {
        if (std::ranges::any_of(subject,
                                [&](const QString &key) { return settings.contains(key); }))
            continue;
        for (const QString &key : subject) {
            if (!variables.value(key).isEmpty())
                settings.insert(key, variables[key]);
        }
    }
    if (!variables.value("interface").isEmpty())
        settings.insert("interface", variables["interface"]);
    return settings;
}

} // namespace

CloudEntry CloudEntry::read(const YamlNode &entry)
{
    CloudEntry result{entry.key, settingsUnder(entry)};
    const YamlNode &listed = entry["regions"].isList() ? entry["regions"] : entry["region_name"];
    for (const YamlNode &region : listed.children)
        result.regions.append(region.isMap()
                                  ? Region{region["name"].text, settingsUnder(region["values"])}
                                  : Region{region.text});
    if (result.regions.isEmpty()) {
        for (const QString &name :
             result.settings.value("region_name").split(',', Qt::SkipEmptyParts))
            result.regions.append({name});
    }
    return result;
}

CloudEntry CloudEntry::over(const CloudEntry &other) const
{
    CloudEntry merged{name, other.settings, regions.isEmpty() ? other.regions : regions, variables};
    merged.settings.insert(settings);
    return merged;
}

CloudEntry CloudEntry::withProfile(const CloudEntry &found) const
{
    CloudEntry own = *this;
    own.settings.remove("profile");
    own.settings.remove("cloud");
    return own.over(found);
}

Result<Cloud> CloudEntry::inRegion(const QString &region) const
{
    const auto chosen
        = region.isEmpty() ? regions.begin() : std::ranges::find(regions, region, &Region::name);
    if (chosen == regions.end() && !regions.isEmpty()) {
        QStringList names;
        for (const Region &each : regions)
            names << each.name;
        return Diagnostic{
            .code = "unknown-region",
            .summary = Tr::tr("The cloud %1 has no region “%2”").arg(name, region),
            .remedy = Tr::tr("Its regions are: %1. Check --region and OS_REGION_NAME, or add the "
                             "region in clouds.yaml.")
                          .arg(names.join(", "))};
    }

    CloudSettings all = settings;
    if (chosen != regions.end())
        all.insert(chosen->settings);
    if (chosen != regions.end() || !region.isEmpty())
        all.insert("region_name", chosen == regions.end() ? region : chosen->name);
    Cloud cloud = Cloud::fromSettings(name, withVariables(all, variables));
    if (!profile().isEmpty())
        cloud.unfinished = std::make_shared<const CloudEntry>(*this);
    return cloud;
}

} // namespace hearth::deploy
