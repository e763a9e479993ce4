#pragma once

#include "core/text/ids.h"

#include <QList>

namespace hearth {

/// Generated text that knows which element each run of lines stands for.
class MappedText
{
public:
    struct Span {
        ElementId owner;
        int firstLine; ///< Counted from 0.
        int lineCount;
    };

    MappedText() = default;
    explicit MappedText(const QString &text) { append(text); }

    const QString &text() const { return m_text; }
    const QList<Span> &spans() const { return m_spans; }
    int lineCount() const { return m_lineCount; }

    /// The owner of the innermost span that holds the line; empty if there is none.
    ElementId ownerOf(int line) const
    {
        const auto found = std::ranges::find_if(m_spans, [line](const Span &span) {
            return line >= span.firstLine && line < span.firstLine + span.lineCount;
        });
        return found == m_spans.end() ? ElementId() : found->owner;
    }

    void append(const QString &text)
    {
        m_text += text;
        m_lineCount += int(text.count('\n'));
    }

    /// Gives the lines written since `firstLine` to the owner, if there is one.
    void claim(const ElementId &owner, int firstLine)
    {
        if (owner)
            m_spans.append({owner, firstLine, m_lineCount - firstLine});
    }

    void claim(const Span &span) { m_spans.append(span); }

private:
    QString m_text;
    QList<Span> m_spans;
    int m_lineCount = 0;
};

} // namespace hearth
