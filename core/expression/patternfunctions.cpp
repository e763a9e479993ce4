#include "core/expression/functiontables.h"

#include "core/expression/hcltype.h"
#include "core/text/tr.h"

#include <QRegularExpression>

#include <re2/re2.h>

namespace hearth::functions {
namespace {

using namespace expr;

struct PatternMatch {
    qsizetype start; ///< In bytes.
    qsizetype end;
    QList<Expression> groups; ///< The whole match comes first. One that took no part is null.
};

/// A regular expression with Go's syntax and meaning.
class Pattern
{
public:
    explicit Pattern(const QString &text)
        : m_expression(QString(text).replace(namedGroup(), "(?P<").toStdString(), RE2::Quiet)
    {
        if (!m_expression.ok())
            failEvaluation(Tr::tr("The pattern “%1” is not a valid regular expression").arg(text));
    }

    /// An empty match right after another does not count.
    QList<PatternMatch> matchesIn(const QByteArray &text) const
    {
        QList<PatternMatch> matches;
        const re2::StringPiece whole(text.constData(), size_t(text.size()));
        std::vector<re2::StringPiece> groups(size_t(m_expression.NumberOfCapturingGroups()) + 1);
        for (qsizetype from = 0; from <= text.size()
             && m_expression.Match(whole, size_t(from), whole.size(), RE2::UNANCHORED,
                                   groups.data(), int(groups.size()));) {
            const qsizetype start = groups[0].data() - whole.data();
            PatternMatch match{start, start + qsizetype(groups[0].size()), {}};
            for (const re2::StringPiece &group : groups)
                match.groups << (group.data() ? Text{QString::fromUtf8(group.data(),
                                                                       qsizetype(group.size()))}
                                              : Expression());
            if (matches.isEmpty() || match.end > matches.last().end)
                matches << match;
            from = match.end > from ? match.end : from + 1;
            while (from < text.size() && (text[from] & 0xC0) == 0x80)
                ++from;
        }
        return matches;
    }

    /// What `regex` gives: text, a tuple of the groups, or an object of the named ones.
    Expression resultOf(const QList<Expression> &groups) const
    {
        const std::map<int, std::string> &names = m_expression.CapturingGroupNames();
        if (names.empty())
            return groups.size() == 1 ? groups.first() : List{groups.mid(1)};
        if (qsizetype(names.size()) + 1 != groups.size())
            failEvaluation(Tr::tr("The pattern mixes named and unnamed groups"));
        Map named;
        for (const auto &[number, name] : names)
            named.set(QString::fromStdString(name), groups[number]);
        return named;
    }

    HclType resultType() const
    {
        return HclType::of(
            resultOf(QList<Expression>(m_expression.NumberOfCapturingGroups() + 1, Text{})));
    }

    /// With its `$1` and `${name}` filled in.
    QString expanded(const QString &replacement, const PatternMatch &match) const
    {
        static const QRegularExpression mention(R"(\$(?:\$|\{([\pL\p{Nd}_]+)\}|([\pL\p{Nd}_]+)))");
        const std::map<std::string, int> &named = m_expression.NamedCapturingGroups();
        QString result;
        qsizetype done = 0;
        for (const QRegularExpressionMatch &each : mention.globalMatch(replacement)) {
            const QString name = each.captured(1) + each.captured(2);
            const auto found = named.find(name.toStdString());
            const int number = QString::number(name.toInt()) == name ? name.toInt()
                : found == named.end()                               ? -1
                                                                     : found->second;
            const Expression group = name.isEmpty() ? Text{"$"} : match.groups.value(number);
            result += replacement.mid(done, each.capturedStart() - done)
                + (group.isNull() ? QString() : toText(group));
            done = each.capturedEnd();
            checkLength(result.size());
        }
        return result + replacement.mid(done);
    }

private:
    /// Go takes this spelling too.
    static const QRegularExpression &namedGroup()
    {
        static const QRegularExpression start(R"((?<!\\)\(\?<(?=\w))");
        return start;
    }

    RE2 m_expression;
};

Expression replace(const Arguments &a)
{
    QString text = toText(a[0]);
    const QString old = toText(a[1]);
    const QString fresh = toText(a[2]);
    const bool isPattern = old.size() > 1 && old.startsWith('/') && old.endsWith('/');
    if (!isPattern && !old.isEmpty()) {
        checkLength(text.count(old) * fresh.size());
        return Text{text.split(old).join(fresh)};
    }
    const Pattern pattern(old.mid(1, old.size() - 2));
    const QByteArray bytes = text.toUtf8();
    QString result;
    qsizetype done = 0;
    for (const PatternMatch &match : pattern.matchesIn(bytes)) {
        result += bytes.mid(done, match.start - done)
            + (isPattern ? pattern.expanded(fresh, match) : fresh);
        done = match.end;
        checkLength(result.size());
    }
    return Text{result + bytes.mid(done)};
}

Expression allMatches(const Arguments &a)
{
    const Pattern pattern(toText(a[0]));
    List result;
    for (const PatternMatch &match : pattern.matchesIn(toText(a[1]).toUtf8()))
        result.items << pattern.resultOf(match.groups);
    return asCollection(result, HclType::Kind::List, pattern.resultType());
}

Expression firstMatch(const Arguments &a)
{
    const QList<Expression> matches = allMatches(a).items();
    if (matches.isEmpty())
        failEvaluation(Tr::tr("The pattern “%1” matches nothing").arg(toText(a[0])));
    return matches.first();
}

} // namespace

QList<Function> onPatterns()
{
    using enum ValueType;
    return {
        {"regex", 2, 2, {Text}, Unknown, firstMatch},
        {"regexall", 2, 2, {Text}, List, allMatches},
        {"replace", 3, 3, {Text}, Text, replace},
    };
}

} // namespace hearth::functions
