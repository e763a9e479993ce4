#include "importers/hcl/hclsettings.h"

#include "core/text/tr.h"
#include "importers/secrets.h"

#include <QRegularExpression>
#include <QVersionNumber>

namespace hearth::hcl {

using namespace expr;

namespace {

/// Whether a constraint admits that version, or any later one.
bool admitsFrom(const Expression &constraint, const QVersionNumber &oldest)
{
    static const QRegularExpression term(R"((~>|<=|<|>=|>|!=|=)?\s*v?(\d[\d.]*))");
    for (const QRegularExpressionMatch &match :
         term.globalMatch(literalOf<QString>(constraint).value_or(""))) {
        const QString relation = match.captured(1);
        const QVersionNumber bound = QVersionNumber::fromString(match.captured(2));
        const QVersionNumber kept(
            bound.segments().mid(0, std::max<qsizetype>(bound.segmentCount() - 1, 1)));
        const bool tooLow = relation == "~>" ? kept < oldest && !kept.isPrefixOf(oldest)
            : relation == "<"                ? bound.normalized() <= oldest.normalized()
                                             : !relation.contains('>') && relation != "!="
                && bound.normalized() < oldest.normalized();
        if (tooLow)
            return false;
    }
    return true;
}

class SettingsUpdater
{
public:
    SettingsUpdater(Importer &importer, Place place)
        : m_importer(importer)
        , m_place(std::move(place))
    {
    }

    Expression settings(const Expression &record)
    {
        Map block{record.entries()};
        if (!admitsFrom(record.field("required_version"), {1, 6})) {
            lifted("required_version", record.field("required_version"), ">= 1.5");
            block.set("required_version", Text{">= 1.5"});
        }
        for (auto &[key, nested] : block.entries) {
            if (key == NativeKey::block("required_providers"))
                nested = nested.withChildren(
                    [this](const Expression &each) { return requirements(each); });
            else if (NativeKey(key).isBlock())
                nested = nested.withChildren(
                    [this](const Expression &each) { return withoutSecrets(each); });
        }
        return block;
    }

    Expression provider(const Expression &record)
    {
        Map block{record.entries()};
        if (record.field(native::labels) != List{{Text{"openstack"}}})
            return record;
        if (const Expression version = block.take("version"); !admitsFrom(version, {3}))
            lifted(Tr::tr("The provider's version"), version, "~> 3.0");
        block.take("use_octavia");
        return block;
    }

private:
    Expression requirements(const Expression &record)
    {
        Map all{record.entries()};
        const Expression own = record.field("openstack");
        if (own.isNull())
            return record;
        Map wanted = own.as<Map>() ? *own.as<Map>() : Map{{{"version", own}}};
        if (!admitsFrom(Expression(wanted).field("version"), {3})) {
            lifted(Tr::tr("The provider's version"), *wanted.find("version"), "~> 3.0");
            wanted.set("version", Text{"~> 3.0"});
        }
        // The provider has moved twice.
        if (!literalOf<QString>(own.field("source"))
                 .value_or("")
                 .contains("terraform-provider-openstack/"))
            wanted.set("source", Text{"terraform-provider-openstack/openstack"});
        all.set("openstack", wanted);
        return all;
    }

    /// A backend takes no variables.
    Expression withoutSecrets(const Expression &record)
    {
        Map block{record.entries()};
        for (const auto &[key, value] : record.entries()) {
            if (!seemsSecret(key, value))
                continue;
            block.take(key);
            m_importer.warn(
                "secret-left-out", m_place,
                Tr::tr("The backend's “%1” is a secret, so Hearth does not store it").arg(key),
                Tr::tr("Set it in an environment variable, or with -backend-config."));
        }
        return block;
    }

    void lifted(const QString &what, const Expression &old, const QString &now)
    {
        m_importer.warn("version-lifted", m_place,
                        Tr::tr("%1 is “%2”, but Hearth checks and exports for “%3”")
                            .arg(what, literalOf<QString>(old).value_or(""), now),
                        Tr::tr("To update your files, apply the fix in the Problems panel or run "
                               "export --upgrade. Then run “tofu init -upgrade”."));
    }

    Importer &m_importer;
    Place m_place;
};

} // namespace

void updateSettings(Importer &importer, Module &module, const Place &place)
{
    SettingsUpdater updater(importer, place);
    Map top{module.native.entries()};
    for (auto &[key, blocks] : top.entries) {
        blocks = blocks.withChildren([&, type = NativeKey(key).word()](const Expression &record) {
            return type == "terraform" ? updater.settings(record)
                : type == "provider"   ? updater.provider(record)
                                       : record;
        });
    }
    if (!top.entries.isEmpty())
        module.native = top;
}

} // namespace hearth::hcl
