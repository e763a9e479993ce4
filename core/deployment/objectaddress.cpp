#include "core/deployment/objectaddress.h"

#include <QStringList>

namespace hearth {

ElementId ObjectAddress::toId() const
{
    if (steps.size() == 1 && steps.first().key.isEmpty())
        return steps.first().element;
    QStringList words;
    for (const Step &step : steps)
        words << (step.key.isEmpty() ? "" : step.key + '#') + step.element.toString();
    return ElementId(words.join('/'));
}

ObjectAddress ObjectAddress::fromId(const ElementId &id)
{
    if (id && !id.toString().contains('/') && !id.toString().contains('#'))
        return {{Step{id}}};
    ObjectAddress address;
    for (const QString &word : id.toString().split('/', Qt::SkipEmptyParts)) {
        const qsizetype mark = word.lastIndexOf('#');
        address.steps.append(
            {ElementId(word.mid(mark + 1)), mark < 0 ? QString() : word.left(mark)});
    }
    return address;
}

QStringList ObjectAddress::keys() const
{
    QStringList result;
    for (const Step &step : steps) {
        if (!step.key.isEmpty())
            result << step.key;
    }
    return result;
}

ObjectAddress::Step ObjectAddress::stepInside(const QList<ElementId> &uses) const
{
    const bool inside = steps.size() > uses.size()
        && std::ranges::equal(steps.first(uses.size()), uses, {}, &Step::element);
    return inside ? steps[uses.size()] : Step();
}

ElementId drawnId(const ElementId &id)
{
    const qsizetype mark = id.toString().indexOf(':');
    return mark < 0 ? id : ElementId(id.toString().left(mark));
}

} // namespace hearth
