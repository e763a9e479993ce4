#include "editing/hcl/hclvalueedits.h"

#include "core/expression/expressionparser.h"
#include "core/expression/printer.h"
#include "core/text/escape.h"
#include "core/text/itemedits.h"
#include "core/text/textdiff.h"

namespace hearth::editing {

using namespace expr;

namespace {

/// The parts of a tuple, an object or a call, as the text has them.
struct ValueParts {
    BracketedItems list = {};
    QString function = {};
    QStringList keys = {};
    QList<TextRange> values = {};
    QStringList meanings = {};
};

/// Nothing for any other value.
std::optional<ValueParts> partsOf(const QString &text, TextRange range)
{
    Scanner in(range.of(text), {});
    const auto expression = [&] {
        in.skipSpace();
        const qsizetype start = in.position;
        const Expression value = ExpressionParser(in).expression();
        return std::pair(value, TextRange{range.start + start, range.start + in.endOfLast()});
    };
    const Result<ValueParts> read = attempt([&] {
        ValueParts parts{.function = in.word()};
        const qsizetype bracket = QStringView(u"[{(").indexOf(in.take(1));
        parts.list = {range.start + in.position - 1, range.end - 1, {}, bracket != 1};
        if (bracket < 0 || parts.function.isEmpty() == (bracket == 2) || in.acceptWord(u"for"))
            in.fail({});
        while (!in.accept(QStringView(u"]})").mid(bracket, 1))) {
            in.linesMatter = bracket == 1;
            auto [value, item] = expression();
            TextRange valueRange = item;
            if (bracket == 1) {
                parts.keys << literalOf<QString>(value).value_or(printExpression(value));
                if (!in.accept(u":"))
                    in.expect(u"=");
                std::tie(value, valueRange) = expression();
            }
            parts.list.items << TextRange{item.start, valueRange.end};
            parts.values << valueRange;
            parts.meanings << meaningOfCode(value);
            in.linesMatter = false;
            in.accept(u",");
        }
        if (!in.atEnd() || parts.values.isEmpty())
            in.fail({});
        return parts;
    });
    return read ? std::optional(*read) : std::nullopt;
}

QStringList meaningsOfCodes(const QList<Expression> &items)
{
    QStringList meanings;
    for (const Expression &item : items)
        meanings << meaningOfCode(item);
    return meanings;
}

class ValueEditor
{
public:
    ValueEditor(const HclFile &file, bool searches)
        : m_file(file)
        , m_searches(searches)
    {
    }

    /// `name` is that of the argument, or empty inside a value.
    void edit(TextRange range, const Expression &before, const Expression &after,
              const QString &name = {})
    {
        if (meaningOfCode(before) == meaningOfCode(after))
            return;
        const std::optional<ValueParts> parts = partsOf(m_file.text, range);
        const auto *call = before.as<Call>();
        if (parts && call && after.call(call->function) && parts->function == call->function
            && call->arguments.size() == parts->values.size()
            && call->arguments.size() == after.children().size()) {
            for (qsizetype i = 0; i < parts->values.size(); ++i)
                edit(parts->values[i], call->arguments[i], after.children()[i]);
        } else if (!(parts && parts->function.isEmpty()
                     && (editList(*parts, before, after) || editMap(*parts, before, after)))) {
            edits.append({range, replacement(range, before, after, name)});
        }
    }

    TextEdits edits;

private:
    bool editList(const ValueParts &parts, const Expression &before, const Expression &after)
    {
        if (!before.as<List>() || !after.as<List>() || after.items().isEmpty()
            || !parts.keys.isEmpty())
            return false;
        const QStringList former = meaningsOfCodes(before.items());
        const QList<qsizetype> places = counterparts(former, parts.meanings);
        if (places.contains(-1))
            return false;
        const QList<qsizetype> continued = continuedItems(
            former, meaningsOfCodes(after.items()), [&](qsizetype was, qsizetype is) {
                const Expression later = after.items()[is];
                return 1
                    + int(std::ranges::count_if(before.items()[was].entries(),
                                                [&](const auto &entry) {
                                                    return later.field(entry.first) == entry.second;
                                                }));
            });
        QSet<qsizetype> removed(places.begin(), places.end());
        QMap<qsizetype, QStringList> inserted;
        for (qsizetype i = 0, next = 0; i < continued.size(); ++i) {
            if (continued[i] < 0) {
                inserted[next] << printExpression(after.items()[i]);
                continue;
            }
            next = places[continued[i]] + 1;
            removed.remove(next - 1);
            edit(parts.values[next - 1], before.items()[continued[i]], after.items()[i]);
        }
        if (!removed.isEmpty() || !inserted.isEmpty())
            edits += parts.list.changed(m_file.text, removed, inserted);
        return true;
    }

    bool editMap(const ValueParts &parts, const Expression &before, const Expression &after)
    {
        const auto *former = before.as<Map>();
        const auto *later = after.as<Map>();
        if (!former || !later || later->entries.isEmpty()
            || parts.keys.size() != former->entries.size()
            || !std::ranges::all_of(parts.keys,
                                    [&](const QString &key) { return former->find(key); }))
            return false;
        QSet<qsizetype> removed;
        QMap<qsizetype, QStringList> inserted;
        for (qsizetype i = 0; i < parts.keys.size(); ++i) {
            if (const Expression *value = later->find(parts.keys[i]))
                edit(parts.values[i], *former->find(parts.keys[i]), *value);
            else
                removed << i;
        }
        for (qsizetype next = 0; const auto &[key, value] : later->entries) {
            if (parts.keys.contains(key))
                next = parts.keys.indexOf(key) + 1;
            else
                inserted[next] << printKey(key) + " = " + printExpression(value);
        }
        if (!removed.isEmpty() || !inserted.isEmpty())
            edits += parts.list.changed(m_file.text, removed, inserted);
        return true;
    }

    QString replacement(TextRange range, const Expression &before, const Expression &after,
                        const QString &name) const
    {
        QString own = range.of(m_file.text);
        const bool isHeredoc = own.startsWith("<<") && (after.as<Text>() || after.as<Template>());
        const auto print = isHeredoc ? printHeredocBody : printExpression;
        const bool isCompound
            = isHeredoc || !(before.children().isEmpty() || after.children().isEmpty());
        if (QString changed = own;
            m_searches && isCompound && carryDifference(print(before), print(after), {&changed})) {
            const Result<Expression> was = parseExpression(own);
            const Result<Expression> is = parseExpression(changed);
            // Where Hearth spells the value in another way, only reading the whole source can tell.
            if (was && is
                && (meaningOfCode(*is) == meaningOfCode(after)
                    || meaningOfCode(*was) != meaningOfCode(before)))
                return changed;
        }
        if (const std::optional<QString> heredoc = isHeredoc ? inHeredoc(own, after) : std::nullopt)
            return *heredoc;
        // A heredoc must be the last thing on its line.
        const bool endsLine = endOfLine(m_file.text, range.end) == range.end;
        const QString code = writeHclValue(name, after, m_file.indentAt(range.start));
        return endsLine && (!name.isEmpty() || own.contains('\n')) ? code : printExpression(after);
    }

    /// With the marker and the indentation of an old one.
    static std::optional<QString> inHeredoc(const QString &old, const Expression &value)
    {
        const QStringList lines = old.split('\n');
        const QString body = printHeredocBody(value);
        if (!body.endsWith('\n') || !suitsTextBlock(body))
            return {};
        QStringList indents;
        for (const QString &line :
             old.startsWith("<<-") ? lines.mid(1, lines.size() - 2) : QStringList()) {
            if (!line.trimmed().isEmpty())
                indents << indentOfLine(line, 0);
        }
        const QString indent
            = indents.isEmpty() ? QString() : std::ranges::min(indents, {}, &QString::size);
        QString code = lines.first() + '\n';
        for (const QString &line : body.chopped(1).split('\n'))
            code += (line.trimmed().isEmpty() ? line : indent + line) + '\n';
        const Result<Expression> read = parseExpression(code += lines.last());
        return read && meaningOfCode(*read) == meaningOfCode(value) ? std::optional(code)
                                                                    : std::nullopt;
    }

    const HclFile &m_file;
    const bool m_searches;
};

} // namespace

TextEdits editsOfValue(const HclFile &file, const Assignment &argument, const Expression &before,
                       const Expression &after, bool searches)
{
    ValueEditor editor(file, searches);
    editor.edit(argument.valueRange, before, after, argument.name);
    return editor.edits;
}

} // namespace hearth::editing
