#include "core/edits/completion.h"

#include "core/expression/functions.h"
#include "core/model/addresses.h"

#include <QRegularExpression>

namespace hearth {

static QStringList wordsFor(const Module &module, const QString &word)
{
    QStringList all;
    for (const Parameter &parameter : module.parameters)
        all << addressOf(module, parameter.id);
    all << "deployment.name" << "repeat.index" << "repeat.key" << "repeat.value";
    for (const Resource &resource : module.resources) {
        const QString address = addressOf(module, resource.id);
        if (!resource.module)
            all << address;
        for (const QString &attribute : resource.type().attributeNames())
            all << address + '.' + attribute;
    }
    for (const QString &function : functionNames())
        all << function + '(';

    // People remember a name sooner than its kind, so any part of an address may be typed.
    QStringList words = all.filter(word);
    words.removeIf([&](const QString &each) { return !('.' + each).contains('.' + word); });
    std::ranges::stable_sort(words, {}, [&](const QString &each) {
        return std::pair(each.endsWith('('), !each.startsWith(word));
    });
    return words;
}

static Completions completionsAfterSign(const Module &module, const QString &typed)
{
    static const QRegularExpression sign(R"((?<!\$)\$([A-Za-z_][\w.-]*)?\z)");
    const QRegularExpressionMatch match = sign.match(typed);
    if (!match.hasMatch())
        return {};
    Completions result{match.capturedStart(), wordsFor(module, match.captured(1))};
    result.words.removeIf([](const QString &word) { return word.endsWith('('); });
    for (QString &word : result.words)
        word = "${" + word + '}';
    return result;
}

Completions completionsFor(const Module &module, const QString &typed)
{
    // An open hole, with its strings closed, that ends in a word.
    static const QRegularExpression open(
        R"re((?<!\$)\$\{(?:[^}"]|"[^"]*")*?([A-Za-z_][\w.-]*|(?<![\w.")\]-]))\z)re");
    const QRegularExpressionMatch match = open.match(typed);
    if (!match.hasMatch())
        return completionsAfterSign(module, typed);

    Completions result{match.capturedStart(1), wordsFor(module, match.captured(1))};
    result.words.removeAll(match.captured(1));
    return result;
}

} // namespace hearth
