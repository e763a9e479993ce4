#pragma once

#include "core/model/design.h"
#include "core/recognition/access.h"
#include "core/recognition/moduleedits.h"
#include "core/text/diagnostic.h"

#include <QSet>

namespace hearth::conversion {

class ModuleUses;

/// One module on its way to the other format, for one set of values.
struct ModuleConversion {
    Module module;
    Target from;
    /// The values of its parameters. A list or a map may hold references into the parameter itself,
    /// where only its shape is known.
    KnownValues known;
    QSet<ElementId> ids; ///< The parameters that are given an object's id, rather than its name.
    ModuleUses *uses = nullptr; ///< Converts the modules that it uses.
    Diagnostics diagnostics = {};
    QSet<ElementId> constants
        = {}; ///< The inputs of a module that its use gives no changeable value.
    QMap<ElementId, Subject> fixed = {}; ///< Each fixed parameter, with a value that holds it.
    bool keepsFormat
        = false; ///< It is only being worked out, and keeps what the other format lacks.

    std::optional<Module> recognised
        = {}; ///< A state in which there was nothing left to recognise.

    Target to() const { return otherThan(from); }

    /// Puts into the catalog's terms what the steps so far have made plain.
    void recognise();

    void warn(const Subject &subject, const QString &code, const QString &summary,
              const QString &remedy);
    /// Reports what the other format has no way to say, and gives the mark that stands for it.
    Expression refuse(const Subject &subject, const QString &what, const QString &remedy = {});
    /// Notes that the value now holds the present values of those parameters.
    void fix(const Subject &subject, const QList<ElementId> &parameters);

    /// Evaluates with those values, as far as the other format needs that.
    Expression simplified(const Expression &value, const KnownValues &values = {}) const;
    /// Evaluates with everything that is known, the arguments of resources included.
    Expression settled(const Expression &value) const;
    /// The parameters in the value that are known.
    QList<ElementId> knownIn(const Expression &value) const;
};

/// The value's lists and maps, with steps into `whole` in place of what is not a constant.
Expression shapeOf(const Expression &value, const Expression &whole);

/// The same meaning in HCL's terms, for a value of HOT whose named values are inlined.
Expression translatedFromHeat(ModuleConversion &job, const Expression &value,
                              const Subject &subject);
/// Puts the text of templates in place of the calls that fill them.
void fillTemplates(ModuleConversion &job);
/// Writes out each member of the repeats that Heat could not make, and says whether there were any.
/// `alsoThese` names further repeats to write out.
bool expandRepeats(ModuleConversion &job, const QSet<ElementId> &alsoThese = {});
/// Whether that native resource only computes a value, or only adds to another resource.
bool isHelper(const Resource &resource);
/// Takes the members that a ResourceGroup leaves out from its removal policies.
void readRemovals(Resource &resource);
/// An interface that names a port by its id is that port.
void plugNamedPorts(ModuleConversion &job);
/// Heat's list of networks can name a floating IP, and properties for the port that Heat makes.
void unfoldInterfaceExtras(ModuleConversion &job);
/// Whether a value that Heat would take as either a name or an id is an id, as far as is known.
bool isAnId(const ModuleConversion &job, const Expression &value);
/// A server's groups go to the ports that Nova makes as it boots, and to no other.
void handGroupsToOwnPorts(Module &module, const ElementId &server);

/// Whether Heat can compute the value, all the way down.
bool heatCanSay(const Module &module, const Expression &value, bool asCondition = false);
/// The parts of the value that Heat cannot compute.
QList<Expression> unsayableIn(const Module &module, const Expression &value,
                              bool asCondition = false);

} // namespace hearth::conversion
