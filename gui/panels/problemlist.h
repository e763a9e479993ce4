#pragma once

#include "core/text/diagnostic.h"

#include <QListView>

namespace hearth {

class Document;

/// Lists diagnostics, each with its remedy. A row has buttons for its fix and for silencing it,
/// which its context menu offers too.
class ProblemList : public QListView
{
    Q_OBJECT

public:
    explicit ProblemList(Document &document);

    void setDiagnostics(const Diagnostics &diagnostics);
    void setTextForNone(const QString &text);
    /// Off for diagnostics that do not come from a review.
    void setSilencing(bool on) { m_silences = on; }

    // In the viewport's coordinates; empty if the row has no such button.
    QRect fixButton(const QModelIndex &row) const;
    QRect silenceButton(const QModelIndex &row) const;

protected:
    void paintEvent(QPaintEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    class Model;
    class Delegate;
    void reveal(const QModelIndex &row);
    void applyFix(const QModelIndex &row);
    void askForReason(const QModelIndex &row);

    Document &m_document;
    Model *m_model;
    QString m_textForNone;
    bool m_silences = true;
};

} // namespace hearth
