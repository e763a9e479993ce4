#include "importers/hcl/hclsyntax.h"

#include "core/expression/expressionparser.h"
#include "core/expression/valuetype.h"
#include "core/text/textchecks.h"
#include "core/text/tr.h"

#include <QRegularExpression>

namespace hearth::hcl {

namespace {

class BodyParser
{
public:
    explicit BodyParser(const QString &text)
        : m_text(text)
        , m_in(text, Tr::tr("Correct the syntax here, or on the lines before."))
    {
    }

    Parsed run()
    {
        Block file{.range = {0, m_text.size()}};
        QList<qsizetype> names;
        m_in.namePositions = &names;
        readBody(file, 0);
        if (const auto conflict = m_errors.isEmpty() ? std::nullopt : mergeConflictIn(m_text))
            m_errors = {*conflict};
        return {file, m_errors, m_in.comments, names};
    }

private:
    static constexpr int deepest = 32;
    static constexpr qsizetype mostErrors = 25;

    void readBody(Block &block, int depth)
    {
        QSet<QString> names;
        while (m_errors.size() < mostErrors) {
            qsizetype start = m_in.position;
            try {
                m_in.linesMatter = false;
                m_in.skipSpace();
                start = m_in.position;
                // After a mistake, the brace may have been skipped with it.
                if (m_in.atEnd() && depth > 0 && m_errors.isEmpty())
                    note({.code = "invalid-hcl",
                          .summary = Tr::tr("The block is never closed"),
                          .remedy = Tr::tr("Add its “}”."),
                          .line = block.line});
                if (m_in.atEnd() || (depth > 0 && m_in.takeExactly(u"}")))
                    return;
                m_in.linesMatter = true;
                readItem(block, names, depth);
                expectLineEnd();
            } catch (const Diagnostic &error) {
                note(error);
                skipItemAt(start);
            }
        }
    }

    void readItem(Block &parent, QSet<QString> &names, int depth)
    {
        const int line = m_in.line();
        const qsizetype start = m_in.position;
        const QString name = m_in.word();
        if (name.isEmpty())
            m_in.fail(Tr::tr("an argument or a block"));
        if (!m_in.accept(u"="))
            return readBlock(parent, {.type = name, .line = line, .range = {start, start}},
                             depth + 1);
        const Assignment attribute = readValue(name, start, line);
        if (names.contains(name))
            note({.code = "invalid-hcl",
                  .summary = Tr::tr("“%1” is set twice").arg(name),
                  .remedy = Tr::tr("Remove one of the two."),
                  .line = line});
        else
            parent.attributes.append(attribute);
        names.insert(name);
    }

    Assignment readValue(const QString &name, qsizetype start, int line)
    {
        m_in.skipSpace();
        const qsizetype valueStart = m_in.position;
        const Expression value = ExpressionParser(m_in).expression();
        return {name, value, line, {start, m_in.endOfLast()}, {valueStart, m_in.endOfLast()}};
    }

    void readBlock(Block &parent, Block block, int depth)
    {
        while (!m_in.accept(u"{")) {
            const qsizetype start = m_in.position;
            const bool quoted = m_in.takeExactly(u"\"");
            const Expression label
                = quoted ? ExpressionParser(m_in).quoted() : expr::Text{m_in.word()};
            if (!label.as<expr::Text>() || (!quoted && label == expr::Text{}))
                m_in.fail(block.labels.isEmpty() ? Tr::tr("“=”, a label or “{”")
                                                 : Tr::tr("a plain label or “{”"));
            block.labels << toText(label);
            block.labelRanges << TextRange{start, m_in.position};
        }
        block.brace = m_in.position - 1;
        if (depth > deepest)
            throw m_in.error(Tr::tr("Blocks nest over %1 levels deep").arg(deepest));

        m_in.skipSpace();
        if (m_in.atEnd() || m_in.rest().startsWith('\n')) {
            readBody(block, depth);
        } else if (!m_in.takeExactly(u"}")) {
            const qsizetype start = m_in.position;
            const QString name = m_in.name();
            if (!m_in.accept(u"="))
                m_in.fail(Tr::tr("“=”, since a block on one line holds no other block,"));
            block.attributes.append(readValue(name, start, block.line));
            if (!m_in.accept(u"}"))
                m_in.fail(Tr::tr("“}”, since a block on one line holds just one argument,"));
        }
        m_in.linesMatter = true;
        block.lastLine = m_in.line();
        block.range.end = m_in.position;
        parent.blocks.push_back(std::move(block));
    }

    void expectLineEnd()
    {
        m_in.linesMatter = true;
        m_in.skipSpace();
        if (!m_in.atEnd() && !m_in.takeExactly(u"\n"))
            m_in.fail(Tr::tr("the end of the line"));
    }

    void note(Diagnostic error)
    {
        error.code = "invalid-hcl";
        m_errors.append(error);
    }

    /// Skips a broken item. It cannot be parsed, so its indentation shows where it ends.
    void skipItemAt(qsizetype start)
    {
        static const QRegularExpression firstCharacter(R"(^[ \t]*\K\S)",
                                                       QRegularExpression::MultilineOption);
        const auto columnOf = [this](qsizetype position) {
            return position - (position == 0 ? 0 : m_text.lastIndexOf('\n', position - 1) + 1);
        };
        m_in.position = m_text.size();
        for (const QRegularExpressionMatch &match : firstCharacter.globalMatch(m_text, start + 1)) {
            const qsizetype column = columnOf(match.capturedStart());
            if (column < columnOf(start)
                || (column == columnOf(start) && !QString("}]),").contains(match.captured()))) {
                m_in.position = match.capturedStart();
                return;
            }
        }
    }

    const QString m_text;
    Scanner m_in;
    Diagnostics m_errors;
};

} // namespace

const Assignment *Block::attribute(const QString &name) const
{
    const auto found = std::ranges::find(attributes, name, &Assignment::name);
    return found == attributes.end() ? nullptr : &*found;
}

Expression Block::value(const QString &name) const
{
    return attribute(name) ? attribute(name)->value : Expression();
}

Parsed parseNative(const QString &text)
{
    return BodyParser(text).run();
}

Parsed parseFile(const QString &path, const QString &text)
{
    return isJsonFile(path) ? parseJson(text) : parseNative(text);
}

bool isJsonFile(const QString &path)
{
    return path.endsWith(".json", Qt::CaseInsensitive);
}

bool isOverrideFile(const QString &path)
{
    static const QRegularExpression name(R"((\A|[/_])override\.(tf|tofu)(\.json)?\z)");
    return path.contains(name);
}

QString addressOfBlock(const Block &block)
{
    static const QHash<QString, std::pair<QString, int>> sorts = {{"resource", {"", 2}},
                                                                  {"data", {"data.", 2}},
                                                                  {"module", {"module.", 1}},
                                                                  {"variable", {"var.", 1}},
                                                                  {"output", {"output.", 1}}};
    const auto [prefix, labels] = sorts.value(block.type);
    return labels > 0 && labels == block.labels.size() ? prefix + block.labels.join('.')
                                                       : QString();
}

} // namespace hearth::hcl
