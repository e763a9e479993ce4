#include "deploy/tofu/backend.h"

#include "core/text/textfile.h"
#include "core/text/tr.h"
#include "importers/hcl/hclsyntax.h"

#include <QDir>
#include <QJsonDocument>
#include <QUrl>

namespace hearth::deploy {
namespace {

const QStringList stateNamingSettings
    = {"address", "bucket", "container",      "key", "name", "organization",
       "path",    "prefix", "workspaces.name"};

void addSettings(StateBackend &backend, const hcl::Block &block, const QString &prefix)
{
    for (const Assignment &attribute : block.attributes) {
        if (const auto text = literalOf<QString>(attribute.value))
            backend.settings.insert(prefix + attribute.name, *text);
        for (const auto &[key, value] : attribute.value.entries())
            backend.settings.insert(attribute.name + '.' + key,
                                    literalOf<QString>(value).value_or(""));
    }
    for (const hcl::Block &nested : block.blocks)
        addSettings(backend, nested, nested.type + '.');
}

QString withoutLogin(const QString &url)
{
    return QUrl(url).toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery);
}

} // namespace

StateBackend StateBackend::of(const QList<ExportedFile> &files)
{
    QList<ExportedFile> ordered = files;
    std::ranges::stable_sort(
        ordered, {}, [](const ExportedFile &file) { return file.name.endsWith("override.tf"); });
    StateBackend backend;
    for (const ExportedFile &file : std::as_const(ordered)) {
        static const QRegularExpression root(R"(\A[^/]*\.(tf|tofu)\z)");
        if (!file.name.contains(root) || !file.content.text().contains("terraform"))
            continue;
        for (const hcl::Block &top : hcl::parseNative(file.content.text()).body.blocks) {
            for (const hcl::Block &block : top.blocks) {
                if (top.type != "terraform" || (block.type != "backend" && block.type != "cloud"))
                    continue;
                backend = {block.labels.value(0, block.type)};
                addSettings(backend, block, {});
            }
        }
    }
    return backend;
}

QString StateBackend::pathFrom(const QString &folder) const
{
    return QDir::cleanPath(
        QDir(folder).absoluteFilePath(settings.value("path", "terraform.tfstate")));
}

QString StateBackend::endpoint() const
{
    if (type == "s3") {
        const QString server = settings.value(
            "endpoints.s3",
            settings.value("endpoint",
                           qEnvironmentVariable("AWS_ENDPOINT_URL_S3",
                                                qEnvironmentVariable("AWS_ENDPOINT_URL"))));
        return Tr::tr("%1, bucket %2")
            .arg(server.isEmpty() ? "Amazon S3" : withoutLogin(server), settings.value("bucket"));
    }
    if (type == "cloud" || type == "remote") {
        return Tr::tr("%1, organization %2")
            .arg(settings.value("hostname", "app.terraform.io"), settings.value("organization"));
    }
    QStringList words = {Tr::tr("the backend “%1”").arg(type)};
    for (const QString &key : stateNamingSettings) {
        if (settings.contains(key))
            words << key + ' ' + (key == "address" ? withoutLogin(settings[key]) : settings[key]);
    }
    return words.join(", ");
}

QString StateBackend::place() const
{
    if (type == "s3")
        return Tr::tr("%1, key %2").arg(endpoint(), settings.value("key"));
    return settings.contains("workspaces.name")
        ? Tr::tr("%1, workspace %2").arg(endpoint(), settings["workspaces.name"])
        : endpoint();
}

QString StateBackend::settingOverriddenIn(const QString &folder) const
{
    const Result<QString> text = readTextFile(folder + "/.terraform/terraform.tfstate");
    const QJsonValue given
        = QJsonDocument::fromJson(text ? text->toUtf8() : QByteArray())["backend"]["config"];
    for (const QString &key : stateNamingSettings) {
        if (given[key].isString() && given[key] != settings.value(key))
            return key;
    }
    return {};
}

} // namespace hearth::deploy
