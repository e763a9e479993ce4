#pragma once

#include "core/text/ids.h"

#include <QExplicitlySharedDataPointer>
#include <QHash>
#include <QList>
#include <QSet>

namespace hearth {

/// Elements in the order in which they were added, found by id in constant time. Copies of a list
/// share each element until one of them edits it, so comparing them reads only what was edited.
template<typename Element>
class ElementList
{
    struct Shared : QSharedData {
        explicit Shared(Element value)
            : element(std::move(value))
        {
        }
        Element element;
    };
    struct Slot {
        ElementId id;
        QExplicitlySharedDataPointer<Shared> shared;

        bool operator==(const Slot &other) const
        {
            return shared == other.shared || shared->element == other.shared->element;
        }
    };

public:
    class Iterator
    {
    public:
        using iterator_category = std::forward_iterator_tag;
        using value_type = Element;
        using difference_type = qsizetype;
        using pointer = const Element *;
        using reference = const Element &;

        Iterator() = default;
        explicit Iterator(const Slot *slot)
            : m_slot(slot)
        {
        }
        reference operator*() const { return m_slot->shared->element; }
        pointer operator->() const { return &**this; }
        Iterator &operator++() { return ++m_slot, *this; }
        Iterator operator++(int) { return Iterator(m_slot++); }
        bool operator==(const Iterator &) const = default;

    private:
        const Slot *m_slot = nullptr;
    };

    Iterator begin() const { return Iterator(m_slots.constData()); }
    Iterator end() const { return Iterator(m_slots.constData() + size()); }
    qsizetype size() const { return m_slots.size(); }
    bool isEmpty() const { return m_slots.isEmpty(); }
    bool contains(const ElementId &id) const { return m_positions.contains(id); }

    QList<ElementId> ids() const
    {
        QList<ElementId> result;
        result.reserve(size());
        for (const Slot &slot : m_slots)
            result.append(slot.id);
        return result;
    }

    /// The pointer lasts until that element is removed. If a copy of the list shares the element,
    /// an edit leaves the pointer with that copy.
    const Element *find(const ElementId &id) const
    {
        const qsizetype position = indexOf(id);
        return position < 0 ? nullptr : &(*this)[position];
    }

    /// Counted from 0; -1 if there is none.
    qsizetype indexOf(const ElementId &id) const { return m_positions.value(id, -1); }
    const Element &operator[](qsizetype position) const
    {
        return m_slots[position].shared->element;
    }
    ElementId idAt(qsizetype position) const { return m_slots[position].id; }
    void reserve(qsizetype size)
    {
        m_slots.reserve(size);
        m_positions.reserve(size);
    }

    /// The element must be there.
    const Element &at(const ElementId &id) const { return (*this)[positionOf(id)]; }
    Element &edit(const ElementId &id) { return editable(m_slots[positionOf(id)]); }

    /// Replaces the element that has the same id, or else appends.
    void put(Element element)
    {
        const ElementId id = element.id;
        if (contains(id))
            edit(id) = std::move(element);
        else
            putSlot({id, QExplicitlySharedDataPointer(new Shared(std::move(element)))});
    }
    /// The same with an element of another list, which the two then share.
    void share(const ElementList &other, qsizetype position) { putSlot(other.m_slots[position]); }

    template<typename Function>
    void editEach(Function function)
    {
        for (Slot &slot : m_slots)
            function(editable(slot));
    }

    template<typename Predicate>
    void removeIf(Predicate predicate)
    {
        const auto matches
            = [&](const Slot &slot) { return predicate(std::as_const(slot.shared->element)); };
        if (m_slots.removeIf(matches) == 0)
            return;
        m_positions.clear();
        m_positions.reserve(size());
        for (qsizetype i = 0; i < size(); ++i)
            m_positions.insert(idAt(i), i);
    }

    /// The ids of the elements that only one of the two lists has, or in which they differ.
    QSet<ElementId> differencesFrom(const ElementList &other) const
    {
        QSet<ElementId> ids;
        if (m_slots.isSharedWith(other.m_slots))
            return ids;
        qsizetype common = 0;
        qsizetype position = -1;
        for (const Slot &slot : m_slots) {
            if (++position >= other.size() || other.idAt(position) != slot.id)
                position = other.m_positions.value(slot.id, -1);
            common += position >= 0 ? 1 : 0;
            if (position < 0 || slot != other.m_slots[position])
                ids.insert(slot.id);
        }
        for (qsizetype i = 0; common < other.size() && i < other.size(); ++i) {
            if (!contains(other.idAt(i)))
                ids.insert(other.idAt(i));
        }
        return ids;
    }

    /// Whether the elements that both lists have stand in the same order.
    bool isOrderedLike(const ElementList &other) const
    {
        if (m_positions.isSharedWith(other.m_positions))
            return true;
        qsizetype last = -1;
        return std::ranges::all_of(m_slots, [&](const Slot &slot) {
            const qsizetype position = other.indexOf(slot.id);
            return position < 0 || std::exchange(last, position) < position;
        });
    }

    bool operator==(const ElementList &other) const { return m_slots == other.m_slots; }

private:
    static Element &editable(Slot &slot)
    {
        slot.shared.detach();
        return slot.shared->element;
    }

    void putSlot(Slot slot)
    {
        if (const qsizetype position = m_positions.value(slot.id, -1); position >= 0) {
            m_slots[position] = std::move(slot);
        } else {
            m_positions.insert(slot.id, size());
            m_slots.append(std::move(slot));
        }
    }

    qsizetype positionOf(const ElementId &id) const
    {
        const qsizetype position = m_positions.value(id, -1);
        if (position < 0)
            qFatal("There is no element '%s'", qPrintable(id.toString()));
        return position;
    }

    QList<Slot> m_slots;
    QHash<ElementId, qsizetype> m_positions;
};

} // namespace hearth
