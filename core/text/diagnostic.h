#pragma once

#include "core/text/ids.h"

#include <QList>
#include <functional>

namespace hearth {

enum class Severity { Error, Warning };

/// The part of a design that a diagnostic is about. Either half may be empty.
struct Subject {
    ElementId element = {};
    PropertyKey property = {};

    bool operator==(const Subject &) const = default;
    friend size_t qHash(const Subject &subject, size_t seed = 0)
    {
        return qHashMulti(seed, subject.element, subject.property);
    }
};

struct Design;

/// A remedy that one click applies. It takes the whole design, whichever module it changes.
struct Fix {
    QString title = {}; ///< Empty if there is none.
    std::function<Design(const Design &)> apply = {};

    explicit operator bool() const { return !title.isEmpty(); }
    bool operator==(const Fix &other) const { return title == other.title; }
};

struct Diagnostic {
    Severity severity = Severity::Error;
    QString code; ///< Stable between releases: scripts match on it.
    Subject subject = {};
    QString summary; ///< What is wrong, without a full stop.
    QString remedy = {}; ///< What to do about it, as a sentence.
    int line = 0; ///< Counted from 1; 0 where no line applies.
    /// The chain of module uses that leads to the subject, if the mistake occurs only through that
    /// chain.
    QList<ElementId> trail = {};

    QString file = {}; ///< Where the line is, if not in the input itself.
    Fix fix = {};
    QString excuse = {}; ///< Why the design silences it.
    /// Counted from 1, in UTF-16 units; 0 where they are not known. `endColumn` is the first
    /// outside.
    int column = 0;
    int endLine = 0;
    int endColumn = 0;

    QString message() const;
    /// `file:line: error: message [code]`
    QString format(const QString &input) const;

    bool operator==(const Diagnostic &) const = default;
};

using Diagnostics = QList<Diagnostic>;

QString toString(Severity severity);
qsizetype count(const Diagnostics &diagnostics, Severity severity);
/// Drops repeats and puts errors first, keeping the order otherwise.
Diagnostics tidied(const Diagnostics &diagnostics);

} // namespace hearth
