#include "deploy/cloud/cloudfiles.h"

#include "core/text/textfile.h"
#include "core/text/tr.h"
#include "core/text/yamlreader.h"

#include "deploy/cloud/vendorprofiles.h"
#include <QDir>
#include <QRegularExpression>

namespace hearth::deploy {
namespace {

using Variables = QMap<QString, QString>;

[[noreturn]] void failIn(const QString &path, int line, const QString &summary,
                         const QString &remedy)
{
    const QString place = line > 0 ? path + ':' + QString::number(line) : path;
    throw Diagnostic{
        .code = "invalid-cloud-file", .summary = place + ": " + summary, .remedy = remedy};
}

QString textOf(const QString &path)
{
    const Result<QString> text = readTextFile(path);
    if (!text)
        failIn(path, text.error().line, text.error().summary, text.error().remedy);
    return *text;
}

QString locate(const QProcessEnvironment &environment, const QString &variable, const QString &stem)
{
    const QString home = environment.value("HOME") + "/.config";
    QStringList candidates = {environment.value(variable)};
    for (const QString &folder :
         {QDir::currentPath(), environment.value("XDG_CONFIG_HOME", home) + "/openstack",
          home + "/openstack", QString("/etc/xdg/openstack"), QString("/etc/openstack")}) {
        for (const char *suffix : {".yaml", ".yml", ".json"})
            candidates << folder + '/' + stem + suffix;
    }
    candidates.removeIf([](const QString &path) { return !QFileInfo(path).isFile(); });
    return candidates.value(0);
}

QMap<QString, CloudEntry> readEntries(const QString &path, const QString &section)
{
    if (path.isEmpty())
        return {};
    const Result<YamlNode> root = readYaml(textOf(path));
    // The parser's own message may quote a piece of a password.
    if (!root || !(root->isMap() || root->isNull())
        || !((*root)[section].isMap() || (*root)[section].isNull())) {
        failIn(
            path, root ? std::max((*root)[section].line, 1) : root.error().line,
            Tr::tr("this is not a valid clouds.yaml"),
            Tr::tr("Check the indentation, look for repeated keys, and put passwords in quotes."));
    }

    QMap<QString, CloudEntry> entries;
    for (const YamlNode &entry : (*root)[section].children)
        entries.insert(entry.key, CloudEntry::read(entry));
    return entries;
}

CloudSettings settingsIn(const Variables &variables)
{
    CloudSettings settings;
    for (const auto &[name, value] : variables.asKeyValueRange()) {
        if (name.startsWith("OS_"))
            settings.insert(name.mid(3).toLower(), value);
    }
    // OS_CLOUD and OS_PROFILE mean other things than these keys do in an entry.
    settings.remove("cloud");
    settings.remove("profile");
    return settings;
}

/// The value of a shell word; empty if it needs a command, or a variable that is not known.
QString expandWord(const QString &word, const Variables &variables)
{
    static const QRegularExpression token(
        R"(\\.|\$\{(\w+)(?::?-([^}]*))?\}|\$(\w+)|\$[({@*#?$!]|.)");

    QString value;
    QChar quote;
    for (qsizetype position = 0; position < word.size();) {
        const QRegularExpressionMatch match = token.match(word, position);
        const QString piece = quote == '\'' ? word.mid(position, 1) : match.captured();
        position += std::max<qsizetype>(piece.size(), 1);
        if (piece == quote) {
            quote = {};
        } else if (quote == '\'') {
            value += piece;
        } else if (quote.isNull() && (piece == "'" || piece == "\"")) {
            quote = piece[0];
        } else if (quote.isNull() && (piece == ";" || piece.trimmed().isEmpty())) {
            break;
        } else if (piece.size() == 2 && piece[0] == '\\') {
            value += quote.isNull() || QStringView(u"$`\"\\").contains(piece[1]) ? piece.mid(1)
                                                                                 : piece;
        } else if (quote.isNull() && piece == "$" && word.mid(position, 1) == "'") {
            return {};
        } else if (piece == "`" || (piece.size() > 1 && piece[0] == '$')) {
            QString found = variables.value(match.captured(1) + match.captured(3));
            if (found.isEmpty())
                found = expandWord('"' + match.captured(2) + '"', variables);
            if (found.isEmpty())
                return {};
            value += found;
        } else {
            value += piece;
        }
    }
    return quote.isNull() ? value : QString();
}

} // namespace

Result<QList<CloudEntry>> findClouds(const QProcessEnvironment &environment)
{
    return attempt([&] {
        auto entries
            = readEntries(locate(environment, "OS_CLIENT_CONFIG_FILE", "clouds"), "clouds");
        const auto secure
            = readEntries(locate(environment, "OS_CLIENT_SECURE_FILE", "secure"), "clouds");
        auto profiles = bundledProfiles();
        profiles.insert(readEntries(locate(environment, {}, "clouds-public"), "public-clouds"));
        for (const CloudEntry &entry : secure)
            entries[entry.name] = entry.over(entries[entry.name]);
        Variables variables;
        for (const QString &name : environment.keys())
            variables.insert(name, environment.value(name));

        QList<CloudEntry> clouds;
        for (CloudEntry entry : std::as_const(entries)) {
            entry.variables = settingsIn(variables);
            const auto profile = profiles.constFind(entry.profile());
            clouds.append(profile == profiles.cend() ? entry : entry.withProfile(*profile));
        }
        if (!variables.value("OS_AUTH_URL").isEmpty())
            clouds.append({"envvars", settingsIn(variables)});
        return clouds;
    });
}

Result<CloudEntry> readOpenrc(const QString &path)
{
    static const QRegularExpression assignment(R"(^\s*(?:export\s+)?(\w+)=(.*)$)");
    static const QRegularExpression removal(R"(^\s*unset\s+([\w ]+))");
    static const QRegularExpression prompt(R"(^\s*read\s.*?(\w+)\s*$)");
    static const QRegularExpression ifEmpty(R"(^\s*if\s+\[+\s+-z\s)");
    static const QRegularExpression endOfIf(R"((^|;)\s*fi\b)");

    return attempt([&] {
        Variables variables = {{"HOME", QDir::homePath()}};
        bool onlyIfEmpty = false;
        for (const QString &line : textOf(path).split('\n')) {
            onlyIfEmpty = (onlyIfEmpty || line.contains(ifEmpty)) && !line.contains(endOfIf);
            if (const QRegularExpressionMatch match = assignment.match(line); match.hasMatch()) {
                if (!onlyIfEmpty || variables.value(match.captured(1)).isEmpty())
                    variables[match.captured(1)] = expandWord(match.captured(2), variables);
            }
            if (onlyIfEmpty)
                continue;
            variables.remove(prompt.match(line).captured(1));
            for (const QString &name : removal.match(line).captured(1).split(' '))
                variables.remove(name);
        }
        if (variables.value("OS_AUTH_URL").isEmpty())
            failIn(path, 0, Tr::tr("it does not set OS_AUTH_URL"),
                   Tr::tr("Choose the openrc file that your cloud's dashboard offers."));
        return CloudEntry{QFileInfo(path).fileName(), settingsIn(variables)};
    });
}

} // namespace hearth::deploy
