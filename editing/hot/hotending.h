#pragma once

#include "core/text/yamlnode.h"

namespace hearth::editing {

/// Heat's client drops the line breaks of a block of text that ends a template. An edit that puts
/// something after the block must not give them back, or a server's user data would change.
class HotEnding
{
public:
    explicit HotEnding(const QString &text);

    /// The template, written so that any YAML parser reads it as the client does.
    const QString &explicitText() const { return m_text; }
    /// Restores the original ending in an edited form of that text, if Heat's client then reads the
    /// same.
    QString restored(QString edited) const;

private:
    QString m_text;
    QString m_header; // Such as “|”, if it has been changed.
    bool m_lacksLineBreak = false;
};

/// withYamlValue() for a template. It throws a Diagnostic if the value cannot be written.
QString withTemplateValue(const QString &text, const QStringList &steps,
                          const std::optional<YamlNode> &value);

} // namespace hearth::editing
