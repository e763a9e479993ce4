#include "tests/editing/randomedits.h"

#include "core/catalog/wellknown.h"
#include "core/diagram/diagram.h"
#include "core/edits/clipboard.h"
#include "core/edits/connections.h"
#include "core/edits/creation.h"
#include "core/edits/modularising.h"
#include "core/edits/naming.h"
#include "core/edits/removal.h"
#include "core/edits/values.h"
#include "core/model/modules.h"

namespace hearth::test {
namespace {

class RandomEditor
{
public:
    explicit RandomEditor(QRandomGenerator &random)
        : m_random(random)
    {
    }

    QString edit(Design &whole)
    {
        const QList<ElementId> modules = QList{ElementId()} + modulesUsedBy(whole, whole);
        Design view = moduleAsDesign(whole, below(2) ? ElementId() : oneOf(modules));
        const QString what = view.resources.isEmpty() ? QString() : editModule(view);
        whole = mergeModuleBack(whole, view);
        return what;
    }

private:
    int below(qsizetype limit) { return m_random.bounded(int(std::max<qsizetype>(limit, 1))); }
    template<typename T>
    T oneOf(const QList<T> &items)
    {
        return items.value(below(items.size()));
    }

    QString setValue(Design &design, const Resource &resource)
    {
        QList<const Property *> plain;
        for (const Property &property : resource.type().properties) {
            using enum PropertyType;
            const bool isSimple = property.type == Text || property.type == Integer
                || property.type == Script || property.type == Cidr;
            if (isSimple && !property.derived && !property.common && !property.list
                && !property.secret && resource.uses(property)
                && !property.mapping[*design.source].path.isEmpty()
                && (!resource.isExisting() || resource.has(property.key)))
                plain << &property;
        }
        const Property *property = oneOf(plain);
        if (!property)
            return {};
        const Expression value = !property->choices.isEmpty() ? expr::Text{oneOf(property->choices)}
            : property->type == PropertyType::Integer
            ? Expression(expr::Number{double(1 + below(60))})
            : property->type == PropertyType::Cidr
            ? expr::Text{QString("10.%1.0.0/24").arg(below(200))}
            : property->type == PropertyType::Script
            ? expr::Text{"#!/bin/sh\necho \"${HOME}\" # not a comment\n"}
            : expr::Text{oneOf<QString>({"plain", "two words", "yes", "0755", "a: b # c",
                                         "it's \"quoted\"", "${not} %{code}", "é😀"})};
        design = setProperties(design, resource.id,
                               {{property->key, below(6) ? value : Expression()}});
        return "set " + property->key.toString();
    }

    QString editModule(Design &design)
    {
        const QList<ElementId> nodes = buildDiagram(design).nodes.ids();
        const ElementId node = oneOf(nodes);
        const Resource resource = design.resources.at(oneOf(design.resources.ids()));
        const QString name = QString("renamed_%1").arg(below(1000));
        const auto take = [&](const QString &what, const Result<Design> &result) {
            design = result ? *result : design;
            return what;
        };
        switch (below(node ? 13 : 1)) {
        case 1: {
            const KindId kind = oneOf<KindId>({kinds::server, kinds::network, kinds::subnet,
                                               kinds::router, kinds::volume, kinds::securityGroup,
                                               kinds::floatingIp, kinds::keyPair});
            return take(
                "add " + kind.toString(),
                addNode(design, kind, design.layout.value(node).topLeft() + QPoint(40, 60)).design);
        }
        case 2: {
            const Kind *partner = oneOf(partnersOf(design.resources.at(node).type()));
            if (!partner)
                return {};
            ElementId other = oneOf(nodes);
            for (int tries = 0; tries < 20 && connected(design, node, other) == design; ++tries)
                other = oneOf(nodes);
            if (connected(design, node, other) == design) {
                const Added added = addNode(design, partner->id, {-900, -900});
                std::tie(design, other) = std::tie(added.design, added.id);
            }
            return take("wire " + design.nameOf(node) + ' ' + design.nameOf(other),
                        connected(design, node, other));
        }
        case 3: return take("delete " + resource.name, removeElements(design, {resource.id}));
        case 4:
            return take("paste " + design.nameOf(node),
                        paste(design, copyNodes(design, {node})).design);
        case 5: return take("rename " + design.nameOf(node), rename(design, node, name));
        case 6:
            return design.parameters.isEmpty()
                ? QString()
                : take("rename-parameter", rename(design, oneOf(design.parameters.ids()), name));
        case 7:
            return design.resources.at(node).isExisting()
                    || design.resources.at(node).has(keys::each)
                ? QString()
                : take("repeat " + design.nameOf(node),
                       setOnAll(design, {node}, keys::count, expr::Number{2}));
        case 8: {
            const Result<Added> made = makeModule(design, {node});
            return take("make-module " + design.nameOf(node), made ? made->design : design);
        }
        case 9:
            return take(
                "note " + resource.name,
                setOnAll(
                    design, {resource.id}, keys::notes,
                    expr::Text{
                        ("Why.\n" + resource.known<QString>(keys::notes).value_or("")).trimmed()}));
        default: return setValue(design, resource) + " of " + resource.name;
        }
    }

    QRandomGenerator &m_random;
};

} // namespace

QString editAtRandom(Design &whole, QRandomGenerator &random)
{
    return RandomEditor(random).edit(whole);
}

} // namespace hearth::test
