#include "core/model/privatevalues.h"

#include "core/expression/yamlform.h"
#include "core/text/filewriting.h"
#include "core/text/paths.h"
#include "core/text/textchecks.h"
#include "core/text/textfile.h"
#include "core/text/yamlfields.h"
#include "core/text/yamlreader.h"
#include "core/text/yamlwriter.h"

#include <QDir>

namespace hearth {
namespace {

const QString stampKey = "(as imported)";

QFileInfo valuesFileOf(const QString &designPath)
{
    const QFileInfo design(designPath);
    return QFileInfo(design.dir().filePath(".hearth-values/" + design.fileName() + ".yaml"));
}

} // namespace

QString privateValuesPathOf(const QString &designPath)
{
    return valuesFileOf(designPath).filePath();
}

bool holdsPrivateValues(const QString &path)
{
    static const QRegularExpression name(
        R"((\A|/)(values\.yaml|(terraform|[^/]*\.auto)\.tfvars(\.json)?)\z)");
    return path.contains(name);
}

Design withoutPrivateValues(Design design)
{
    design.parameters.editEach([](Parameter &parameter) {
        if (parameter.privateValue)
            parameter.defaultValue = parameter.privateValue->secret = {};
    });
    return design;
}

static YamlNode yamlOfPrivateValues(const Design &design)
{
    YamlNode values = YamlNode::map();
    for (const Parameter &parameter : design.parameters) {
        if (const Expression value = parameter.valueToKeepPrivate(); !value.isNull())
            values.add(parameter.id.toString(), toYaml(value, parameter.scalars())).comment
                = parameter.name;
    }
    return values;
}

QString digestOfPrivateValues(const Design &design)
{
    const YamlNode values = yamlOfPrivateValues(design);
    return values.children.empty() ? QString() : digestOf(writeYaml(values).text());
}

Result<> savePrivateValues(const QString &designPath, const Design &design)
{
    YamlNode values = yamlOfPrivateValues(design);
    const QFileInfo file = valuesFileOf(designPath);
    if (values.children.empty()) {
        QFile::remove(file.filePath());
        return {};
    }
    values.addText(stampKey, design.importStamp.valuesDigest);
    makePrivateFolder(file.path());
    const Result<> ignored = writeTextFile(file.dir().filePath(".gitignore"), "*\n");
    return ignored ? writeTextFile(file.filePath(), writeYaml(values).text()) : ignored;
}

Result<Design> withSavedPrivateValues(Design design, const QString &designPath)
{
    const QFileInfo file = valuesFileOf(designPath);
    if (!file.exists() || wayOutOf(QFileInfo(designPath).path(), file.filePath()))
        return design;
    const Result<Design> filled = attempt([&] {
        const YamlNode values = readYaml(readTextFile(file.filePath()).orThrow()).orThrow();
        design.importStamp.valuesDigest = values[stampKey].text;
        for (const YamlNode &entry : yaml::entries(values)) {
            const Parameter *parameter = design.parameters.find(ElementId(entry.key));
            if (parameter && parameter->privateValue)
                design.parameters.edit(parameter->id)
                    .setPrivateValue(fromYaml(entry, parameter->scalars()).orThrow());
        }
        return design;
    });
    if (filled)
        return filled;
    Diagnostic error = filled.error();
    error.file = file.filePath();
    return error;
}

} // namespace hearth
