#pragma once

#include <QString>

namespace hearth {

/// HCL's `moved` block: what OpenTofu knew under one address now has another.
struct Move {
    QString from;
    QString to;

    /// Whether it moves all instances of a resource, rather than a single one.
    bool isWhole() const { return !from.endsWith(']') && !to.endsWith(']'); }
    /// Whether both are addresses, and so are safe to write as code.
    bool isWellFormed() const;
    /// An address after this move.
    QString applied(const QString &address) const;

    bool operator==(const Move &) const = default;
};

} // namespace hearth
