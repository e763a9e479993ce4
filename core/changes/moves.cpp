#include "core/changes/moves.h"

#include "core/catalog/wellknown.h"
#include "core/deployment/toolnames.h"
#include "core/model/changeset.h"
#include "core/model/moduleindex.h"
#include "core/recognition/spelling.h"

#include <QRegularExpression>

namespace hearth {

namespace {

/// Follows a chain of moves, and takes none twice.
QString followed(QString address, QList<Move> moves)
{
    // One instance's move comes before that of its whole resource.
    std::ranges::stable_sort(moves, {}, &Move::isWhole);
    for (qsizetype i = 0; i < moves.size(); ++i) {
        if (const QString next = moves[i].applied(address); next != address) {
            address = next;
            moves.removeAt(std::exchange(i, -1));
        }
    }
    return address;
}

/// OpenTofu takes one move from an address, one to an address, and no circle.
void record(QList<Move> &moves, const Move &move)
{
    if (moves.contains(move))
        return;
    moves.removeIf([&](const Move &old) {
        return old.isWhole() == move.isWhole() && (old.from == move.from || old.from == move.to);
    });
    for (Move &old : moves) {
        if (old.isWhole() == move.isWhole() && old.to == move.to)
            old.to = move.from;
    }
    moves.append(move);
}

QStringList firstKeys(const ToolAddress &address)
{
    QStringList keys;
    for (const AddressPart &part : address.parts) {
        if (part.hasKey())
            keys << part.keys.value(0, "0");
    }
    return keys;
}

/// Both addresses start in the same module.
QList<Move> movesBetween(ToolAddress from, ToolAddress to)
{
    const auto between = [&](const QStringList &fromKeys, const QStringList &toKeys) {
        return Move{from.spelled(fromKeys, Target::Hcl), to.spelled(toKeys, Target::Hcl)};
    };
    if (from.parts.last().instances == to.parts.last().instances)
        from.parts.last().instances = to.parts.last().instances = Instances::One;
    if (firstKeys(from).size() != 1 || firstKeys(to).size() != 1)
        return {between(firstKeys(from), firstKeys(to))};

    QList<Move> moves;
    for (const QString &key : std::ranges::find_if(from.parts, &AddressPart::hasKey)->keys)
        moves.append(between({key}, {key}));
    return moves;
}

bool isManaged(const ToolAddress &address)
{
    return address.resource.kind != kinds::local
        && !address.parts.last().name.startsWith(native::dataPrefix);
}

/// The number of uses that lead to both.
qsizetype sharedUses(const ToolAddress &a, const ToolAddress &b)
{
    const QList<ObjectAddress::Step> &steps = a.object.steps;
    const auto parting = std::ranges::mismatch(
        steps, b.object.steps, {}, &ObjectAddress::Step::element, &ObjectAddress::Step::element);
    return std::min(
        {qsizetype(parting.in1 - steps.begin()), steps.size() - 1, b.object.steps.size() - 1});
}

Module *moduleIn(Design &design, const ElementId &id)
{
    return !id ? &design : design.modules.contains(id) ? &design.modules.edit(id) : nullptr;
}

} // namespace

Design withMoves(const Design &before, Design after)
{
    for (const ElementId &id : before.moduleIds()) {
        Module *module = moduleIn(after, id);
        if (!module)
            continue;
        const QList<Move> own = std::exchange(module->moves, before.moduleAt(id).moves);
        for (const Move &move : own)
            record(module->moves, move);
    }

    if (haveSameStructure(before, after)
        && std::ranges::equal(before.modules, after.modules, haveSameStructure))
        return after;

    QHash<ElementId, QList<ToolAddress>> former;
    for (const ToolAddress &address : toolAddressesOf(lower(before, Target::Hcl)).all)
        former[address.resource.id].append(address);

    QHash<ElementId, ElementId> opens; // The module of each use.
    QSet<std::pair<ElementId, QString>> taken;
    for (ToolAddress to : toolAddressesOf(lower(after, Target::Hcl)).all) {
        opens.insert(to.resource.id, to.resource.module);
        const QList<ToolAddress> candidates = former.value(to.resource.id);
        if (candidates.isEmpty() || !isManaged(to))
            continue;
        ToolAddress from = std::ranges::max(
            candidates, {}, [&](const ToolAddress &each) { return sharedUses(each, to); });
        if (recognition::typeNameOf(from.resource, Target::Hcl)
            != recognition::typeNameOf(to.resource, Target::Hcl))
            continue;

        // If it stays in the same module, the moves of that module's uses cover the rest of the
        // address.
        const bool stays = drawnId(from.module) == drawnId(to.module);
        const qsizetype shared = sharedUses(from, to);
        const ElementId holder
            = drawnId(stays            ? to.module
                          : shared > 0 ? opens[to.object.steps[shared - 1].element]
                                       : ElementId());
        for (ToolAddress *address : {&from, &to})
            address->parts.remove(0, stays ? address->parts.size() - 1 : shared);

        Module *module = moduleIn(after, holder);
        for (const Move &move : module ? movesBetween(from, to) : QList<Move>()) {
            if (move.from == move.to || !move.isWellFormed() || taken.contains({holder, move.from}))
                continue;
            taken.insert({holder, move.from});
            if (followed(move.from, module->moves) != move.to)
                record(module->moves, move);
        }
    }
    return after;
}

QList<Move> writtenMoves(const Lowered &module)
{
    const Design &design = module.design;
    if (design.moves.isEmpty())
        return {};

    QHash<QString, const Resource *> declared;
    const QHash<ElementId, QString> labels = hclNamesOf(design).names;
    for (const Resource &resource : design.resources)
        declared.insert(recognition::typeNameOf(resource, Target::Hcl) + '.' + labels[resource.id],
                        &resource);

    QList<Move> moves = design.moves;
    moves.removeIf([&](const Move &move) {
        const Resource *resource = declared.value(move.from);
        return resource
            && (move.isWhole() || !(resource->repeat || resource->has(keys::condition)));
    });
    return moves;
}

Relocator::Relocator(const LoweredDesign &lowered)
{
    for (const Lowered *each : lowered.scopes()) {
        Scope &scope = m_scopes[each->design.id];
        scope.moves = writtenMoves(*each);
        const QHash<ElementId, QString> labels = hclNamesOf(each->design).names;
        for (const Resource *use : each->design.resourcesOf(kinds::module))
            scope.modules.insert("module." + labels[use->id], use->module);
    }
}

QString Relocator::relocated(const QString &address, const ElementId &module) const
{
    static const QRegularExpression use(
        R"re(\A(module\.[^.\[]+)(\[\d+\]|\["([^"\\]|\\.)*"\])?\.)re");

    const Scope scope = m_scopes.value(module);
    const QString moved = followed(address, scope.moves);
    const QRegularExpressionMatch match = use.match(moved);
    return scope.modules.contains(match.captured(1)) ? match.captured()
            + relocated(moved.mid(match.capturedEnd()), scope.modules[match.captured(1)])
                                                     : moved;
}

Design withLogicalNamesOf(const Design &before, Design after)
{
    const ModuleIndex earlier(before);
    for (const ElementId &id : after.moduleIds()) {
        moduleIn(after, id)->resources.editEach([&](Resource &resource) {
            const Resource *old = earlier.resource(resource.id);
            if (old && old->logicalName() != resource.logicalName() && !resource.isExisting()
                && resource.type().property(keys::logicalName)) {
                resource.set(keys::logicalName,
                             old->logicalName() == resource.name ? Expression()
                                                                 : expr::Text{old->logicalName()});
            }
        });
    }
    return after;
}

} // namespace hearth
