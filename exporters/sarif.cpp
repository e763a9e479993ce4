#include "exporters/sarif.h"

#include "core/analysis/codes.h"

#include <QDir>
#include <QJsonArray>
#include <QUrl>

namespace hearth {
namespace {

QJsonObject sarifText(const QString &text)
{
    return {{"text", text}};
}

/// CI runs in the repository's root, and wants paths from there.
QJsonObject sarifLocation(const Diagnostic &diagnostic)
{
    const QString absolute = QDir::current().absoluteFilePath(diagnostic.file);
    const QString relative = QDir::current().relativeFilePath(absolute);
    const QString uri = relative.startsWith("../")
        ? QUrl::fromLocalFile(QDir::cleanPath(absolute)).toEncoded()
        : QUrl::toPercentEncoding(relative, "/");
    QJsonObject place{{"artifactLocation", QJsonObject{{"uri", uri}}}};
    if (diagnostic.column > 0) {
        place.insert("region",
                     QJsonObject{{"startLine", diagnostic.line},
                                 {"startColumn", diagnostic.column},
                                 {"endLine", diagnostic.endLine},
                                 {"endColumn", diagnostic.endColumn}});
    } else if (diagnostic.line > 0) {
        place.insert("region", QJsonObject{{"startLine", diagnostic.line}});
    }
    return {{"physicalLocation", place}};
}

} // namespace

QJsonObject toSarif(const Diagnostics &diagnostics, const QString &version)
{
    QStringList codes;
    QJsonArray rules;
    QJsonArray results;
    for (const Diagnostic &diagnostic : diagnostics) {
        if (!codes.contains(diagnostic.code)) {
            const Code *code = findCode(diagnostic.code);
            codes << diagnostic.code;
            rules.append(QJsonObject{
                {"id", diagnostic.code},
                {"fullDescription", sarifText(code ? code->meaning : diagnostic.summary)}});
        }
        QJsonObject result{{"ruleId", diagnostic.code},
                           {"ruleIndex", codes.indexOf(diagnostic.code)},
                           {"level", toString(diagnostic.severity)},
                           {"message", sarifText(diagnostic.message())},
                           {"locations", QJsonArray{sarifLocation(diagnostic)}}};
        if (!diagnostic.excuse.isEmpty())
            result.insert("suppressions",
                          QJsonArray{QJsonObject{{"kind", "inSource"},
                                                 {"justification", diagnostic.excuse}}});
        results.append(result);
    }
    const QJsonObject driver{{"name", "Hearth"}, {"version", version}, {"rules", rules}};
    return {{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
            {"version", "2.1.0"},
            {"runs",
             QJsonArray{QJsonObject{{"tool", QJsonObject{{"driver", driver}}},
                                    {"columnKind", "utf16CodeUnits"},
                                    {"results", results}}}}};
}

} // namespace hearth
