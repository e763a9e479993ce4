#include "core/text/secrets.h"

#include <QRegularExpression>

namespace hearth {

bool holdsPrivateKey(const QString &text)
{
    static const QRegularExpression marker("-----BEGIN [A-Z ]*PRIVATE KEY-----");
    return text.contains(marker);
}

bool namesASecret(const QString &name)
{
    static const QRegularExpression secret(
        R"((\A|[._-])(password|passwd|pass|psk|secret|token|(api|secret|access)_?key)\z)",
        QRegularExpression::CaseInsensitiveOption);
    return name.contains(secret);
}

QString secretAssignedIn(const QString &script)
{
    // A variable, a hash, a path, a URL or a switch is no secret.
    static const QRegularExpression assignment(
        R"((?<![\w.$-])([\w.-]++)["']? *[:=] *["']?)"
        R"((?![$%/`{<\[(|>!*]|\w+://|(?i:true|false|yes|no|null|none|random)\b)[^\s"']{3})");
    static const QRegularExpression piped(
        R"(echo +["']?[\w-]+:[^\s$"']+["']? *\| *(sudo +)?chpasswd)");
    for (const QRegularExpressionMatch &match : assignment.globalMatch(script)) {
        // nginx hands requests on with proxy_pass and its like.
        if (const QString name = match.captured(1);
            namesASecret(name) && !name.startsWith("proxy_"))
            return name;
    }
    return script.contains(piped) ? "chpasswd" : QString();
}

} // namespace hearth
