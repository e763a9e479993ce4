#include "importers/importer.h"

#include "core/catalog/catalog.h"
#include "core/model/modules.h"
#include "core/model/privatevalues.h"
#include "core/model/topology.h"
#include "core/model/typedvalues.h"
#include "core/recognition/recognition.h"
#include "core/recognition/spelling.h"
#include "core/text/paths.h"
#include "core/text/textchecks.h"
#include "core/text/textfile.h"
#include "core/text/tr.h"
#include "importers/secrets.h"

#include "core/expression/printer.h"
#include "importers/repository.h"
#include <QRegularExpression>
#include <QScopedValueRollback>

namespace hearth {

using namespace expr;

namespace {

/// In a design's file, `port.http` must not be taken for a loop's variable `port`.
Expression withHarmlessVariables(const Expression &node)
{
    const auto *found = node.as<For>();
    if (!found)
        return node;
    For loop = *found;
    for (QString *variable : {&loop.key, &loop.value}) {
        const auto isHidden = [&](const Expression &part) {
            return part.target() || part.as<Member>() || part.as<DeploymentName>();
        };
        const bool hides = catalog::find(KindId(*variable))
            || QStringList{"var", "repeat", "deployment"}.contains(*variable);
        if (!hides || !Expression(List{{loop.body, loop.filter, loop.entryKey}}).any(isHidden))
            continue;
        for (Expression *part : {&loop.body, &loop.filter, &loop.entryKey})
            *part = substituted(*part, *variable, Name{*variable + "_item"});
        *variable += "_item";
    }
    return loop;
}

bool mayBeAPrivateKey(const QString &path)
{
    static const QRegularExpression hint(
        R"((\A|/)\.?ssh/|id_(rsa|dsa|ecdsa|ed25519)|\.(pem|ppk|p12|pfx)\z|priv|key[^/]*\z)",
        QRegularExpression::CaseInsensitiveOption);
    return path.contains(hint) && !path.endsWith(".pub");
}

QString keepKeyOut()
{
    return Tr::tr("Keep private keys outside the project. If the cloud needs this one, pass it as "
                  "a secret parameter.");
}

} // namespace

QString Importer::relative(const QString &path) const
{
    return pathFrom(folder(), path);
}

void Importer::report(Diagnostic diagnostic, const Place &place)
{
    constexpr qsizetype longestReport = 2000;
    if (diagnostic.file.isEmpty())
        diagnostic.file = place.file;
    const bool isAtPlace = diagnostic.line == 0 && diagnostic.file == place.file;
    if (isAtPlace)
        diagnostic.line = place.line;
    if ((m_report.size() < longestReport || count(m_report, diagnostic.severity) == 0)
        && !m_report.contains(diagnostic)) {
        m_report.append(diagnostic);
        m_reportPlaces.append(isAtPlace ? place : Place());
    }
}

void Importer::warn(const QString &code, const Place &place, const QString &summary,
                    const QString &remedy, const ElementId &element)
{
    report({Severity::Warning, code, {element}, summary, remedy}, place);
}

void Importer::fail(const Place &place, const QString &summary, const QString &remedy)
{
    report({Severity::Error, "invalid-source", {}, summary, remedy}, place);
}

std::optional<QString> Importer::find(const QString &folder, const QString &named,
                                      const Place &place)
{
    // Heat keeps a stack's files under the names that its client gave them.
    if (!m_files.isOnDisk() && m_files.holds(named))
        return named;
    const QString path = pathIn(folder, named);
    if (named.contains("://") || named.startsWith('~') || QDir::isAbsolutePath(named)) {
        warn("file-not-read", place,
             Tr::tr("Hearth does not read %1, since it is a URL or an absolute path").arg(named),
             mayBeAPrivateKey(named) ? keepKeyOut()
                                     : Tr::tr("To include it, put it next to your files and refer "
                                              "to it by a relative path."));
    } else if (!m_files.holds(path)) {
        warn("missing-file", place, Tr::tr("The file “%1” is missing").arg(named),
             mayBeAPrivateKey(named) ? keepKeyOut() : Tr::tr("Put it in place, and import again."));
    } else {
        noteIfOutside(path, place);
        m_source.mentions.append({place, named, folder, path});
        return path;
    }
    return {};
}

void Importer::noteIfOutside(const QString &path, const Place &place)
{
    const std::optional<QString> way = wayOutOf(folder(), path);
    if (!m_files.isOnDisk() || !way || isInRepositoryOf(folder(), path))
        return;
    warn("outside-file", place,
         Tr::tr("Hearth reads %1, which is outside the folder that you opened").arg(*way),
         Tr::tr("Check that you want its content in the design and its exports."));
}

std::optional<QString> Importer::carry(Module &module, const QString &path, const QString &base,
                                       const Place &place)
{
    const Result<StoredText> text = m_files.peek(path);
    if (!text || holdsPrivateKey(text->text)) {
        warn("file-not-read", place,
             Tr::tr("Hearth does not copy %1 into the design: %2")
                 .arg(relative(path),
                      text ? Tr::tr("it holds a private key") : text.error().summary),
             text || mayBeAPrivateKey(path) ? keepKeyOut()
                                            : Tr::tr("Copy it into the exported folder yourself."));
        return {};
    }
    if (holdsPrivateValues(path) && path.contains(".tfvars")) {
        warn("file-not-read", place,
             Tr::tr("Hearth does not copy %1 into the design, since its values are kept out of git")
                 .arg(relative(path)),
             Tr::tr("Use the variables that it sets."));
        return {};
    }
    // These are the names of an export's own files.
    static const QRegularExpression taken(
        R"(\A(main\.yaml|README\.md|\.gitignore|terraform\.tfvars\.example|[^/]*\.tf(\.json)?|(environments|modules)/.*)\z)");
    QString name = pathFrom(base, path);
    if (!isExportablePath(name) || name.contains(taken)
        || (module.source == Target::Hot && name == privateValuesFile.hot) || name.contains(':'))
        name = "files/" + idFor(relative(path)).toString() + '/'
            + QFileInfo(path).fileName().replace(
                QRegularExpression(R"([^\w.-]|\A\.|\.(?=tfstate))"), "_");
    module.files.insert(name, text->text);
    m_files.noteUse(path, *text);
    return name;
}

const Module *Importer::module(const QString &path, const Place &use,
                               const std::function<Module(const ElementId &)> &read)
{
    constexpr qsizetype deepest = 12;
    const QString real = QFileInfo(path).canonicalFilePath();
    const ElementId id = idFor("module:" + relative(path));
    if (isReading(path) || (m_files.isOnDisk() && !real.isEmpty() && isReading(real))) {
        fail(use, Tr::tr("%1 is used inside itself").arg(relative(path)),
             Tr::tr("Remove this use of it."));
        return nullptr;
    }
    if (m_reading.size() / 2 + m_heights.value(id) >= deepest) {
        fail(use, Tr::tr("Modules nest over %1 levels deep").arg(deepest),
             Tr::tr("Flatten some of them."));
        return nullptr;
    }
    if (!m_modules.contains(id)) {
        const QScopedValueRollback reading(m_reading, m_reading + QStringList{path, real});
        Module module = read(id);
        module.name = freeName(m_modules, module.name);
        for (const Resource *inner : module.resourcesOf(kinds::module))
            m_heights[id] = std::max(m_heights.value(id), m_heights.value(inner->module) + 1);
        m_modules.put(module);
        m_source.modulePaths.insert(id, path);
    }
    return m_modules.find(id);
}

void Importer::use(Resource &resource, const Module &module) const
{
    resource.kind = kinds::module;
    resource.source->type.clear();
    resource.module = module.id;
    resource.signature = &signatureOf(module);
    for (const Parameter &parameter : module.parameters) {
        const QString name = parameter.nameFor(resource.source->format);
        if (!resource.native(name).isNull())
            resource.properties.insert(inputKey(module, parameter.id), resource.takeNative(name));
    }
}

void Importer::finish(Module &module)
{
    liftSecrets(*this, module, m_modules);
    module.transformValues(
        [](const Expression &value) { return value.rewritten(withHarmlessVariables); });
    if (module.id)
        m_asWritten.modules.put(module);
    else
        static_cast<Module &>(m_asWritten) = module;
    recognition::recognise(module, *module.source);
    placeParts(module);
}

/// A property stands where its argument stood, and a part where its holder does.
void Importer::placeParts(const Module &module)
{
    const Topology topology(module);
    for (const Resource &resource : module.resources) {
        for (const PropertyKey &key : resource.properties.keys()) {
            const Property &property = *resource.type().property(key);
            const QString path = resource.module
                ? key.toString().section('.', -1)
                : recognition::mappingOf(resource, property, *module.source).path;
            if (const Subject argument{resource.id,
                                       PropertyKey(recognition::nativeKeyOf(path, Target::Hot))};
                argument.property && m_places.contains(argument))
                place({resource.id, key}, m_places[argument]);
        }
    }
    for (const bool standIns : {false, true}) {
        for (const Resource &part : module.resources) {
            if (m_places.contains({part.id}) || part.isStandIn() != standIns)
                continue;
            const std::span links = topology.linksTo(part.id);
            const Link link = links.empty()
                ? Link{part.link(part.type().ends.value(0)), PropertyKey("rules"), {}}
                : links.front();
            const bool port = part.kind == kinds::port;
            place({part.id},
                  placeOf({port ? topology.ownerOf(part.id) : link.holder,
                           port ? keys::ports : link.key}));
        }
    }
}

void Importer::setDefault(Parameter &parameter, const Expression &value, const Place &place,
                          Target format)
{
    const Expression typed = conformed(parameter, value, format);
    if (!recognition::isBlank(value) && (parameter.secret || seemsSecret(parameter.name, value))) {
        warn("secret-left-out", place,
             Tr::tr("Parameter %1 is a secret, so Hearth does not store its value")
                 .arg(parameter.name),
             Tr::tr("Give the value when you deploy."), parameter.id);
        m_source.withheldValues.insert(parameter.id, typed);
        if (place.whole.contains(placeOf({parameter.id}).range)
            && place.file == placeOf({parameter.id}).file)
            m_source.secretsInText << parameter.id;
    } else if (parameter.secret) {
        parameter.native = Map{parameter.native.entries() << std::pair(QString("default"), typed)};
    } else if (!typed.isNull()) {
        Map others{parameter.native.entries()};
        others.take("default");
        parameter.native = others.entries.isEmpty() ? Expression() : others;
        parameter.defaultValue = typed;
        // A variable without a type takes any value.
        if (!parameter.takes(typed) && others.find("type"))
            parameter.type = ParameterType::Any;
    }
}

void Importer::setGivenValue(Parameter &parameter, const Expression &value, const Place &place,
                             Target format)
{
    const Expression typed = conformed(parameter, value, format);
    m_source.givenValues.insert(parameter.id, place);
    if (!holdsPrivateValues(place.file) || typed.isNull())
        return setDefault(parameter, value, place, format);
    parameter.setPrivateValue(typed);
    if (!parameter.takes(typed) && Map{parameter.native.entries()}.find("type"))
        parameter.type = ParameterType::Any;
}

void Importer::addEnvironment(const Module &root, const QString &path, const Map &values)
{
    Environment environment{idFor("environment:" + relative(path)),
                            freeName(m_environments, QFileInfo(path).baseName())};
    Map unread = values;
    for (Parameter parameter : root.parameters) {
        const Expression *value = values.find(parameter.nameFor(*root.source));
        parameter.defaultValue = {};
        if (value)
            setDefault(parameter, *value, {path, 1}, *root.source);
        if (root.parameters.at(parameter.id).takes(parameter.defaultValue)) {
            environment.values.insert(parameter.id, parameter.defaultValue);
            unread.take(parameter.nameFor(*root.source));
        }
    }
    if (!unread.entries.isEmpty())
        m_unreadValues.insert(environment.name, digestOf(printExpression(unread)));
    if (!environment.values.isEmpty() || values.entries.isEmpty())
        m_environments.put(environment);
    m_source.environmentPaths.insert(environment.id, path);
}

Import Importer::result(const Module &root, const QString &path) const
{
    Import result{{{root, m_modules, m_environments, {}}, {}}, m_report, true};
    result.files = m_files.pathsRead();
    result.unreadValues = m_unreadValues;
    result.asWritten = m_asWritten;
    for (const auto &[subject, place] : m_places.asKeyValueRange())
        result.bindings.set(subject, place);
    result.source = m_source;
    result.source.texts = m_files.used();
    result.source.modulePaths.insert({}, path);
    for (const auto &[file, text] : m_files.used().asKeyValueRange())
        result.bindings.setText(file, text.unified());
    for (qsizetype i = 0; i < m_report.size(); ++i) {
        if (!m_reportPlaces[i].range.isEmpty())
            result.report[i] = result.bindings.at(m_report[i], m_reportPlaces[i]);
    }
    return result;
}

Resource nativeResource(const Module &module, const QString &address, const Provenance &source)
{
    return {.id = idFor(module.id.toString() + '/' + address),
            .kind = kinds::native,
            .name = toValidName(source.name),
            .source = source};
}

QString notesBetween(const QMap<int, QString> &comments, int lineBefore, int firstLine,
                     int lastLine)
{
    static const QRegularExpression margin(R"(^[ \t]*(\*+|#+)? ?|[ \t#]+$)",
                                           QRegularExpression::MultilineOption);
    while (firstLine - 1 > lineBefore && comments.contains(firstLine - 1))
        --firstLine;
    QStringList lines;
    for (auto comment = comments.lowerBound(firstLine);
         comment != comments.end() && comment.key() <= lastLine; ++comment)
        lines << QString(*comment).remove(margin).trimmed();
    return lines.join('\n').trimmed();
}

} // namespace hearth
