#include "core/expression/functiontables.h"

#include "core/expression/exactnumber.h"
#include "core/expression/printer.h"
#include "core/text/tr.h"

#include <QRegularExpression>

namespace hearth::functions {
namespace {

using namespace expr;

/// Such as `%-5.2f`.
struct Verb {
    QString flags;
    int width;
    int precision; ///< Negative if there is none.
    char letter;

    QString padded(const QString &text) const
    {
        const QString padding(width > 0 ? std::max<qsizetype>(width - graphemesOf(text).size(), 0)
                                        : 0,
                              flags.contains('0') ? '0' : ' ');
        return flags.contains('-') ? text + padding : padding + text;
    }

    /// `prefix` is such as `0x`. Zeros go between that and the digits.
    QString paddedNumber(bool isNegative, const QString &prefix, const QString &digits,
                         bool takesZeros) const
    {
        const QString start = (isNegative                ? "-"
                                   : flags.contains('+') ? "+"
                                   : flags.contains(' ') ? " "
                                                         : "")
            + prefix;
        if (takesZeros)
            return start + digits.rightJustified(width - start.size(), '0');
        return flags.contains('-') ? (start + digits).leftJustified(width)
                                   : (start + digits).rightJustified(width);
    }
};

QString formattedWhole(const Verb &verb, const Number &number)
{
    static const QHash<char, std::pair<int, QString>> bases = {
        {'b', {2, "0b"}}, {'o', {8, "0"}}, {'d', {10, ""}}, {'x', {16, "0x"}}, {'X', {16, "0x"}}};
    if (!exact::isWhole(number))
        failEvaluation(Tr::tr("%1 is not a whole number").arg(number.toString()));
    if (number.value == 0 && verb.precision == 0)
        return {};
    const auto [base, prefix] = bases[verb.letter];
    const QString text = verb.paddedNumber(
        number.value < 0, verb.flags.contains('#') ? prefix : QString(),
        exact::digitsIn(base, number).rightJustified(verb.precision, '0'),
        verb.flags.contains('0') && !verb.flags.contains('-') && verb.precision < 0);
    return verb.letter == 'X' ? text.toUpper() : text;
}

QString formattedFraction(const Verb &verb, const Number &number)
{
    const char letter = QChar(verb.letter).toLower().toLatin1();
    const QString digits
        = exact::spelled(number, letter, verb.precision < 0 && letter != 'g' ? 6 : verb.precision);
    return verb.paddedNumber(number.toString().startsWith('-'), {},
                             letter == verb.letter ? digits : digits.toUpper(),
                             verb.flags.contains('0'));
}

QString formatted(const Verb &verb, const Expression &value)
{
    const auto shortened = [&] {
        return verb.precision > 0 ? graphemesOf(toText(value)).mid(0, verb.precision).join("")
                                  : toText(value);
    };
    const auto *number = value.as<Number>();
    switch (verb.letter) {
    case 's': return verb.padded(shortened());
    case 'q': return verb.padded(toText(jsonText(Text{shortened()})));
    case 't': return toText(Boolean{toBoolean(value)});
    case 'v':
        if (number && !verb.flags.contains('#'))
            return verb.padded((number->toString().startsWith('-') ? "-" : "")
                               + exact::spelled(*number, 'g', -1));
        return verb.padded(
            toText(value.as<Text>() && !verb.flags.contains('#') ? value : jsonText(value)));
    default: break;
    }
    if (QByteArrayView("bodxX").contains(verb.letter))
        return formattedWhole(verb, toExactNumber(value));
    if (QByteArrayView("eEfgG").contains(verb.letter))
        return formattedFraction(verb, toExactNumber(value));
    failEvaluation(Tr::tr("format() does not know the verb “%1”").arg(verb.letter));
}

/// Assumes that unknown parts of the pattern contain no verb.
class Formatter
{
public:
    explicit Formatter(const Arguments &arguments)
        : m_arguments(arguments)
    {
    }

    Expression run()
    {
        const Expression &pattern = m_arguments.first();
        for (const Expression &piece : pattern.as<Template>()
                 ? pattern.children()
                 : QList<Expression>{Text{toText(pattern)}}) {
            if (piece.as<Text>())
                fill(toText(piece));
            else
                m_parts.append(piece);
        }
        if (m_highest + 1 < m_arguments.size())
            failEvaluation(Tr::tr("format() has more values than placeholders"));
        return concatenate(m_parts);
    }

private:
    void fill(const QString &pattern)
    {
        static const QRegularExpression verbs(
            R"(%%|%(?<flags>[-+# 0]*)(?<width>\d*)(?:\.(?<precision>\d*))?(?:\[(?<n>\d+)\])?(?<letter>.?))");
        qsizetype done = 0;
        for (const QRegularExpressionMatch &verb : verbs.globalMatch(pattern)) {
            m_parts << Text{pattern.mid(done, verb.capturedStart() - done)}
                    << (verb.captured() == "%%" ? Text{"%"} : valueFor(verb));
            done = verb.capturedEnd();
            checkLength(m_length += m_parts.last().as<Text>() ? toText(m_parts.last()).size() : 0);
        }
        m_parts.append(Text{pattern.mid(done)});
    }

    Expression valueFor(const QRegularExpressionMatch &match)
    {
        m_next = match.hasCaptured("n") ? match.captured("n").toInt() : m_next;
        if (m_next < 1 || m_next >= m_arguments.size() || match.captured("letter").isEmpty())
            failEvaluation(Tr::tr("format() has no value for “%1”").arg(match.captured()));
        m_highest = std::max(m_highest, m_next);
        const Expression &value = m_arguments[m_next++];
        const Verb verb{match.captured("flags"), match.captured("width").toInt(),
                        match.hasCaptured("precision") ? match.captured("precision").toInt() : -1,
                        match.captured("letter").front().toLatin1()};
        checkLength(qsizetype(verb.width) + verb.precision);
        if (value.isConstant())
            return Text{formatted(verb, value)};
        if (match.capturedLength() != 2 || !QByteArrayView("sdv").contains(verb.letter)
            || value.as<List>() || value.as<Map>())
            throw NotComputed();
        return value;
    }

    const Arguments &m_arguments;
    QList<Expression> m_parts;
    qsizetype m_next = 1;
    qsizetype m_highest = 0;
    qsizetype m_length = 0;
};

Expression formatList(const Arguments &a)
{
    std::optional<qsizetype> count;
    for (const Expression &argument : a.mid(1)) {
        if (argument.as<List>()
            && *(count = count.value_or(argument.items().size())) != argument.items().size())
            failEvaluation(Tr::tr("formatlist() needs lists of the same length"));
    }
    QList<Expression> rows;
    for (qsizetype i = 0, length = 0; i < count.value_or(1); ++i) {
        Arguments row = a;
        for (Expression &argument : row)
            argument = argument.as<List>() ? argument.items().value(i) : argument;
        if (const auto *text = rows.emplace_back(Formatter(row).run()).as<Text>())
            checkLength(length += text->value.size());
    }
    return listOfText(rows);
}

} // namespace

QList<Function> onFormats()
{
    using enum ValueType;
    using enum Function::Needs;
    return {
        {"format",
         1,
         Function::many,
         {Text, Unknown},
         Text,
         [](const Arguments &a) { return Formatter(a).run(); },
         {},
         Shapes},
        {"formatlist", 1, Function::many, {Text, Unknown}, List, formatList, {}, Objects},
    };
}

} // namespace hearth::functions
