#pragma once

#include <QHashFunctions>
#include <QString>

namespace hearth {

/// Text that identifies one sort of thing, and cannot be passed as another sort.
template<typename Tag>
class Id
{
public:
    Id() = default;
    explicit Id(QString text)
        : m_text(std::move(text))
    {
    }

    const QString &toString() const { return m_text; }
    explicit operator bool() const { return !m_text.isEmpty(); }

    friend bool operator==(const Id &, const Id &) = default;
    friend bool operator<(const Id &a, const Id &b) { return a.m_text < b.m_text; }
    friend size_t qHash(const Id &id, size_t seed = 0) { return qHash(id.m_text, seed); }

private:
    QString m_text;
};

/// A resource, parameter or output. It survives renaming, undo and reloading.
using ElementId = Id<struct ElementTag>;
/// An entry of the catalog.
using KindId = Id<struct KindTag>;
/// A property of a kind.
using PropertyKey = Id<struct PropertyTag>;

} // namespace hearth
