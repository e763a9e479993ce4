#include "core/text/yamlsyntax.h"

#include "core/text/textchecks.h"
#include "core/text/tr.h"
#include "core/text/yamltreebuilder.h"

#include <QScopeGuard>
#include <QStringDecoder>

#include <yaml.h>

namespace hearth {
namespace {

std::string stringOf(const yaml_char_t *text)
{
    return text ? reinterpret_cast<const char *>(text) : "";
}

class LibyamlReader
{
public:
    LibyamlReader(const QString &text, Diagnostics *warnings, size_t deepestNesting)
        : m_text(text)
        , m_tree(warnings, deepestNesting)
    {
        constexpr qsizetype twoEscapes = 12;
        const JsonAsYaml yaml(text);
        m_bytes = yaml.text.toUtf8();
        auto unescaped = yaml.unescaped.begin();
        for (qsizetype i = 0, extra = 0; i < yaml.text.size(); ++i) {
            if (!yaml.text[i].isHighSurrogate())
                continue;
            const bool escaped = unescaped != yaml.unescaped.end() && *unescaped == i;
            unescaped += escaped ? 1 : 0;
            extra += escaped ? twoEscapes - 1 : 1;
            m_extraUnits[i - qsizetype(m_extraUnits.size())] = extra;
        }
        for (qsizetype end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1))
            m_lineEnds.push_back(end);
    }

    YamlSyntax run()
    {
        yaml_parser_t parser;
        yaml_parser_initialize(&parser);
        const auto freeParser = qScopeGuard([&] { yaml_parser_delete(&parser); });
        yaml_parser_set_input_string(&parser,
                                     reinterpret_cast<const unsigned char *>(m_bytes.constData()),
                                     size_t(m_bytes.size()));
        for (bool ended = false; !ended;) {
            yaml_event_t event;
            if (!yaml_parser_parse(&parser, &event))
                throw errorOf(parser);
            const auto freeEvent = qScopeGuard([&] { yaml_event_delete(&event); });
            take(event);
            ended = event.type == YAML_STREAM_END_EVENT;
        }
        noteCommentsUpTo({m_text.size(), m_text.size()});
        return {m_tree.takeRoot(), m_comments};
    }

private:
    /// libyaml counts characters, and a QString has two units for some.
    qsizetype positionOf(const yaml_mark_t &mark) const
    {
        const auto later = m_extraUnits.lower_bound(qsizetype(mark.index));
        return std::min(m_text.size(),
                        qsizetype(mark.index)
                            + (later == m_extraUnits.begin() ? 0 : std::prev(later)->second));
    }

    int lineAt(qsizetype position) const
    {
        return int(std::ranges::lower_bound(m_lineEnds, position) - m_lineEnds.begin()) + 1;
    }

    void take(const yaml_event_t &event)
    {
        const TextRange range{positionOf(event.start_mark), positionOf(event.end_mark)};
        const int line = lineAt(range.start);
        switch (event.type) {
        case YAML_DOCUMENT_START_EVENT: return m_tree.startDocument(line);
        case YAML_SCALAR_EVENT: return takeScalar(event, range);
        case YAML_ALIAS_EVENT:
            return m_tree.addAlias(stringOf(event.data.alias.anchor), line, range);
        case YAML_SEQUENCE_START_EVENT:
            return m_tree.open({.type = YamlNode::Type::List, .line = line, .range = range},
                               stringOf(event.data.sequence_start.anchor),
                               stringOf(event.data.sequence_start.tag));
        case YAML_MAPPING_START_EVENT:
            return m_tree.open({.type = YamlNode::Type::Map, .line = line, .range = range},
                               stringOf(event.data.mapping_start.anchor),
                               stringOf(event.data.mapping_start.tag));
        case YAML_SEQUENCE_END_EVENT:
        case YAML_MAPPING_END_EVENT:
            // Without a bracket, the event stands at whatever comes next.
            return range.isEmpty() ? m_tree.close() : m_tree.close(range.end, line);
        default: return;
        }
    }

    void takeScalar(const yaml_event_t &event, TextRange range)
    {
        const auto &scalar = event.data.scalar;
        noteCommentsUpTo(range);
        // A block of text takes the empty lines after it along.
        while (!range.isEmpty() && m_text[range.end - 1].isSpace()
               && scalar.style >= YAML_LITERAL_SCALAR_STYLE)
            --range.end;
        if (scalar.style >= YAML_LITERAL_SCALAR_STYLE)
            range.end = endOfLine(m_text, range.end);
        const QByteArrayView bytes(scalar.value, qsizetype(scalar.length));
        m_tree.addScalar({.text = QStringDecoder(QStringDecoder::Utf8,
                                                 QStringDecoder::Flag::ConvertInitialBom)(bytes),
                          .plain = scalar.style == YAML_PLAIN_SCALAR_STYLE && !scalar.tag,
                          .line = lineAt(range.start),
                          .range = range,
                          .lastLine = lineAt(range.end)},
                         stringOf(scalar.anchor), stringOf(scalar.tag));
    }

    /// Between two scalars, every “#” starts a comment.
    void noteCommentsUpTo(TextRange scalar)
    {
        for (; m_scanned < scalar.start; ++m_scanned) {
            if (m_text[m_scanned] != '#')
                continue;
            const TextRange comment{m_scanned + 1, endOfLine(m_text, m_scanned)};
            m_comments.insert(lineAt(m_scanned), comment.of(m_text));
            m_scanned = comment.end - 1;
        }
        m_scanned = std::max(m_scanned, scalar.end);
    }

    Diagnostic errorOf(const yaml_parser_t &parser) const
    {
        const bool inQuotes = QByteArrayView(parser.context).endsWith("quoted scalar")
            && QByteArrayView(parser.problem).startsWith("found unexpected");
        const qsizetype position = parser.error == YAML_READER_ERROR
            ? QString::fromUtf8(m_bytes.left(qsizetype(parser.problem_offset))).size()
            : positionOf(inQuotes ? parser.context_mark : parser.problem_mark);
        Diagnostic error = inQuotes
            ? yamlError(lineAt(position), Tr::tr("A quote is never closed"),
                        Tr::tr("Add the closing quote."))
            : yamlError(lineAt(position), Tr::tr("This is not valid YAML: %1").arg(parser.problem),
                        Tr::tr("Check the quotes and brackets here and above, and indent with "
                               "plain spaces, not tabs."));
        error.column = int(position - startOfLine(m_text, position)) + 1;
        error.endLine = error.line;
        error.endColumn = error.column + 1;
        return error;
    }

    const QString &m_text;
    QByteArray m_bytes;
    YamlTreeBuilder m_tree;
    std::map<qsizetype, qsizetype> m_extraUnits; // Up to and with the character of that number.
    std::vector<qsizetype> m_lineEnds;
    QMap<int, QString> m_comments;
    qsizetype m_scanned = 0;
};

} // namespace

Result<YamlSyntax> readYamlSyntax(const QString &text, Diagnostics *warnings, size_t deepestNesting)
{
    // Check first, since in some places YAML would read a conflict marker as ordinary text.
    if (const std::optional<Diagnostic> conflict = mergeConflictIn(text))
        return *conflict;
    return attempt([&] { return LibyamlReader(text, warnings, deepestNesting).run(); });
}

} // namespace hearth
