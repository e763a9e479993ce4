#include "importers/hcl/hclsettingschecks.h"

#include "core/text/tr.h"

#include <QRegularExpression>

namespace hearth::hcl {
namespace {

bool isVersionConstraint(const Expression &value)
{
    static const QRegularExpression one(
        R"(\A\s*(!=|>=|<=|~>|[=<>])?\s*v?\d+(\.\d+)*([-+][\w.+-]+)?\s*\z)");
    const Result<QString> text = attempt([&] { return toText(value); });
    return text && std::ranges::all_of(text->split(','), [](const QString &part) {
               return part.contains(one);
           });
}

/// Empty if there is nothing wrong with it.
QString faultOfRequirement(const Assignment &provider)
{
    static const QRegularExpression name("\\A[a-z0-9]+(-[a-z0-9]+)*\\z");
    static const QStringList keys = {"source", "version", "configuration_aliases"};
    const Expression version
        = provider.value.as<expr::Map>() ? provider.value.field("version") : provider.value;
    if (!provider.name.contains(name))
        return Tr::tr("“%1” is not a valid provider name").arg(provider.name);
    for (const auto &[key, value] : provider.value.entries()) {
        if (!keys.contains(key) || (key == "source" && !value.as<expr::Text>()))
            return Tr::tr("The entry “%2” of the provider %1 is not valid").arg(provider.name, key);
    }
    return version.isNull() || isVersionConstraint(version)
        ? QString()
        : Tr::tr("The provider %1 has no valid version").arg(provider.name);
}

} // namespace

void checkSettingsBlock(Importer &importer, const Block &settings)
{
    static const QStringList arguments = {"experiments", "language", "required_version"};
    static const QStringList blocks
        = {"backend", "cloud", "encryption", "provider_meta", "required_providers"};
    const auto at
        = [&](const Assignment &each) { return Place{settings.file, each.line, each.range}; };
    for (const Assignment &each : settings.attributes) {
        if (!arguments.contains(each.name)
            && !(isJsonFile(settings.file) && blocks.contains(each.name))) {
            importer.fail(at(each),
                          Tr::tr("A terraform block cannot have the argument “%1”").arg(each.name),
                          blocks.contains(each.name) ? Tr::tr("Write “%1 { … }”.").arg(each.name)
                                                     : suggestion(each.name, arguments));
        } else if (each.name == "required_version" && !isVersionConstraint(each.value)) {
            importer.fail(at(each), Tr::tr("required_version is not a valid version constraint"),
                          Tr::tr("Write it like \">= 1.5\"."));
        }
    }
    for (const Block &block : settings.blocks) {
        if (!blocks.contains(block.type))
            importer.fail({settings.file, block.line, block.headerRange()},
                          Tr::tr("A terraform block cannot contain the block “%1”").arg(block.type),
                          suggestion(block.type, blocks));
        for (const Assignment &provider :
             block.type == "required_providers" ? block.attributes : QList<Assignment>()) {
            if (const QString fault = faultOfRequirement(provider); !fault.isEmpty())
                importer.fail(
                    at(provider), fault,
                    Tr::tr(
                        "Write it like NAME = { source = \"OWNER/NAME\", version = \"~> 3.0\" }."));
        }
    }
}

} // namespace hearth::hcl
