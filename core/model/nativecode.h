#pragma once

#include "core/expression/expression.h"

#include <optional>

// What only one tool understands, and Hearth carries along as it was written.
namespace hearth {

/// A key of an element's `native` map, which holds what the catalog has no place for.
class NativeKey
{
public:
    /// One that stands beside the properties in the source, as `update_policy` does.
    static NativeKey beside(const QString &word) { return NativeKey('(' + word + ')'); }
    /// Nested blocks of HCL: a list of maps and, for dynamic blocks, of `for` expressions.
    static NativeKey block(const QString &type) { return NativeKey(type + " {}"); }

    /// As the map and a design file spell it: `x`, `(x)` or `x {}`.
    explicit NativeKey(QString spelled)
        : m_spelled(std::move(spelled))
    {
    }

    bool isBeside() const { return m_spelled.startsWith('(') && m_spelled.endsWith(')'); }
    bool isBlock() const { return m_spelled.endsWith(" {}"); }
    /// As the source has it.
    QString word() const
    {
        return isBeside() ? m_spelled.mid(1).chopped(1)
            : isBlock()   ? m_spelled.chopped(3)
                          : m_spelled;
    }

    operator const QString &() const { return m_spelled; }
    bool operator==(const QString &spelled) const { return m_spelled == spelled; }

private:
    QString m_spelled;
};

/// A function of Heat's that keeps Heat's meaning. A design spells it `heat::yaql(…)`.
struct HeatCall {
    QString function;
    Expression argument;

    static std::optional<HeatCall> of(const Expression &node);
    static bool is(const Expression &node, const QString &function);
    operator Expression() const;
};

/// Text that is written as code of HCL. A design spells it `hcl::code("path.module")`.
struct HclCode {
    QString text;

    static std::optional<HclCode> of(const Expression &node);
    operator Expression() const;
};

namespace native {

inline const NativeKey labels = NativeKey::beside("labels");
/// The extra settings of the ResourceGroup around a resource.
inline const NativeKey group = NativeKey::beside("group");
/// The extra settings of the entry in a server's `networks` that names a port.
inline const NativeKey interface = NativeKey::beside("interface");
/// Of a converted module: what was left out of it.
inline const NativeKey gaps = NativeKey::beside("gaps");
/// Of a converted resource: the region that its source named.
inline const NativeKey region = NativeKey::beside("region");
/// Of a server's inline port: marks that its source looks it up.
inline const NativeKey lookup = NativeKey::beside("lookup");
/// Of a server: marks that its source replaces it through a trigger; see portsTriggerOf().
inline const NativeKey portsTrigger = NativeKey::beside("ports_trigger");
inline const QString dataPrefix = "data.";

/// `hearth::gap("why")` stands where a conversion had to leave a value out.
inline const QString gap = "hearth::gap";
/// The type of a module whose source Hearth could not read, such as a remote one.
inline const QString remoteModule = "module";
/// The attribute that stands for the whole resource as its tool sees it, with all members and
/// attributes.
inline const QString whole = "whole";
/// Starts the path of a file that the module carries.
inline const QString here = "./";

Expression wholeOf(const ElementId &resource);
bool isWhole(const Expression &node);

} // namespace native

} // namespace hearth
