#pragma once

#include <QHashFunctions>
#include <QString>

namespace hearth {

/// The program's one copy of that text, which is never freed; null for the empty text.
const QString *interned(const QString &text);

/// Text that identifies one sort of thing, and cannot be passed as another sort. It is interned, so
/// copying, hashing and testing for equality cost what they do for a pointer.
template<typename Tag>
class Id
{
public:
    Id() = default;
    explicit Id(const QString &text)
        : m_text(interned(text))
    {
    }

    QString toString() const { return m_text ? *m_text : QString(); }
    explicit operator bool() const { return m_text; }

    friend bool operator==(const Id &, const Id &) = default;
    friend bool operator<(const Id &a, const Id &b)
    {
        return a != b && b && (!a || *a.m_text < *b.m_text);
    }
    friend size_t qHash(const Id &id, size_t seed = 0) { return qHash(id.m_text, seed); }

private:
    const QString *m_text = nullptr;
};

/// A resource, parameter or output. It survives renaming, undo and reloading.
using ElementId = Id<struct ElementTag>;
/// An entry of the catalog.
using KindId = Id<struct KindTag>;
/// What an export is, by the word that `export --to` takes.
using FormatId = Id<struct FormatTag>;
/// A property of a kind.
using PropertyKey = Id<struct PropertyTag>;

} // namespace hearth
