#pragma once

#include "core/model/scopes.h"
#include "core/recognition/importrules.h"

namespace hearth::recognition {

/// Moves a resource's arguments from its `native` map into catalog properties, wherever they can be
/// written back unchanged.
class PropertyMapper
{
public:
    using Places = QList<ImportRules::Alternative>;

    PropertyMapper(Module &module, Target format);

    /// Looks wherever the catalog and the rules of the format put a property.
    void mapArguments(Resource &resource);
    /// Looks in those places. `beside` is the resource whose repeat this one shares.
    void mapArguments(Resource &resource, const Places &places, const ElementId &beside);

    /// The resource of which the value is the name or id, if a link of `holder` can say that.
    const Resource *linkTarget(const Expression &value, const Property &link,
                               const ElementId &holder) const;
    /// Adds the stand-ins that links have needed to the module.
    void addStandIns();

private:
    struct Place {
        const Property &property;
        Provenance::Spelling spelling;
        ElementId holder;
    };

    bool take(Resource &resource, Place place);
    Expression accepted(const Expression &value, Place &place);
    Expression linked(const Expression &value, Place &place);
    Expression standIn(const Expression &handle, const Place &place);
    bool isSteady(const Expression &value) const;

    Module &m_module;
    const Module m_before;
    const Target m_format;
    const Scopes m_scopes;
    ElementList<Resource> m_standIns;
};

/// Whether a value that Heat would take as either a name or an id is an id, as far as it shows.
bool seemsAnId(const Module &module, const Expression &value);

} // namespace hearth::recognition
