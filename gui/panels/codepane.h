#pragma once

#include "core/deployment/export.h"
#include "core/text/linechanges.h"

#include <QFrame>

class QComboBox;
class QLabel;
class QTabBar;
class QToolButton;

namespace hearth {

class CodeEditor;
class CodeText;
class FindBar;
class Document;
class BackgroundChecker;

/// Shows the export as it stands, with the lines of the selection and of the last edit marked, or
/// else the editor for the document's own text.
class CodePane : public QFrame
{
    Q_OBJECT

public:
    /// With a tab for each of the targets. With both, it has the editor too.
    CodePane(Document &document, const BackgroundChecker &checker, const QList<Target> &targets);

    /// Shows whether the pane has half the window.
    void setWide(bool wide);

Q_SIGNALS:
    void wideWanted(bool wide);

protected:
    void showEvent(QShowEvent *) override;

private:
    Target target() const;
    const QList<ExportedFile> &files() const { return m_shown[target()]; }
    QList<MappedText::Span> selectedSpans(const ExportedFile &file) const;
    void addEditor();
    bool showsOwnText() const;
    void showPage();
    void takeReview();
    void showAfresh();
    void showExport();
    void follow();
    void turnToChanges();
    void showFile();
    void selectOwnerOf(int line);

    Document &m_document;
    const BackgroundChecker &m_checker;
    const QList<Target> m_targets;
    QTabBar *m_tabs;
    QLabel *m_totals;
    QComboBox *m_files;
    CodeText *m_text;
    QWidget *m_generated;
    QLabel *m_readOnly;
    FindBar *m_find;
    CodeEditor *m_editor = nullptr;
    QToolButton *m_wide = nullptr;
    PerTarget<QList<ExportedFile>> m_shown;
    PerTarget<QList<ExportedFile>> m_earlier; // Before the last edit that changed them.
    QList<LineChanges> m_changes; // For each file.
    bool m_following = true; // Until the user picks a file, or the selection has been shown.
    bool m_editedLast = false; // And nothing else has been selected since.
    bool m_selecting = false;
};

} // namespace hearth
