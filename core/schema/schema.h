#pragma once

#include "core/catalog/effect.h"
#include "core/catalog/target.h"
#include "core/expression/expression.h"

#include <optional>

/// What Heat and the providers say of their own types, from `resources/schemas.json`.
namespace hearth::schema {

/// An argument, an attribute, an item of one, or all the arguments of a type.
struct Field {
    enum class Type { Any, Text, Integer, Number, Boolean, List, Set, Map };
    enum class Format { Any, Address, Range, AddressOrRange };

    QString name = {};
    Type type = Type::Any;
    bool required = false;
    bool output = false; ///< Only the tool sets it.
    bool computed = false; ///< If it is left out, the tool reads it from the cloud.
    bool block = false; ///< HCL has a nested block for each item.
    bool secret = false;
    bool retired = false;
    bool converts = false; ///< Heat takes text for this list, and text or a list for this map.
    QString version = {}; ///< Set if only those versions of the tool have it.
    QString refers = {}; ///< The sort of object that Heat looks for, such as `neutron.port`.
    Effect change = Effect::Replace;
    Expression fallback = {};

    QStringList choices = {};
    QStringList laterChoices = {}; ///< Those that only later versions take.
    bool anyCase = false;
    std::optional<std::pair<int, int>> orNumber = {}; ///< What it takes besides the choices.
    /// Bounds on a number, or on the length of anything else.
    std::optional<double> least = {};
    std::optional<double> most = {};
    QString pattern = {};
    Format format = Format::Any;

    // The names of fields beside it.
    QStringList conflicts = {};
    QStringList needs = {};
    QStringList anyOf = {}; ///< It is required unless one of these is given.

    bool listsFields = false; ///< A map takes no keys but those of `fields`.
    std::vector<Field> fields = {};
    std::shared_ptr<const Field> item = {}; ///< Of a list, a set or a map, if that is known.

    bool isList() const { return type == Type::List || type == Type::Set; }
    const Field *field(const QString &key) const;
    /// Without what is retired, and what only other versions have.
    QList<const Field *> currentFields() const;
};

struct ResourceType {
    Field arguments; ///< Its name is the type's. That of a data source starts with “data.”.
    Field attributes;
    bool predicts = false; ///< Whether the arguments' `change` tells what an update does.
};

Target formatOf(const QString &type);
/// Null for a type whose schema is not known.
const ResourceType *find(const QString &type);
/// The arguments of a type whose updates can be predicted; otherwise null.
const Field *predictedArguments(const QString &type);
/// The types of resource and of data source that a tool has in any version, sorted.
QStringList typeNames(Target format);
/// What a block of HCL or an entry of HOT takes, such as `block.variable` or `entry.resource`.
const Field &ofLanguage(const QString &name);

} // namespace hearth::schema
