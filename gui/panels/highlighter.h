#pragma once

#include "core/catalog/target.h"

#include <QSyntaxHighlighter>

namespace hearth {

/// Colours the HOT and HCL that Hearth writes. Scripts inside them stay one colour.
class Highlighter : public QSyntaxHighlighter
{
    Q_OBJECT

public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

    /// Takes effect with the next text.
    void setTarget(Target target) { m_target = target; }

protected:
    void highlightBlock(const QString &line) override;

private:
    Target m_target = Target::Hot;
};

} // namespace hearth
