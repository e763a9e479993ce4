#include "importers/hcl/cdktf.h"

#include "core/text/tr.h"

#include <QDir>
#include <QFileInfo>

namespace hearth::hcl {

QString synthesizedStackIn(const QString &path)
{
    const QDir stacks(pathIn(path, "stacks"));
    if (!QFileInfo::exists(pathIn(path, "manifest.json")) || !stacks.exists())
        return path;
    QStringList folders;
    for (const QString &name : stacks.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (stacks.exists(name + "/cdk.tf.json") || stacks.exists(name + "/cdk.tf"))
            folders << pathIn(stacks.path(), name);
    }
    if (folders.size() <= 1)
        return folders.value(0, path);
    throw Diagnostic{.code = "invalid-source",
                     .summary = Tr::tr("CDK for Terraform wrote several stacks here"),
                     .remedy = Tr::tr("Open one of: %1.").arg(folders.join(", "))};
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
