#pragma once

#include "core/model/design.h"
#include "core/text/diagnostic.h"

#include <QSet>

namespace hearth::forms {

/// One module on its way to the other format, for one set of values.
struct Workpiece {
    using Edit = std::function<Expression(const Expression &, const Subject &)>;

    Module module;
    Target from;
    /// The values of its parameters. A list or a map may hold references into the parameter itself,
    /// where only its shape is known.
    KnownValues known;
    QSet<ElementId> ids; ///< The parameters that are given an object's id, rather than its name.
    /// The value of an output of a use, as far as the module's own values tell.
    std::function<Expression(const Resource &use, const QString &output)> outputOf = {};
    Diagnostics diagnostics = {};
    QSet<ElementId> constants
        = {}; ///< The inputs of a module that its use gives no changeable value.
    QMap<ElementId, Subject> fixed = {}; ///< Each such parameter, with a value that it is fixed in.
    bool staysHome = false; ///< It is only being worked out, and keeps what the other format lacks.

    std::optional<Module> recognised
        = {}; ///< A state in which there was nothing left to recognise.

    Target to() const { return otherThan(from); }

    /// Puts into the catalog's terms what the steps so far have made plain.
    void recognise();
    /// Edits each property, each native argument and each output.
    void edit(const Edit &edit);
    /// Removes resources, and the links to them. Other references become `substitute`.
    void remove(const QSet<ElementId> &resources, const Expression &substitute = {});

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

// The steps of a conversion, in their order.

/// Puts named values, files and the meanings of Heat's functions in the places that use them.
void spellOut(Workpiece &piece);
/// The same meaning in HCL's terms, for a value of HOT whose named values are spelled out.
Expression translatedFromHeat(Workpiece &piece, const Expression &value, const Subject &subject);
/// Puts the text of templates in place of the calls that fill them.
void fillTemplates(Workpiece &piece);
/// Writes out each member of the repeats that Heat could not make, and says whether there were any.
/// `alsoThese` names further repeats to write out.
bool expandRepeats(Workpiece &piece, const QSet<ElementId> &alsoThese = {});
/// Decides the conditions that Heat could not, and ends references to whole resources.
void decideConditions(Workpiece &piece);
/// Replaces the native resources that only compute a value, or only add to another resource.
void dissolveHelpers(Workpiece &piece);
/// Whether that native resource is one of those.
bool isHelper(const Resource &resource);
/// Takes the members that a ResourceGroup leaves out from its removal policies.
void readRemovals(Resource &resource);
/// Writes out the native arguments for which the catalog has a place, and puts them there.
void absorbKnownArguments(Workpiece &piece);
/// An interface that names a port by its id is that port.
void plugNamedPorts(Workpiece &piece);
/// Heat's list of networks can name a floating IP, and properties for the port that Heat makes.
void unfoldInterfaceExtras(Workpiece &piece);
void translateAttributes(Workpiece &piece);
/// Whether a value that Heat would take as either a name or an id is an id, as far as is known.
bool isAnId(const Workpiece &piece, const Expression &value);
/// A stand-in whose name or id has turned out to be a resource's is that resource.
void endStandIns(Workpiece &piece);
/// Heat looks a name up before it creates anything, so the name of a new object must be a link.
void linkNamesakes(Workpiece &piece);
/// Heat takes a name or an id wherever it takes either. HCL must know which it has.
void tellIdsFromNames(Workpiece &piece);
/// A server's groups go to the ports that Nova makes as it boots, and to no other.
void handGroupsToOwnPorts(Module &module, const ElementId &server);
void translateSecurityGroups(Workpiece &piece);
/// Makes explicit what the source's tool does by itself, and carries over or reports each native
/// argument.
void translateArguments(Workpiece &piece);
/// Replaces what Heat cannot compute by its result.
void fixValues(Workpiece &piece);

/// A parameter whose value is fixed somewhere must not seem to work: it is constrained to that
/// value, or else it goes.
void endFixedParameters(Workpiece &piece);

/// Whether Heat can compute the value, all the way down.
bool heatCanSay(const Module &module, const Expression &value, bool asCondition = false);
/// The parts of the value that Heat cannot compute.
QList<Expression> unsayableIn(const Module &module, const Expression &value,
                              bool asCondition = false);

} // namespace hearth::forms
