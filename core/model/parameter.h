#pragma once

#include "core/expression/valuetype.h"
#include "core/expression/yamlform.h"
#include "core/model/provenance.h"

#include <optional>

namespace hearth {

/// The variables that an export in HCL has besides the design's parameters.
inline const QString deploymentVariable = "deployment_name";
inline const QString afterVariable = "created_after";
/// Whether no parameter can have that name in HCL.
bool isReservedInHcl(const QString &name);

/// Each converts to the ValueType of the same name. Lists and maps hold text; deeper values are
/// Any.
enum class ParameterType { Text, Number, Boolean, List, Map, Any };

/// The words for ParameterType's values in a design file, in order.
const QStringList &parameterTypeNames();
/// The same, as HCL spells them.
const QStringList &hclTypeNames();
/// Text, for a type that is not known.
ParameterType parameterTypeFor(ValueType type);

/// What a parameter's value must satisfy.
struct Constraints {
    QList<Expression> choices = {}; ///< For a list, what its items may be.
    /// Bounds on a number, or on the length of anything else.
    std::optional<double> least = {};
    std::optional<double> most = {};
    QString pattern = {}; ///< A regular expression for the whole text.
    QString message = {}; ///< Said in place of the usual explanation.
    /// Texts that no part of it may hold, since Heat would fill them in. A conversion sets these.
    QStringList placeholders = {};

    bool operator==(const Constraints &) const = default;
};

/// Marks a parameter whose value comes from a file that stays out of git, such as
/// `terraform.tfvars`. Checks take that value from `defaultValue`, and writers must not.
struct PrivateValue {
    Expression sharedDefault = {}; ///< The default that the source itself declares.
    Expression secret = {}; ///< The value of a secret parameter, which never has a default.

    bool operator==(const PrivateValue &) const = default;
};

/// A value that is given at deployment or, in a module, by whoever uses the module.
struct Parameter {
    ElementId id;
    QString name;
    ParameterType type = ParameterType::Text;
    QString description = {};
    Expression defaultValue = {}; ///< Null makes the parameter required.
    QString label = {};
    QString group = {};
    bool secret = false; ///< Its value is never saved or exported.
    Constraints constraints = {};
    /// What an imported source says besides, or instead; `(name)` if its name is not a valid one.
    Expression native = {};
    std::optional<PrivateValue> privateValue = {};

    /// What a file of private values holds for it; null if there is nothing.
    Expression valueToKeepPrivate() const;
    void setPrivateValue(const Expression &value);
    /// The default that an export declares. If a private value is missing there is none, so that
    /// the tool asks for the value and does not fall back to another.
    Expression exportedDefault() const;

    /// Its name in an export.
    QString nameFor(Target target) const;
    /// Whether its source gave it null for a default, which HCL takes as “left out”.
    bool defaultsToNull() const;

    ValueType valueType() const;
    Scalars scalars() const;
    /// Whether the value is a constant of this parameter's type.
    bool takes(const Expression &value) const;

    bool operator==(const Parameter &) const = default;
};

/// One of a parameter's constraints.
struct Requirement {
    enum class Sort { Choices, Bounds, Pattern, Placeholders };

    Sort sort;
    QString explanation; ///< A sentence.
};

/// Whether any text or key in the value holds that text.
bool holdsText(const Expression &value, const QString &text);

/// The constraints that are set and that mean something for the parameter's type.
QList<Requirement> requirementsOf(const Parameter &parameter);
/// The explanation of the first constraint that a value of the right type breaks; empty for none.
QString brokenConstraint(const Parameter &parameter, const Expression &value);

} // namespace hearth
