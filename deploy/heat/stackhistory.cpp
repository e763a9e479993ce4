#include "deploy/heat/stackhistory.h"

#include "core/text/filewriting.h"
#include "core/text/jsontexts.h"
#include "core/text/textfile.h"

#include <QDir>
#include <QJsonDocument>
#include <QPasswordDigestor>
#include <QUuid>

namespace hearth::deploy {
namespace {

const QString historyFile = "/.hearth-stack/history.json";

QString stampOf(const Stack &stack)
{
    return QStringList{stack.id, stack.status, stack.updated}.join(' ');
}

} // namespace

StackHistory StackHistory::of(const Stack &stack, const QString &folder, Session &session)
{
    const Result<QString> text = readTextFile(folder + historyFile);
    const QJsonDocument saved = QJsonDocument::fromJson(text ? text->toUtf8() : QByteArray());
    if (saved["stamp"] == stampOf(stack)) {
        StackHistory history{.isWhole = saved["whole"].toBool(), .salt = saved["salt"].toString()};
        for (const QString &path : saved["last_seen"].toObject().keys())
            history.lastSeen.insert(path, saved["last_seen"][path].toInteger());
        for (const QJsonValue each : saved["revisions"].toArray()) {
            history.revisions.append({{each["root"].toString(), each["environment"].toString(),
                                       textsIn(each["files"].toObject())},
                                      textsIn(each["secret_digests"].toObject())});
        }
        return history;
    }

    const Result<StackSource> source = attempt([&] { return sourceOf(session, stack); });
    if (!source && source.error().code == "cloud-refused")
        return {.isWhole = false};
    return {{{source.orThrow()}},
            stack.status != "UPDATE_FAILED" && stack.status != "ROLLBACK_FAILED"};
}

Revision StackHistory::revisionFor(const StackSource &source, const QMap<QString, Secret> &secrets)
{
    constexpr int rounds = 210'000;
    if (salt.isEmpty())
        salt = QUuid::createUuid().toString(QUuid::Id128);
    Revision revision{source};
    for (const auto &[name, secret] : secrets.asKeyValueRange()) {
        revision.secretDigests.insert(
            name,
            QPasswordDigestor::deriveKeyPbkdf2(QCryptographicHash::Sha512, secret.reveal().toUtf8(),
                                               (salt + name).toUtf8(), rounds, 16)
                .toHex());
    }
    return revision;
}

void StackHistory::save(const Revision &tried, const HeldResources &before, const Stack &after,
                        const QString &folder) const
{
    StackHistory next = *this;
    if (after.status.endsWith("_FAILED")) {
        next.revisions.append(tried);
        for (const auto &[path, held] : before.asKeyValueRange()) {
            if (held.condition >= HeldResource::Condition::Failed)
                next.lastSeen.insert(path, revisions.size());
        }
    } else if (!after.status.startsWith("ROLLBACK")) {
        next = {.revisions = {tried}, .salt = salt};
    }

    QJsonArray all;
    for (const Revision &revision : std::as_const(next.revisions)) {
        all.append(QJsonObject{{"root", revision.source.root},
                               {"environment", revision.source.environment},
                               {"files", jsonOfTexts(revision.source.files)},
                               {"secret_digests", jsonOfTexts(revision.secretDigests)}});
    }
    QJsonObject seen;
    for (const auto &[path, number] : next.lastSeen.asKeyValueRange())
        seen.insert(path, number);
    const QJsonObject json{{"stamp", stampOf(after)},
                           {"whole", next.isWhole},
                           {"last_seen", seen},
                           {"salt", salt},
                           {"revisions", all}};
    // The folder may be one that the user chose, and the sources hold private values.
    const QString own = QFileInfo(folder + historyFile).path();
    makePrivateFolder(own);
    if (writeTextFile(own + "/.gitignore", "*\n"))
        std::ignore = writeTextFile(folder + historyFile, QJsonDocument(json).toJson());
}

void StackHistory::remove(const QString &folder)
{
    QDir(QFileInfo(folder + historyFile).path()).removeRecursively();
}

} // namespace hearth::deploy
