#include "importers/hcl/cdktf.h"

#include "core/text/tr.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>

namespace hearth::hcl {

QString synthesizedStackIn(const QString &path)
{
    const QString manifest = pathIn(path, "manifest.json");
    const Result<StoredText> text
        = QFileInfo::exists(manifest) ? Files().peek(manifest) : StoredText();
    const QJsonValue stacks = QJsonDocument::fromJson(text ? text->text.toUtf8() : QByteArray())
                                  .object()
                                  .value("stacks");
    if (!stacks.isObject() || !QFileInfo(pathIn(path, "stacks")).isDir())
        return path;
    QStringList folders;
    for (const QString &name : stacks.toObject().keys())
        folders << pathIn(path, "stacks/" + name);
    if (folders.size() == 1)
        return folders.first();
    throw Diagnostic{
        .code = "invalid-source",
        .summary = folders.isEmpty() ? Tr::tr("CDK for Terraform wrote no stack here")
                                     : Tr::tr("CDK for Terraform wrote several stacks here"),
        .remedy = folders.isEmpty() ? Tr::tr("Run “cdktf synth” again.")
                                    : Tr::tr("Open one of: %1.").arg(folders.join(", "))};
}

void requireHandwritten(const QStringList &paths)
{
    for (const QString &path : paths) {
        const QFileInfo file(path);
        if (file.fileName() == "cdk.tf.json"
            || (file.fileName() == "cdk.tf"
                && QFileInfo::exists(pathIn(file.path(), "metadata.json")))) {
            throw Diagnostic{
                .code = "edit-refused",
                .summary = Tr::tr("%1 is generated, and “cdktf synth” would overwrite an edit")
                               .arg(file.fileName()),
                .remedy = Tr::tr("Edit the program that writes it, or import it as a design.")};
        }
    }
}

} // namespace hearth::hcl
