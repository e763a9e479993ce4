#include "exporters/documents/masking.h"

#include "core/catalog/wellknown.h"
#include "core/text/secrets.h"

namespace hearth {

using namespace expr;

namespace {

const QString asterisks = "********";

bool mayNameASecret(const QString &name)
{
    static const QRegularExpression hump("(?<=[a-z])(?=[A-Z])");
    static const QRegularExpression word(
        R"(passw|passphrase|secret|token|credential|cookie|(\b|_)(pass|pwd?|psk|salt|pin)(\b|_))"
        R"(|(api|access|private|license|licence|auth|encryption|shared)[_-]?key)",
        QRegularExpression::CaseInsensitiveOption);
    return QString(name).replace(hump, "_").contains(word);
}

/// Masks `PASSWORD=x`, `token: x` and the password of a URL.
QString maskedText(QString text)
{
    static const QRegularExpression login(R"((\w://[^\s:/@]*:)[^\s@]+@)");
    static const QRegularExpression assignment(R"((?<![\w.-])([\w.-]++)["']? *+[:=] *+(?=\S))");
    if (holdsPrivateKey(text))
        return asterisks;
    QStringList lines = text.replace(login, "\\1" + asterisks + '@').split('\n');
    for (QString &line : lines) {
        for (const QRegularExpressionMatch &match : assignment.globalMatch(QString(line))) {
            if (mayNameASecret(match.captured(1))) {
                line = line.left(match.capturedEnd()) + asterisks;
                break;
            }
        }
    }
    return lines.join('\n');
}

Expression masked(const Expression &value, bool isSecret)
{
    if (const auto *text = value.as<Text>())
        return Text{isSecret && !text->value.isEmpty() ? asterisks : maskedText(text->value)};
    if (!value.as<Map>())
        return value.withChildren([&](const Expression &child) { return masked(child, isSecret); });
    Map map{value.entries()};
    for (auto &[key, item] : map.entries)
        item = masked(item, isSecret || mayNameASecret(key));
    return map;
}

} // namespace

Design withSecretsMasked(Design design)
{
    for (const ElementId &id : design.moduleIds()) {
        Module &module = design.editModule(id);
        module.parameters.editEach([](Parameter &parameter) {
            parameter.defaultValue = masked(parameter.defaultValue, mayNameASecret(parameter.name));
            parameter.description = maskedText(parameter.description);
        });
        module.resources.editEach([](Resource &resource) {
            resource.properties.transform([&](PropertyKey key, const Expression &value) {
                const bool named = resource.kind == kinds::local && key == keys::value;
                return masked(value, mayNameASecret(named ? resource.name : key.toString()));
            });
        });
    }
    design.environments.editEach([&](Environment &environment) {
        for (auto [parameter, value] : environment.values.asKeyValueRange())
            value = masked(value, mayNameASecret(design.nameOf(parameter)));
    });
    return design;
}

} // namespace hearth
