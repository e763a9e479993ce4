#include "importers/hcl/sourcestate.h"

#include "core/text/textfile.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace hearth::hcl {

bool isStateInUse(const QString &path)
{
    if (QFileInfo(path).size() == 0)
        return false;
    const Result<QString> text = readTextFile(path);
    return !text || QJsonDocument::fromJson(text->toUtf8())["resources"] != QJsonArray();
}

QStringList workspacesInUse(const QString &folder)
{
    const QDir all(folder + "/terraform.tfstate.d");
    QStringList names = all.entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    names.removeIf([&](const QString &name) {
        return !isStateInUse(all.filePath(name + "/terraform.tfstate"));
    });
    return names;
}

bool holdsLocalState(const QString &folder)
{
    return isStateInUse(folder + "/terraform.tfstate") || !workspacesInUse(folder).isEmpty();
}

} // namespace hearth::hcl
