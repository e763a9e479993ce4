#pragma once

#include "core/text/release.h"

#include <array>

namespace hearth {

/// Where OpenTofu and Terraform keep their state.
enum class Backend { Local, S3, Hcp };

/// The words for Backend's values in a design file, in order.
inline const QStringList backendNames = {"local", "s3", "hcp"};

/// How HOT expresses a router's extra routes. A deployed stack must keep its form: Heat deletes the
/// old resources after creating the new ones, which would remove the routes.
enum class RouteForm {
    Single, ///< An ExtraRoute for each, which every Neutron takes.
    Set, ///< One ExtraRouteSet, which Neutron with OVN may lack.
};

inline const QStringList routeFormNames = {"single", "set"};

/// What the exports are written for.
struct ExportSettings {
    Release release = Release::Zed;
    int provider = 3; ///< The major version of the OpenStack provider.
    Backend backend = Backend::Local;
    QString endpoint;
    QString bucket;
    QString key;
    QString region;
    QString organization;
    QString workspace;
    /// Without a `key` or a `workspace`, the exports of all environments name the same state.
    bool sharedState = false;
    RouteForm routes = RouteForm::Single;

    bool operator==(const ExportSettings &) const = default;
};

/// A setting that one backend has.
struct BackendField {
    Backend backend;
    const char *key;
    QString ExportSettings::*value;
    bool required;
};

inline constexpr std::array<BackendField, 6> backendFields = {{
    {Backend::S3, "endpoint", &ExportSettings::endpoint, true},
    {Backend::S3, "bucket", &ExportSettings::bucket, true},
    {Backend::S3, "key", &ExportSettings::key, false},
    {Backend::S3, "region", &ExportSettings::region, false},
    {Backend::Hcp, "organization", &ExportSettings::organization, true},
    {Backend::Hcp, "workspace", &ExportSettings::workspace, false},
}};

} // namespace hearth
