#include "deploy/takeover/takeoverprogress.h"

#include "core/text/filewriting.h"
#include "core/text/textfile.h"
#include "core/text/tr.h"

#include <QFile>
#include <QJsonDocument>

namespace hearth::deploy {
namespace {

const QString progressFile = "/.hearth-takeover";
const QStringList stageNames = {"begun", "adopted", "retaining", "retained", "released"};

} // namespace

std::optional<TakeoverProgress> TakeoverProgress::in(const QString &folder)
{
    const QString path = folder + progressFile;
    if (!QFile::exists(path))
        return {};
    const QJsonDocument json = QJsonDocument::fromJson(readTextFile(path).orThrow().toUtf8());
    const qsizetype stage = stageNames.indexOf(json["stage"].toString());
    if (stage < 0 || json["stacks"].toArray().isEmpty()) {
        throw Diagnostic{.code = "file-in-the-way",
                         .summary = Tr::tr("%1 is damaged").arg(path),
                         .remedy = Tr::tr("Choose an empty folder.")};
    }
    TakeoverProgress progress{Stage(stage),
                              {},
                              json["held"].toVariant().toStringList(),
                              json["state"].toVariant().toStringList()};
    for (const QJsonValue stack : json["stacks"].toArray())
        progress.stacks.append({stack["name"].toString(),
                                stack["id"].toString(),
                                {},
                                {},
                                stack["updated"].toString()});
    return progress;
}

void TakeoverProgress::save(const QString &folder) const
{
    QJsonArray all;
    for (const Stack &stack : stacks)
        all << QJsonObject{{"name", stack.name}, {"id", stack.id}, {"updated", stack.updated}};
    const QJsonObject json{{"stage", stageNames[int(stage)]},
                           {"stacks", all},
                           {"held", QJsonArray::fromStringList(heldIds)},
                           {"state", QJsonArray::fromStringList(stateIds)}};
    writeFile(folder + progressFile, QJsonDocument(json).toJson()).orThrow();
}

} // namespace hearth::deploy
