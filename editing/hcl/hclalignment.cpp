#include "editing/hcl/hclalignment.h"

#include "core/expression/expressionparser.h"
#include "core/text/result.h"

#include <QTextBoundaryFinder>

namespace hearth::editing {
namespace {

/// A line as `tofu fmt` sees it, which takes a whole heredoc for a part of one. Each range is that
/// of the blanks before the equals sign, or before the comment.
struct AlignedLine {
    qsizetype start = 0;
    std::optional<TextRange> beforeEquals = {};
    std::optional<TextRange> beforeComment = {};
};

class LineSplitter
{
public:
    explicit LineSplitter(const QString &text)
        : m_text(text)
        , m_in(text, {})
    {
    }

    QList<AlignedLine> run()
    {
        QList<AlignedLine> lines;
        while (!m_in.atEnd())
            lines << nextLine();
        return lines;
    }

private:
    AlignedLine nextLine()
    {
        AlignedLine line{m_in.position};
        bool hasSeenEquals = false;
        int openSinceEquals = 0;
        for (qsizetype lastEnd = line.start; !m_in.atEnd() && !m_in.takeExactly(u"\n");) {
            const QStringView rest = m_in.rest();
            const TextRange blanks{lastEnd, m_in.position};
            if (rest[0].isSpace()) {
                ++m_in.position;
                continue;
            }
            const bool isComment
                = rest.startsWith('#') || rest.startsWith(u"//") || rest.startsWith(u"/*");
            const bool isFirst = lastEnd == line.start;
            line.beforeComment = isComment && !isFirst && !rest.startsWith(u"/*")
                ? std::optional(blanks)
                : std::nullopt;
            if (const qsizetype length = skipToken(rest);
                length == 1 && rest[0] == '=' && !isFirst && !std::exchange(hasSeenEquals, true))
                line.beforeEquals = blanks;
            else if (length == 1 && hasSeenEquals)
                openSinceEquals += QStringView(u"{[(").contains(rest[0])
                    - QStringView(u"}])").contains(rest[0]);
            lastEnd = m_in.position;
        }
        if (openSinceEquals != 0)
            line.beforeEquals.reset();
        return line;
    }

    /// Gives its length.
    qsizetype skipToken(QStringView rest)
    {
        const qsizetype start = m_in.position;
        if (rest.startsWith('#') || rest.startsWith(u"//")) {
            m_in.position = endOfLine(m_text, start);
        } else if (rest.startsWith(u"/*")) {
            m_in.position += std::max<qsizetype>(rest.indexOf(u"*/", 2), 0) + 2;
        } else if (m_in.takeExactly(u"\"")) {
            ExpressionParser(m_in).quoted();
        } else if (rest.startsWith(u"<<")) {
            m_in.linesMatter = true;
            ExpressionParser(m_in).expression();
        } else {
            const bool isPair = rest.startsWith(u"=>")
                || (rest.mid(1).startsWith('=') && QStringView(u"=!<>").contains(rest[0]));
            m_in.position += isPair ? 2 : 1;
        }
        return m_in.position - start;
    }

    const QString &m_text;
    Scanner m_in;
};

qsizetype columnsOf(const QString &text)
{
    qsizetype columns = 0;
    for (QTextBoundaryFinder characters(QTextBoundaryFinder::Grapheme, text);
         characters.toNextBoundary() >= 0;)
        ++columns;
    return columns;
}

QString withAligned(const QString &text, std::optional<TextRange> AlignedLine::*cell)
{
    const QList<AlignedLine> lines = LineSplitter(text).run();
    TextEdits edits;
    for (qsizetype first = 0; first < lines.size(); ++first) {
        QList<qsizetype> widths;
        for (qsizetype i = first; i < lines.size() && lines[i].*cell; ++i)
            widths << columnsOf(TextRange{lines[i].start, (lines[i].*cell)->start}.of(text));
        for (const qsizetype widest = widths.isEmpty() ? 0 : std::ranges::max(widths);
             const qsizetype width : widths)
            edits.append({*(lines[first++].*cell), QString(widest - width + 1, ' ')});
    }
    return withEdits(text, edits);
}

} // namespace

QString withAlignedColumns(const QString &text)
{
    const Result<QString> aligned = attempt([&] {
        return withAligned(withAligned(text, &AlignedLine::beforeEquals),
                           &AlignedLine::beforeComment);
    });
    return aligned ? *aligned : text;
}

} // namespace hearth::editing
