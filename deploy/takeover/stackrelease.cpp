#include "deploy/takeover/stackrelease.h"

#include "core/text/tr.h"
#include "core/text/wording.h"
#include "deploy/takeover/retaining.h"

namespace hearth::deploy {
namespace {

/// For each depth, its stacks by what the paths of their resources start with.
QList<QMap<QString, Stack>> levelsOf(const Stack &root, const HeldResources &tree)
{
    QList<QMap<QString, Stack>> levels = {{{QString(), root}}};
    for (const auto &[path, held] : tree.asKeyValueRange()) {
        const qsizetype depth = path.count('/') + 1;
        if (!held.isNested())
            continue;
        levels.resize(std::max(levels.size(), depth + 1));
        levels[depth].insert(path + '/', held.nested);
    }
    return levels;
}

Diagnostic refusal(const QString &summary, const QString &remedy)
{
    return {.code = "not-taken-over", .summary = summary, .remedy = remedy};
}

/// Heat may still show the state from `before` for a moment after it has accepted a change.
void awaitChange(Session &session, const Stack &before, const QString &wanted)
{
    constexpr int mostIdlePolls = 40;
    Stack now = before.reread(session);
    for (int polls = 0; now == before && polls < mostIdlePolls; ++polls) {
        session.monitor().pause(session.monitor().timing().poll);
        now = before.reread(session);
    }
    now = awaitStack(session, now);
    if (now.status != wanted) {
        throw Diagnostic{.code = "deployment-failed",
                         .summary = Tr::tr("The stack %1 is %2: %3")
                                        .arg(now.name, now.status, session.scrubbed(now.reason))};
    }
}

} // namespace

Stack awaitStack(Session &session, Stack stack)
{
    for (; stack.isBusy(); stack = stack.reread(session))
        session.monitor().pause(session.monitor().timing().poll);
    return stack;
}

QList<Stack> stacksOf(const Stack &root, const HeldResources &tree)
{
    QList<Stack> stacks;
    for (const QMap<QString, Stack> &level : levelsOf(root, tree))
        stacks += level.values();
    return stacks;
}

Diagnostics obstaclesToRelease(Session &session, const Stack &root, const HeldResources &tree,
                               bool wasComplete)
{
    constexpr int deepestListed = 5;
    Diagnostics found;
    for (const auto &[path, held] : tree.asKeyValueRange()) {
        const bool canGoOn = wasComplete && held.isNested() && held.status == "UPDATE_FAILED";
        if (held.condition != HeldResource::Condition::Sound && !canGoOn) {
            found << refusal(Tr::tr("The stack's resource %1 has failed or was never created, so "
                                    "Heat would replace it")
                                 .arg(path),
                             Tr::tr("Update the stack until it is complete."));
        } else if (held.isNested() && path.count('/') >= deepestListed) {
            found << refusal(
                Tr::tr("The stack's resource %1 is nested too deeply to be read").arg(path), {});
        }
    }
    if (root.status.startsWith("SUSPEND") || root.status.startsWith("DELETE")
        || (root.status.endsWith("_FAILED") && !(wasComplete && root.status == "UPDATE_FAILED"))) {
        found << refusal(Tr::tr("The stack is %1").arg(root.status),
                         Tr::tr("Resume or update it until it is complete."));
    }
    if (!session.json({"GET", root.url(session, "/snapshots")})["snapshots"].toArray().isEmpty()) {
        found << refusal(Tr::tr("The stack has snapshots, which Heat would delete along with it"),
                         Tr::tr("Copy what you need of them, and delete them."));
    }
    for (const QMap<QString, Stack> &level :
         found.isEmpty() ? levelsOf(root, tree) : QList<QMap<QString, Stack>>()) {
        for (const auto &[prefix, stack] : level.asKeyValueRange()) {
            const RetainingUpdate update(session, stack, prefix, tree);
            if (const auto request = attempt([&] { return update.request(); }); !request)
                found << request.error();
        }
    }
    return found;
}

void retainAll(Session &session, const Stack &root, const HeldResources &tree)
{
    // From the top down, since an update gives each nested stack its first template again.
    const QList<QMap<QString, Stack>> levels = levelsOf(root, tree);
    for (const QMap<QString, Stack> &level : levels) {
        QList<Stack> updated;
        for (const auto &[prefix, listed] : level.asKeyValueRange()) {
            const Stack stack = awaitStack(session, listed.reread(session));
            if (const RetainingUpdate update(session, stack, prefix, tree); update.isNeeded()) {
                session.json(update.request());
                updated << stack;
            }
        }
        if (!updated.isEmpty()) {
            session.monitor().report(
                {.text = Tr::tr("Heat is setting the objects of %1 to be kept on delete (Retain).")
                             .arg(counted(updated.size(), Tr::tr("stack")))});
        }
        for (const Stack &stack : std::as_const(updated))
            awaitChange(session, stack, "UPDATE_COMPLETE");
    }

    session.monitor().report(
        {.text = Tr::tr("Checking that every stack will keep its objects when it is deleted.")});
    for (const QMap<QString, Stack> &level : levels) {
        for (const auto &[prefix, stack] : level.asKeyValueRange()) {
            if (RetainingUpdate(session, stack.reread(session), prefix, tree).isNeeded()) {
                throw refusal(
                    Tr::tr("The stack %1 is not set to keep its objects when it is deleted")
                        .arg(stack.name),
                    Tr::tr("Check that nothing else is updating the stack."));
            }
        }
    }
}

void deleteStacks(Session &session, const QList<Stack> &stacks)
{
    // A nested stack is left if its own resource was marked to be retained.
    for (const Stack &listed : stacks) {
        const Stack stack = awaitStack(session, listed.reread(session));
        if (stack.status == "DELETE_COMPLETE")
            continue;
        session.json({"DELETE", stack.url(session)});
        session.monitor().report(
            {.text = Tr::tr("Heat is deleting the stack %1.").arg(stack.name)});
        awaitChange(session, stack, "DELETE_COMPLETE");
    }
}

} // namespace hearth::deploy
