#pragma once

#include <QList>

#include <numeric>
#include <span>

namespace hearth {

/// Items in numbered groups, all in one block of memory. Each group keeps their order.
template<typename Item>
class Groups
{
public:
    Groups() = default;
    /// `numbers` has the group of each item, which is below `count`.
    Groups(qsizetype count, const QList<Item> &items, const QList<qsizetype> &numbers)
        : m_items(items.size())
        , m_starts(count + 1)
    {
        for (const qsizetype number : numbers)
            ++m_starts[number];
        std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
        for (qsizetype i = items.size(); i-- > 0;)
            m_items[--m_starts[numbers[i]]] = items[i];
    }

    /// Empty for a negative number.
    std::span<const Item> at(qsizetype number) const
    {
        if (number < 0)
            return {};
        return {m_items.constData() + m_starts[number], m_items.constData() + m_starts[number + 1]};
    }

private:
    QList<Item> m_items;
    QList<qsizetype> m_starts;
};

} // namespace hearth
