#pragma once

#include "core/text/diagnostic.h"
#include "core/text/textrange.h"

#include <QHash>

namespace hearth {

/// Where something was read.
struct Place {
    QString file; ///< Empty for the input itself.
    int line = 0;
    TextRange range = {}; ///< What a problem underlines: a value, or the name of an element.
    TextRange whole = {}; ///< With its key, or its body.
};

/// Leads from the elements of a design, and their properties, to the text that they were read from.
class Bindings
{
public:
    void set(const Subject &subject, const Place &place) { m_places.insert(subject, place); }
    /// The text that the ranges of that file's places refer to.
    void setText(const QString &file, const QString &text) { m_texts.insert(file, text); }

    bool has(const Subject &subject) const { return m_places.contains(subject); }
    /// The place of the property, or else of its element, or else of the design.
    Place placeOf(const Subject &subject) const;
    /// The diagnostic at the place of its subject, unless it has a file already.
    Diagnostic located(Diagnostic diagnostic) const;
    Diagnostic at(Diagnostic diagnostic, const Place &place) const;
    /// The elements whose text holds that position, the innermost first.
    QList<ElementId> elementsAt(const QString &file, qsizetype position) const;
    /// The same bindings for a design in which those elements have other ids.
    Bindings withIds(const QHash<ElementId, ElementId> &newIds) const;

private:
    QHash<Subject, Place> m_places;
    QHash<QString, QString> m_texts;
};

} // namespace hearth
