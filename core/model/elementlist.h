#pragma once

#include "core/text/ids.h"

#include <QHash>
#include <QList>

namespace hearth {

/// Elements in the order in which they were added, found by id in constant time.
template<typename Element>
class ElementList
{
public:
    auto begin() const { return m_elements.begin(); }
    auto end() const { return m_elements.end(); }
    qsizetype size() const { return m_elements.size(); }
    bool isEmpty() const { return m_elements.isEmpty(); }
    bool contains(const ElementId &id) const { return m_positions.contains(id); }

    QList<ElementId> ids() const
    {
        QList<ElementId> result;
        for (const Element &element : m_elements)
            result.append(element.id);
        return result;
    }

    /// The pointer lasts until the list changes.
    const Element *find(const ElementId &id) const
    {
        const qsizetype position = m_positions.value(id, -1);
        return position < 0 ? nullptr : &m_elements[position];
    }

    /// Counted from 0; -1 if there is none.
    qsizetype indexOf(const ElementId &id) const { return m_positions.value(id, -1); }
    const Element &operator[](qsizetype position) const { return m_elements[position]; }
    void reserve(qsizetype size)
    {
        m_elements.reserve(size);
        m_positions.reserve(size);
    }

    /// The element must be there.
    const Element &at(const ElementId &id) const { return m_elements[positionOf(id)]; }
    Element &edit(const ElementId &id) { return m_elements[positionOf(id)]; }

    /// Replaces the element that has the same id, or else appends.
    void put(Element element)
    {
        if (const qsizetype position = m_positions.value(element.id, -1); position >= 0) {
            m_elements[position] = std::move(element);
        } else {
            m_positions.insert(element.id, m_elements.size());
            m_elements.append(std::move(element));
        }
    }

    template<typename Function>
    void editEach(Function function)
    {
        for (Element &element : m_elements)
            function(element);
    }

    template<typename Predicate>
    void removeIf(Predicate predicate)
    {
        if (m_elements.removeIf(predicate) == 0)
            return;
        m_positions.clear();
        m_positions.reserve(m_elements.size());
        for (qsizetype i = 0; i < m_elements.size(); ++i)
            m_positions.insert(m_elements.at(i).id, i);
    }

    bool operator==(const ElementList &other) const { return m_elements == other.m_elements; }

private:
    qsizetype positionOf(const ElementId &id) const
    {
        const qsizetype position = m_positions.value(id, -1);
        if (position < 0)
            qFatal("There is no element '%s'", qPrintable(id.toString()));
        return position;
    }

    QList<Element> m_elements;
    QHash<ElementId, qsizetype> m_positions;
};

} // namespace hearth
