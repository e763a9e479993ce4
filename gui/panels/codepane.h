#pragma once

#include "core/deployment/export.h"

#include <QFrame>

class QComboBox;
class QPlainTextEdit;
class QTabBar;

namespace hearth {

class Document;
class Highlighter;
class Reviewer;

/// Shows the export as it stands, with the lines of the selection marked.
class CodePane : public QFrame
{
    Q_OBJECT

public:
    CodePane(const Document &document, const Reviewer &reviewer);

protected:
    void resizeEvent(QResizeEvent *) override;
    void changeEvent(QEvent *event) override;

private:
    const QList<ExportedFile> &files() const;
    QList<MappedText::Span> selectedSpans(const ExportedFile &file) const;
    void showExport();
    void follow();
    void showFile();
    void colourLinesInView();
    void mark();

    const Document &m_document;
    const Reviewer &m_reviewer;
    QTabBar *m_targets;
    QComboBox *m_files;
    QPlainTextEdit *m_text;
    Highlighter *m_highlighter;
    QString m_shown;
    QString m_shownName;
    bool m_following = true; // Until the user picks a file, or the selection has been shown.
};

} // namespace hearth
