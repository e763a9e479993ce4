#pragma once

#include <QStringList>

#include <functional>

namespace hearth {

class Document;
class LineField;

/// A whole value that a field may take.
struct Suggestion {
    QString text;
    QString detail = {}; ///< Such as a flavor's cores and memory.

    QString title() const { return detail.isEmpty() ? text : text + "  ·  " + detail; }
};
using Suggestions = std::function<QList<Suggestion>()>;

/// Offers what fits as the user types: the suggestions and the parameters that match the text or,
/// after a `$`, references, attributes and functions. The Down key offers them all.
void attachCompleter(LineField &field, const Document &document,
                     const Suggestions &suggestions = {});

} // namespace hearth
