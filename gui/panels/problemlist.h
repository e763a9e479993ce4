#pragma once

#include "core/text/diagnostic.h"

#include <QListView>

namespace hearth {

/// Lists diagnostics, each with its remedy.
class ProblemList : public QListView
{
    Q_OBJECT

public:
    ProblemList();

    void setDiagnostics(const Diagnostics &diagnostics);
    void setTextForNone(const QString &text);

Q_SIGNALS:
    void chosen(const hearth::Diagnostic &diagnostic);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    class Model;
    class Delegate;
    Model *m_model;
    QString m_textForNone;
};

} // namespace hearth
