#pragma once

#include "core/expression/expression.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace hearth {

/// A type of HCL's values, or a constraint on them.
struct HclType {
    enum class Kind {
        Any, ///< Also the type of a bare null, and of a value that is not known yet.
        String,
        Number,
        Bool,
        List,
        Set,
        Map,
        Tuple,
        Object,
    };

    Kind kind = Kind::Any;
    std::vector<HclType> parts = {}; ///< The one type of a collection's items, or each item's.
    QStringList names = {}; ///< An object's, sorted.
    /// For an optional attribute, what it gets when it is null or missing.
    std::optional<Expression> fallback = {};

    static HclType of(const Expression &value);
    static HclType collection(Kind kind, HclType item) { return {kind, {std::move(item)}}; }
    /// From the code of a variable's `type`. What is malformed is Any.
    static HclType fromConstraint(const Expression &code);

    bool isCollection() const
    {
        return kind == Kind::List || kind == Kind::Set || kind == Kind::Map;
    }
    bool operator==(const HclType &other) const
    {
        return kind == other.kind && parts == other.parts && names == other.names;
    }
};

/// The type that HCL converts all of those to, if there is one.
std::optional<HclType> unified(const std::vector<HclType> &types);

/// Throws a Diagnostic if the value does not convert. What is not known yet stays as it is.
Expression converted(const Expression &value, const HclType &type);
/// A list, a set or a map whose items have been converted to one type.
Expression asCollection(const Expression &value, HclType::Kind collection,
                        const HclType &item = {});

/// A list, a map or null that is written out, with the type of a constant of the same shape.
/// Nothing for any other value.
std::optional<Expression> typedLike(const Expression &value, const Expression &model);

/// HCL's `==`, on constants.
bool areEqualInHcl(const Expression &a, const Expression &b);
bool isSet(const Expression &value);

} // namespace hearth
