#include "exporters/glossary.h"

#include "core/catalog/catalog.h"
#include "core/expression/functions.h"
#include "core/text/escape.h"
#include "core/text/textfile.h"
#include "core/text/tr.h"
#include "core/text/yamlreader.h"

#include <QRegularExpression>

namespace hearth {
namespace {

/// What stands around a line.
struct Surroundings {
    QString type = {}; ///< Of the resource whose properties hold it.
    QStringList path = {}; ///< The keys and blocks that lead to it there.
    bool inScript = false;
};

qsizetype indentOf(const QString &line)
{
    return std::ranges::find_if(line, [](QChar each) { return each != ' ' && each != '-'; })
        - line.begin();
}

Surroundings surroundingsOf(const QStringList &lines, Target target)
{
    static const QRegularExpression block(R"re(^(?:resource|data) "(\w+)")re");
    static const QRegularExpression key(R"re(^[ -]*(?:dynamic ")?([\w:]*\w))re");

    Surroundings found;
    qsizetype indent = indentOf(lines.last());
    bool inProperties = false;
    for (auto line = lines.rbegin() + 1; line != lines.rend() && indent > 0; ++line) {
        if (inProperties && indentOf(*line) == indent && line->trimmed().startsWith("type: ")) {
            found.type = line->trimmed().section(' ', 1).remove('"');
            break;
        }
        if (line->trimmed().isEmpty() || indentOf(*line) >= indent)
            continue;
        indent = indentOf(*line);
        const QString word = key.match(*line).captured(1);
        found.inScript |= opensTextBlock(*line);
        inProperties = target == Target::Hot && word == "properties";
        if (indent == 0)
            found.type = block.match(*line).captured(1);
        else if (!inProperties && word != "content")
            found.path.prepend(word);
    }
    return found;
}

QString inOther(Target target, const QString &spelling)
{
    const QString other = toString(otherThan(target));
    return spelling.isEmpty() ? Tr::tr("%1 has no equivalent.").arg(other)
                              : Tr::tr("In %1: %2").arg(other, spelling);
}

QList<const Kind *> kindsSpelled(const QString &type, Target target)
{
    QList<const Kind *> found;
    for (const Kind &kind : catalog::all()) {
        if (!type.isEmpty() && kind.spelling[target].type == type)
            found.insert(kind.existing ? found.size()
                                       : std::ranges::count(found, false, &Kind::existing),
                         &kind);
    }
    return found;
}

QString plainPath(QString path)
{
    static const QRegularExpression index(R"(\[.?\])");
    return path.remove(index);
}

std::optional<Definition> ofProperty(const Kind &kind, const QString &path, Target target)
{
    const auto fit = [&](const Property &property) {
        const QString own = plainPath(property.mapping[target].path);
        const bool beside = own.section('.', 0, -2) == path.section('.', 0, -2)
            && property.mapping[target].with.find(path.section('.', -1));
        return own == path ? 2
                           : !own.isEmpty()
                && (beside || own.startsWith(path + '.') || path.startsWith(own + '.'));
    };
    const auto best = std::ranges::max_element(kind.properties, {}, [&](const Property &property) {
        return std::pair(fit(property), !property.help.isEmpty());
    });
    if (best == kind.properties.end() || fit(*best) == 0 || best->help.isEmpty())
        return {};
    return Definition{path, best->label + ". " + best->help,
                      inOther(target, plainPath(best->mapping[otherThan(target)].path))};
}

std::optional<Definition> ofWord(const QString &word, bool called, Target target)
{
    static const YamlNode glossary = *readYaml(*readTextFile(":/glossary.yaml"));
    const auto translated = [](const YamlNode &text) {
        return QCoreApplication::translate("Catalog", text.text.toUtf8());
    };
    const YamlNode &entry = glossary[called ? "functions" : toString(target).toLower()][word];
    if (entry.isNull())
        return {};
    const Function *function = called ? findFunction(word) : nullptr;
    const QString counterpart = entry.find("other") ? translated(entry["other"])
        : function                                  ? function->hot.name
                                                    : QString();
    return Definition{word, translated(entry["help"]), inOther(target, counterpart)};
}

} // namespace

std::optional<Definition> define(const QStringList &lines, qsizetype column, Target target)
{
    static const QRegularExpression words(R"(#.*|\w+(?::+\w+)*)");
    static const QRegularExpression opening(R"(^[ -]*(dynamic ")?$)");
    const QString &line = lines.last();
    QRegularExpressionMatch match;
    for (const QRegularExpressionMatch &each : words.globalMatch(line)) {
        if (each.capturedStart() <= column && column < each.capturedEnd())
            match = each;
    }
    const Surroundings around = surroundingsOf(lines, target);
    if (!match.hasMatch() || around.inScript)
        return {};

    const QString word = match.captured();
    if (const Kind *kind = kindsSpelled(word, target).value(0)) {
        return Definition{word, kind->title + ". " + kind->help,
                          inOther(target, kind->spelling[otherThan(target)].type)};
    }

    const QString before = line.first(match.capturedStart());
    const QString after = line.sliced(match.capturedEnd());
    const bool isKey = target == Target::Hot
        ? after.startsWith(':')
        : before.contains(opening) && !after.startsWith('(') && !after.startsWith('.');
    const bool isRoot = target == Target::Hcl
        ? (after.startsWith('.') && !before.endsWith('.')) || before == "resource \""
        : word.startsWith("OS::");
    const std::optional<Definition> general = isKey || isRoot || after.startsWith('(')
        ? ofWord(word, after.startsWith('('), target)
        : std::nullopt;
    // Heat's functions stand where keys do.
    if (!isKey
        || (general && !around.path.isEmpty() && target == Target::Hot && word.contains('_')))
        return general;

    for (const Kind *kind : kindsSpelled(around.type, target)) {
        if (const auto found
            = ofProperty(*kind, (around.path + QStringList{word}).join('.'), target))
            return found;
        // Heat lists a group's rules inside it.
        for (const Kind *part :
             around.path.isEmpty() ? QList<const Kind *>() : catalog::partsOf(kind->id)) {
            if (const auto found = ofProperty(*part, word, target))
                return found;
        }
    }
    return general;
}

} // namespace hearth
