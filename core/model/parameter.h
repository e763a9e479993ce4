#pragma once

#include "core/expression/valuetype.h"
#include "core/expression/yamlform.h"
#include "core/model/provenance.h"

#include <optional>

namespace hearth {

/// The variables that an export in HCL has besides the design's parameters.
inline const QString deploymentVariable = "deployment_name";
inline const QString afterVariable = "created_after";
/// Whether HCL, or an export in it, uses that name itself, so that no parameter can have it.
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

/// What a text must be. Each is a custom constraint in HOT, and a validation in HCL.
enum class TextFormat { Any, Cidr, KeyPair };

/// The words for TextFormat's values in a design file, in order.
const QStringList &textFormatNames();
/// The name of Heat's custom constraint.
QString heatConstraintFor(TextFormat format);
/// The condition of the validation in HCL. It cannot ask the cloud, so it checks only that the
/// value could be the name of a key pair.
Expression hclConditionFor(TextFormat format, const Expression &value);
/// The message of both. Importers recognise Hearth's own checks by it, so it is not translated.
QString explanationOf(TextFormat format);
bool hasFormat(TextFormat format, const QString &text);

/// What a parameter's value must satisfy.
struct Constraints {
    QList<Expression> choices = {}; ///< For a list, what its items may be.
    /// Bounds on a number, or on the length of anything else.
    std::optional<double> least = {};
    std::optional<double> most = {};
    QString pattern = {}; ///< A regular expression for the whole text.
    QString message = {}; ///< Replaces the usual explanation of the three above.
    /// Texts that the value must not contain, since Heat would substitute them and HCL would not.
    /// A conversion sets these.
    QStringList placeholders = {};
    TextFormat format = TextFormat::Any;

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
    /// The settings of an imported parameter that have no field here. The key `(name)` holds its
    /// original name, if that is not valid in Hearth.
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
    enum class Sort { Choices, Bounds, Pattern, Placeholders, Format };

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
