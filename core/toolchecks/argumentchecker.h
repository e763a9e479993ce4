#pragma once

#include "core/expression/hcltype.h"
#include "core/schema/schema.h"
#include "core/text/diagnostic.h"

namespace hearth::toolchecks {

/// Checks one element's arguments against a schema, as Heat or the provider does.
class ArgumentChecker
{
public:
    /// The type that a value will have; Any if that is not known.
    using TypeOf = std::function<HclType(const Expression &)>;

    ArgumentChecker(Target format, const ElementId &element, QString name, TypeOf typeOf,
                    Diagnostics &out);

    /// Null if there is no schema to check against. It reports a type that the tool cannot have.
    const schema::ResourceType *typeNamed(const QString &type);
    void checkAll(const schema::Field &schema, const expr::Map &arguments);
    /// For a part of the arguments, so that nothing is reported as missing.
    void checkSome(const schema::Field &schema, const expr::Map &arguments);
    /// For one value that stands by itself, such as a count.
    void checkOne(const schema::Field &field, const Expression &value);

private:
    using Steps = QStringList;

    void checkEntries(const schema::Field &record, const expr::Map &entries, const Steps &at);
    void checkPresence(const schema::Field &record, const expr::Map &entries, const Steps &at);
    void reportUnknown(const schema::Field &record, const Steps &at);
    void checkBlocks(const schema::Field &field, const Expression &blocks, const Steps &at);
    void checkValue(const schema::Field &field, const Expression &value, const Steps &at);
    void checkScalar(const schema::Field &field, const Expression &value, const Steps &at);
    void checkChoice(const schema::Field &field, const QString &text, const Steps &at);
    void checkBounds(const schema::Field &field, double size, const Steps &at);
    bool fits(const schema::Field &field, const Expression &value) const;
    bool isSurelySet(const Expression &value) const;
    void report(const QString &code, const Steps &at, const QString &summary,
                const QString &remedy);
    void warnOfVersion(const Steps &at, const QString &what, const QString &version);

    Target m_format;
    ElementId m_element;
    QString m_name;
    TypeOf m_typeOf;
    Diagnostics &m_out;
    bool m_isWhole = true;
};

/// "text", "a list"…, for use in a sentence.
QString describe(const HclType &type);

} // namespace hearth::toolchecks
