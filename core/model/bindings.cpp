#include "core/model/bindings.h"

namespace hearth {

Place Bindings::placeOf(const Subject &subject) const
{
    return m_places.value(subject, m_places.value({subject.element}, {{}, 1}));
}

Diagnostic Bindings::located(Diagnostic diagnostic) const
{
    const Place place = placeOf(diagnostic.subject);
    return diagnostic.file.isEmpty() ? at(std::move(diagnostic), place) : diagnostic;
}

Diagnostic Bindings::at(Diagnostic diagnostic, const Place &place) const
{
    diagnostic.file = place.file;
    diagnostic.line = place.line;
    const QString text = m_texts.value(place.file);
    if (place.range.isEmpty() || place.range.end > text.size())
        return diagnostic;
    // A value that starts below its key is reported from the key on, which is the line.
    const auto linesIn = [&](TextRange range) { return int(range.of(text).count('\n')); };
    const bool startsBelow = !place.whole.isEmpty()
        && linesIn({place.whole.start, place.range.start}) > 0 && place.whole.contains(place.range);
    const TextRange range{startsBelow ? place.whole.start : place.range.start, place.range.end};
    diagnostic.column = int(range.start - startOfLine(text, range.start)) + 1;
    diagnostic.endLine = place.line + linesIn(range);
    diagnostic.endColumn = int(range.end - startOfLine(text, range.end)) + 1;
    return diagnostic;
}

QList<ElementId> Bindings::elementsAt(const QString &file, qsizetype position) const
{
    QList<std::pair<qsizetype, ElementId>> found;
    for (const auto &[subject, place] : m_places.asKeyValueRange()) {
        if (subject.element && !subject.property && !place.whole.isEmpty()
            && place.whole.contains({position, position}) && place.file == file)
            found.append({place.whole.size(), subject.element});
    }
    std::ranges::sort(found, [](const auto &a, const auto &b) {
        return a.first != b.first ? a.first < b.first : a.second < b.second;
    });
    QList<ElementId> elements;
    for (const auto &[size, element] : std::as_const(found))
        elements << element;
    return elements;
}

Bindings Bindings::withIds(const QHash<ElementId, ElementId> &newIds) const
{
    Bindings result;
    result.m_texts = m_texts;
    for (const auto &[subject, place] : m_places.asKeyValueRange())
        result.set({newIds.value(subject.element, subject.element), subject.property}, place);
    return result;
}

} // namespace hearth
