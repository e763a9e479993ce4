#include "core/expression/functiontables.h"

#include "core/text/tr.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QTextBoundaryFinder>

namespace hearth::functions {
namespace {

using namespace form;

constexpr qsizetype longestResult = 4 << 20;

void checkLength(qsizetype length)
{
    if (length > longestResult)
        failEvaluation(Tr::tr("The text grows to over %1 characters").arg(longestResult));
}

Expression textOrHole(const Expression &value)
{
    return value.isConstant() || value.as<List>() || value.as<Map>() ? Text{toText(value)} : value;
}

Expression join(const Arguments &a)
{
    const QString separator = toText(a[0]);
    QList<Expression> parts;
    for (const Expression &list : a.mid(1)) {
        for (const Expression &item : toList(list))
            parts << Text{parts.isEmpty() ? QString() : separator} << textOrHole(item);
    }
    checkLength(parts.size() * separator.size());
    return concatenate(parts);
}

/// Heat joins only text, where HCL converts numbers.
Expression joinArguments(const Arguments &a)
{
    const auto converted
        = [](const Expression &item) -> Expression { return Call{"tostring", {item}}; };
    List result{{a[0]}};
    for (const Expression &list : a.mid(1))
        result.items.append(list.as<List>() ? list.withChildren(converted) : list);
    return result;
}

Expression split(const Arguments &a)
{
    const QString separator = toText(a[0]);
    List result;
    for (const QString &item : toText(a[1]).split(
             separator, separator.isEmpty() ? Qt::SkipEmptyParts : Qt::KeepEmptyParts))
        result.items.append(Text{item});
    return result;
}

/// One verb of format(), such as `%02d`.
Expression formatted(const QRegularExpressionMatch &verb, const Expression &value)
{
    const QString flags = verb.captured("flags");
    const char letter = verb.captured("letter")[0].toLatin1();
    const bool precise = verb.hasCaptured("precision");
    const int precision = verb.captured("precision").toInt();
    if (!value.isConstant() && verb.capturedLength() == 2
        && QStringView(u"sdv").contains(QChar(letter)))
        return textOrHole(value);

    QString text;
    switch (letter) {
    case 's': text = toText(value).left(precise ? precision : -1); break;
    case 't':
    case 'v': text = toText(value); break;
    case 'q': text = toText(findFunction("jsonencode")->evaluate({Text{toText(value)}})); break;
    case 'd': text = QString::number(toInteger(value)).rightJustified(precision, '0'); break;
    case 'b': text = QString::number(toInteger(value), 2); break;
    case 'o': text = QString::number(toInteger(value), 8); break;
    case 'x': text = QString::number(toInteger(value), 16); break;
    case 'X': text = QString::number(toInteger(value), 16).toUpper(); break;
    case 'f': text = QString::number(toNumber(value), 'f', precise ? precision : 6); break;
    default: failEvaluation(Tr::tr("Hearth cannot work out the format “%1”").arg(verb.captured()));
    }
    const int width = verb.captured("width").toInt();
    if (flags.contains('-'))
        return Text{text.leftJustified(width)};
    const qsizetype sign = text.startsWith('-') ? 1 : 0;
    return Text{flags.contains('0')
                    ? text.insert(sign, QString(std::max<qsizetype>(width - text.size(), 0), '0'))
                    : text.rightJustified(width)};
}

/// Holes in the pattern are taken to hold no verb.
Expression format(const Arguments &a)
{
    static const QRegularExpression verbs(
        R"(%(?<flags>[-0]*)(?<width>\d{0,3})(?:\.(?<precision>\d{1,2}))?(?:\[(?<n>\d+)\])?(?<letter>.))");
    QList<Expression> parts;
    qsizetype next = 1;
    qsizetype length = 0;
    const auto fill = [&](const QString &pattern) {
        qsizetype done = 0;
        for (const QRegularExpressionMatch &verb : verbs.globalMatch(pattern)) {
            parts.append(Text{pattern.mid(done, verb.capturedStart() - done)});
            done = verb.capturedEnd();
            if (verb.captured() == "%%") {
                parts.append(Text{"%"});
                continue;
            }
            next = verb.hasCaptured("n") ? verb.captured("n").toInt() : next;
            if (next < 1 || next >= a.size())
                failEvaluation(Tr::tr("format has no value for “%1”").arg(verb.captured()));
            parts.append(formatted(verb, a[next++]));
            checkLength(length += parts.last().as<Text>() ? toText(parts.last()).size() : 0);
        }
        parts.append(Text{pattern.mid(done)});
    };
    for (const Expression &piece :
         a[0].as<Template>() ? a[0].children() : QList<Expression>{Text{toText(a[0])}}) {
        if (piece.as<Text>())
            fill(toText(piece));
        else
            parts.append(piece);
    }
    return concatenate(parts);
}

Expression formatList(const Arguments &a)
{
    qsizetype count = 1;
    for (const Expression &argument : a)
        count = argument.as<List>() ? argument.items().size() : count;
    List result;
    for (qsizetype i = 0, length = 0; i < count; ++i) {
        Arguments row = a;
        for (Expression &argument : row)
            argument = argument.as<List>() ? argument.items().value(i) : argument;
        if (const auto *text = result.items.emplace_back(format(row)).as<Text>())
            checkLength(length += text->value.size());
    }
    return result;
}

Expression reversedText(const Arguments &a)
{
    const QString text = toText(a[0]);
    QTextBoundaryFinder characters(QTextBoundaryFinder::Grapheme, text);
    characters.toEnd();
    QString result;
    for (qsizetype end = text.size(); end > 0; end = characters.position()) {
        const qsizetype start = characters.toPreviousBoundary();
        result += text.sliced(start, end - start);
    }
    return Text{result};
}

QRegularExpression toPattern(const QString &text)
{
    const QRegularExpression pattern(text);
    if (!pattern.isValid())
        failEvaluation(Tr::tr("The pattern “%1” is malformed").arg(text));
    return pattern;
}

Expression replace(const Arguments &a)
{
    static const QRegularExpression group(R"(\$(?:\{(\w+)\}|(\w+)))");
    QString text = toText(a[0]);
    const QString old = toText(a[1]);
    const QString fresh = toText(a[2]);
    if (old.size() < 2 || !old.startsWith('/') || !old.endsWith('/')) {
        checkLength(text.count(old) * fresh.size());
        return Text{text.replace(old, fresh)};
    }

    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match :
         toPattern(old.mid(1).chopped(1)).globalMatch(text)) {
        result += text.mid(done, match.capturedStart() - done);
        done = match.capturedEnd();
        qsizetype copied = 0;
        for (const QRegularExpressionMatch &mention : group.globalMatch(fresh)) {
            const QString name = mention.captured(1) + mention.captured(2);
            result += fresh.mid(copied, mention.capturedStart() - copied)
                + (name[0].isDigit() ? match.captured(name.toInt()) : match.captured(name));
            copied = mention.capturedEnd();
            checkLength(result.size());
        }
        checkLength((result += fresh.mid(copied)).size());
    }
    return Text{result + text.mid(done)};
}

Expression allMatches(const Arguments &a)
{
    const QRegularExpression pattern = toPattern(toText(a[0]));
    const QStringList names = pattern.namedCaptureGroups();
    List result;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(toText(a[1]))) {
        List groups;
        Map named;
        for (int i = 1; i < names.size(); ++i) {
            groups.items.append(match.hasCaptured(i) ? Text{match.captured(i)} : Expression());
            if (!names[i].isEmpty())
                named.set(names[i], groups.items.last());
        }
        result.items.append(groups.items.isEmpty()        ? Expression(Text{match.captured()})
                                : named.entries.isEmpty() ? Expression(groups)
                                                          : named);
    }
    return result;
}

Expression firstMatch(const Arguments &a)
{
    const QList<Expression> matches = allMatches(a).items();
    if (matches.isEmpty())
        failEvaluation(Tr::tr("The pattern “%1” matches nothing").arg(toText(a[0])));
    return matches.first();
}

Expression substring(const Arguments &a)
{
    const QList<uint> characters = toText(a[0]).toUcs4();
    const qsizetype start = toInteger(a[1]) + (toInteger(a[1]) < 0 ? characters.size() : 0);
    QString result;
    for (const uint character : characters.mid(std::max<qsizetype>(start, 0), toInteger(a[2])))
        result += QStringView(QChar::fromUcs4(character));
    return Text{result};
}

Expression title(const Arguments &a)
{
    QString text = toText(a[0]);
    for (bool starts = true; QChar & c : text) {
        c = starts ? c.toTitleCase() : c;
        starts = !c.isLetterOrNumber() && c != '_';
    }
    return Text{text};
}

Expression trim(const Arguments &a)
{
    const QString text = toText(a[0]);
    const QString cut = toText(a[1]);
    QStringView left = text;
    while (!left.isEmpty() && cut.contains(left.front()))
        left = left.mid(1);
    while (!left.isEmpty() && cut.contains(left.back()))
        left.chop(1);
    return Text{left.toString()};
}

Expression trimPrefix(const Arguments &a)
{
    const QString text = toText(a[0]);
    return Text{text.mid(text.startsWith(toText(a[1])) ? toText(a[1]).size() : 0)};
}

Expression trimSuffix(const Arguments &a)
{
    const QString text = toText(a[0]);
    return Text{text.chopped(text.endsWith(toText(a[1])) ? toText(a[1]).size() : 0)};
}

Expression chomp(const Arguments &a)
{
    QString text = toText(a[0]);
    while (text.endsWith('\n') || text.endsWith('\r'))
        text.chop(1);
    return Text{text};
}

/// Holes are taken to hold no line end.
Expression indent(const Arguments &a)
{
    const Expression margin = Text{'\n' + QString(std::clamp(toInteger(a[0]), 0, 999), ' ')};
    const auto indented = [&](const Expression &part) {
        return part.isConstant() ? replace({part, Text{"\n"}, margin}) : part;
    };
    return a[1].as<Template>() ? a[1].withChildren(indented) : indented(Text{toText(a[1])});
}

} // namespace

QList<Function> onText()
{
    using enum ValueType;
    using enum Function::Needs;
    constexpr int many = Function::many;
    using A = const Arguments &;
    using E = Expression;
    using T = form::Text;
    using B = form::Boolean;
    // clang-format off
    return {
        {"basename", 1, 1, {Text}, Text, [](A a) -> E { return T{toText(a[0]).section('/', -1, -1, QString::SectionSkipEmpty)}; }},
        {"chomp", 1, 1, {Text}, Text, chomp},
        {"dirname", 1, 1, {Text}, Text, [](A a) -> E { return T{QFileInfo(toText(a[0])).path()}; }},
        {"endswith", 2, 2, {Text}, Boolean, [](A a) -> E { return B{toText(a[0]).endsWith(toText(a[1]))}; }},
        {"format", 1, many, {Text, Unknown}, Text, format, {}, Shapes},
        {"formatlist", 1, many, {Text, Unknown}, List, formatList, {}, Objects},
        {"indent", 2, 2, {Number, Text}, Text, indent, {}, Objects},
        {"join", 2, many, {Text, List}, Text, join, {"list_join", joinArguments}, Shapes},
        {"lower", 1, 1, {Text}, Text, [](A a) -> E { return T{toText(a[0]).toLower()}; }},
        {"regex", 2, 2, {Text}, Unknown, firstMatch},
        {"regexall", 2, 2, {Text}, List, allMatches},
        {"replace", 3, 3, {Text}, Text, replace},
        {"split", 2, 2, {Text}, List, split, {"str_split", asList}},
        {"startswith", 2, 2, {Text}, Boolean, [](A a) -> E { return B{toText(a[0]).startsWith(toText(a[1]))}; }},
        {"strcontains", 2, 2, {Text}, Boolean, [](A a) -> E { return B{toText(a[0]).contains(toText(a[1]))}; }},
        {"strrev", 1, 1, {Text}, Text, reversedText},
        {"substr", 3, 3, {Text, Number}, Text, substring},
        {"title", 1, 1, {Text}, Text, title},
        {"tostring", 1, 1, {Unknown}, Text, [](A a) { return a[0].isNull() ? E() : T{toText(a[0])}; }},
        {"trim", 2, 2, {Text}, Text, trim},
        {"trimprefix", 2, 2, {Text}, Text, trimPrefix},
        {"trimspace", 1, 1, {Text}, Text, [](A a) -> E { return T{toText(a[0]).trimmed()}; }},
        {"trimsuffix", 2, 2, {Text}, Text, trimSuffix},
        {"upper", 1, 1, {Text}, Text, [](A a) -> E { return T{toText(a[0]).toUpper()}; }},
    };
    // clang-format on
}

} // namespace hearth::functions
