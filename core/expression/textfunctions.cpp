#include "core/expression/functiontables.h"

#include "core/expression/hcltype.h"
#include "core/text/tr.h"

#include <QDir>
#include <QTextBoundaryFinder>

namespace hearth::functions {
namespace {

using namespace expr;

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

QStringList codePointsOf(const QString &text)
{
    QStringList characters;
    for (const char32_t character : text.toStdU32String())
        characters << QString::fromUcs4(&character, 1);
    return characters;
}

Expression split(const Arguments &a)
{
    const QString separator = toText(a[0]);
    QList<Expression> items;
    for (const QString &item :
         separator.isEmpty() ? codePointsOf(toText(a[1])) : toText(a[1]).split(separator))
        items.append(Text{item});
    return listOfText(items);
}

Expression reversedText(const Arguments &a)
{
    QStringList characters = graphemesOf(toText(a[0]));
    std::ranges::reverse(characters);
    return Text{characters.join("")};
}

Expression substring(const Arguments &a)
{
    const QStringList characters = graphemesOf(toText(a[0]));
    const int offset = toInteger(a[1]);
    const int length = toInteger(a[2]);
    // Counting from the end, HCL takes a length of 0 for all the rest.
    return Text{characters
                    .mid(offset < 0 ? std::max<qsizetype>(characters.size() + offset, 0) : offset,
                         length < 0 || (offset < 0 && length == 0) ? -1 : length)
                    .join("")};
}

/// Go maps one character to one, where Qt's texts make “SS” of “ß”.
Expression withEachCharacter(const Expression &value, const std::function<char32_t(char32_t)> &map)
{
    std::u32string text = toText(value).toStdU32String();
    for (char32_t &character : text)
        character = map(character);
    return Text{QString::fromStdU32String(text)};
}

Expression lower(const Arguments &a)
{
    return withEachCharacter(a[0], [](char32_t c) { return c == U'İ' ? U'i' : QChar::toLower(c); });
}

Expression upper(const Arguments &a)
{
    return withEachCharacter(a[0], [](char32_t c) { return QChar::toUpper(c); });
}

Expression title(const Arguments &a)
{
    return withEachCharacter(a[0], [starts = true](char32_t c) mutable {
        const bool separates
            = c < 0x80 ? !QChar::isLetterOrNumber(c) && c != '_' : QChar::isSpace(c);
        return std::exchange(starts, separates) ? QChar::toTitleCase(c) : c;
    });
}

Expression trim(const Arguments &a)
{
    QStringList characters = codePointsOf(toText(a[0]));
    const QString cut = toText(a[1]);
    while (!characters.isEmpty() && cut.contains(characters.first()))
        characters.removeFirst();
    while (!characters.isEmpty() && cut.contains(characters.last()))
        characters.removeLast();
    return Text{characters.join("")};
}

Expression baseName(const Arguments &a)
{
    const QString path = toText(a[0]);
    const QStringList steps = path.split('/', Qt::SkipEmptyParts);
    return Text{steps.isEmpty() ? (path.isEmpty() ? "." : "/") : steps.last()};
}

Expression folderName(const Arguments &a)
{
    const QString path = toText(a[0]);
    QString folder = QDir::cleanPath(path.left(path.lastIndexOf('/') + 1));
    while (folder == "/.." || folder.startsWith("/../"))
        folder = '/' + folder.mid(4);
    return Text{folder.isEmpty() ? "." : folder};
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

/// Assumes that unknown parts contain no line end.
Expression indent(const Arguments &a)
{
    const int width = toInteger(a[0]);
    if (width < 0)
        failEvaluation(Tr::tr("An indentation cannot be negative"));
    const auto indented = [&](const Expression &part) -> Expression {
        if (!part.isConstant())
            return part;
        checkLength((toText(part).count('\n') + 1) * width);
        return Text{toText(part).replace('\n', '\n' + QString(width, ' '))};
    };
    return a[1].as<Template>() ? a[1].withChildren(indented) : indented(Text{toText(a[1])});
}

} // namespace

void checkLength(qsizetype length)
{
    constexpr qsizetype longest = 4 << 20;
    if (length > longest)
        failEvaluation(Tr::tr("The text grows to over %1 characters").arg(longest));
}

QStringList graphemesOf(const QString &text)
{
    QTextBoundaryFinder finder(QTextBoundaryFinder::Grapheme, text);
    QStringList characters;
    for (qsizetype start = 0; finder.toNextBoundary() > 0; start = finder.position())
        characters << text.mid(start, finder.position() - start);
    return characters;
}

Expression textOrHole(const Expression &value)
{
    return value.isConstant() || value.as<List>() || value.as<Map>() ? Text{toText(value)} : value;
}

QList<Function> onText()
{
    using enum ValueType;
    using enum Function::Needs;
    constexpr int many = Function::many;
    using A = const Arguments &;
    using E = Expression;
    using T = expr::Text;
    using B = expr::Boolean;
    // clang-format off
    return {
        {"basename", 1, 1, {Text}, Text, baseName},
        {"chomp", 1, 1, {Text}, Text, chomp},
        {"dirname", 1, 1, {Text}, Text, folderName},
        {"endswith", 2, 2, {Text}, Boolean, [](A a) -> E { return B{toText(a[0]).right(toText(a[1]).size()) == toText(a[1])}; }},
        {"indent", 2, 2, {Number, Text}, Text, indent, {}, Objects},
        {"join", 2, many, {Text, List}, Text, join, {"list_join", joinArguments}, Shapes},
        {"lower", 1, 1, {Text}, Text, lower},
        {"split", 2, 2, {Text}, List, split, {"str_split", asList}},
        {"startswith", 2, 2, {Text}, Boolean, [](A a) -> E { return B{toText(a[0]).left(toText(a[1]).size()) == toText(a[1])}; }},
        {"strcontains", 2, 2, {Text}, Boolean, [](A a) -> E { return B{toText(a[0]).contains(toText(a[1]))}; }},
        {"strrev", 1, 1, {Text}, Text, reversedText},
        {"substr", 3, 3, {Text, Number}, Text, substring},
        {"title", 1, 1, {Text}, Text, title},
        {"tostring", 1, 1, {Unknown}, Text, [](A a) { return converted(a[0], {HclType::Kind::String}); }},
        {"trim", 2, 2, {Text}, Text, trim},
        {"trimprefix", 2, 2, {Text}, Text, trimPrefix},
        {"trimspace", 1, 1, {Text}, Text, [](A a) -> E { return T{toText(a[0]).trimmed()}; }},
        {"trimsuffix", 2, 2, {Text}, Text, trimSuffix},
        {"upper", 1, 1, {Text}, Text, upper},
    };
    // clang-format on
}

} // namespace hearth::functions
