#include "exporters/kindreference.h"

#include "core/catalog/catalog.h"
#include "core/catalog/wellknown.h"

#include <QRegularExpression>

namespace hearth {
namespace {

QString code(const QString &text)
{
    return text.isEmpty() ? text : '`' + text + '`';
}

QString codes(const QStringList &words)
{
    return code(words.join("`, `"));
}

QString typeOf(const Property &property)
{
    static const QStringList words = {"text",   "script",   "text",  "path",     "whole number",
                                      "number", "boolean",  "range", "address",  "address or range",
                                      "MAC",    "domain",   "link",  "resource", "map",
                                      "record", "any value"};
    QStringList fields;
    for (const Property &field : property.fields)
        fields << field.key.toString();
    const QString item = !property.choices.isEmpty() ? codes(property.choices)
        : property.link    ? code(property.link.toString()) + (property.byName ? " or name" : "")
        : fields.isEmpty() ? words[int(property.type)]
                           : '{' + codes(fields) + '}';
    return (property.list ? "list of " : "") + item + (property.required ? "; required" : "");
}

QString since(Release release)
{
    return release == Release::Newton ? QString() : ", from " + titleOf(release);
}

QString placeOf(const Mapping &mapping)
{
    const QString effect = mapping.change == Effect::Update
        ? QString()
        : " (" + effectNames[int(mapping.change)] + ')';
    return code(mapping.path) + effect + since(mapping.since);
}

QString prose(QString text)
{
    static const QRegularExpression expression(R"((\$\{.*?\}|\.r:\*))");
    return text.replace(expression, R"(`\1`)");
}

QString row(const QStringList &cells)
{
    return "| " + cells.join(" | ") + " |\n";
}

QString section(const Kind &kind)
{
    QString text = "\n## " + kind.title + "\n\n" + prose(kind.help)
        + "\n\n- Kind: " + code(kind.id.toString())
        + (kind.derived       ? ", made by the export"
               : kind.owner() ? ", a part of " + code(kind.owner().toString())
                              : "")
        + (kind.lookup ? "; it may be one that exists" : "") + '\n';
    for (const Target target : allTargets) {
        if (const Kind::Spelling &spelling = kind.spelling[target]; !spelling.type.isEmpty())
            text += "- " + toString(target) + ": " + code(spelling.type) + since(spelling.since)
                + '\n';
    }
    if (!kind.derived && !kind.attributeNames().isEmpty())
        text += "- Attributes: " + codes(kind.attributeNames()) + '\n';

    QString rows;
    for (const Property &property : kind.properties) {
        if (!property.common && !property.derived && !kind.derived)
            rows += row({code(property.key.toString()), typeOf(property), prose(property.help),
                         placeOf(property.mapping.hot), placeOf(property.mapping.hcl)});
    }
    return rows.isEmpty()
        ? text
        : text + "\n| Property | Takes | Meaning | HOT | HCL |\n|---|---|---|---|---|\n" + rows;
}

} // namespace

QString kindReference()
{
    QString text = "# Kinds\n\n`hearth kinds` writes this page from the catalog. Where a change to "
                   "a property replaces or\n"
                   "disrupts a deployed object, the tool's column says so.\n\n"
                   "## Every kind\n\nA kind has these wherever they make sense.\n\n| Property | "
                   "Takes | Meaning |\n|---|---|---|\n";
    for (const Property &property : catalog::kind(kinds::network).properties) {
        if (property.common && !property.derived)
            text += row({code(property.key.toString()), typeOf(property), prose(property.help)});
    }
    for (const Kind &kind : catalog::all())
        text += section(kind);
    return text;
}

} // namespace hearth
