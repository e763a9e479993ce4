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

    /// Only these lines get their colours, since a large file would take seconds.
    void setLinesInView(int first, int last);

protected:
    void highlightBlock(const QString &line) override;

private:
    Target m_target = Target::Hot;
    std::pair<int, int> m_inView = {0, 200};
};

} // namespace hearth
