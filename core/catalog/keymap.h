#pragma once

#include "core/text/ids.h"

#include <QList>

namespace hearth {

/// A few values by property key, in the order of the keys. Scanning one short array for an interned
/// key is several times faster than a QMap, and this lookup is the program's inner loop.
template<typename T>
class KeyMap
{
public:
    using Entry = std::pair<PropertyKey, T>;

    KeyMap() = default;
    KeyMap(std::initializer_list<Entry> entries)
    {
        for (const auto &[key, value] : entries)
            insert(key, value);
    }

    auto begin() const { return m_entries.begin(); }
    auto end() const { return m_entries.end(); }
    bool isEmpty() const { return m_entries.isEmpty(); }
    qsizetype size() const { return m_entries.size(); }

    /// Null if there is none. The pointer lasts until the map changes.
    const T *find(PropertyKey key) const
    {
        for (const Entry &entry : m_entries) {
            if (entry.first == key)
                return &entry.second;
        }
        return nullptr;
    }
    bool contains(PropertyKey key) const { return find(key); }
    T value(PropertyKey key, const T &otherwise = {}) const
    {
        const T *found = find(key);
        return found ? *found : otherwise;
    }
    QList<PropertyKey> keys() const
    {
        QList<PropertyKey> result;
        result.reserve(size());
        for (const Entry &entry : m_entries)
            result.append(entry.first);
        return result;
    }

    void insert(PropertyKey key, T value)
    {
        const auto place = contains(key)
            ? std::ranges::find(*this, key, &Entry::first)
            : std::ranges::lower_bound(*this, key, std::less(), &Entry::first);
        if (place != end() && place->first == key)
            replace(place - begin(), std::move(value));
        else
            m_entries.emplace(place - begin(), key, std::move(value));
    }
    void insert(const KeyMap &other)
    {
        for (const auto &[key, value] : other)
            insert(key, value);
    }
    T take(PropertyKey key)
    {
        const auto found = std::ranges::find(*this, key, &Entry::first);
        return found == end() ? T() : m_entries.takeAt(found - begin()).second;
    }
    /// Replaces each value by `function(value)` or `function(key, value)`.
    template<typename Function>
    void transform(const Function &function)
    {
        for (qsizetype i = 0; i < size(); ++i) {
            const auto &[key, value] = m_entries.at(i);
            if constexpr (std::invocable<Function, PropertyKey, T>)
                replace(i, function(key, value));
            else
                replace(i, function(value));
        }
    }

    /// Whether one is a copy of the other, and nothing has been written to either since.
    bool isSharedWith(const KeyMap &other) const { return m_entries.isSharedWith(other.m_entries); }
    bool operator==(const KeyMap &) const = default;

private:
    /// Writes only if the value differs, so that copies keep sharing their storage otherwise.
    void replace(qsizetype position, T value)
    {
        if (m_entries.at(position).second != value)
            m_entries[position].second = std::move(value);
    }

    QList<Entry> m_entries;
};

} // namespace hearth
