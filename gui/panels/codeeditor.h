#pragma once

#include "core/model/bindings.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QToolButton;

namespace hearth {

class CodeText;
class Document;
class BackgroundChecker;

/// Edits the document's own text: the files of a source, or a design's `.hearth` text.
class CodeEditor : public QWidget
{
    Q_OBJECT

public:
    CodeEditor(Document &document, const BackgroundChecker &checker);

    CodeText &text() const { return *m_text; }
    void showLine(const QString &path, int line);

protected:
    void showEvent(QShowEvent *) override;

private:
    void refresh();
    void listFiles();
    void showFile();
    void showDiff();
    void markSelection();
    /// Those that differ from the saved file.
    const QList<int> &changedLines();
    void showProblems();
    void followSelection();
    void selectAtCursor();
    QString path() const;
    QString nameOf(const QString &path) const;
    /// What the disk holds now.
    QString savedText(const QString &path) const;
    const Bindings &bindings();

    Document &m_document;
    const BackgroundChecker &m_checker;
    QComboBox *m_files;
    QToolButton *m_diff;
    CodeText *m_text;
    QLabel *m_error;
    QStringList m_paths;
    std::optional<Bindings> m_bindings;
    std::pair<QString, QString> m_compared; // The saved text and the shown one.
    QList<int> m_changedLines;
    bool m_typing = false;
    bool m_selecting = false;
};

} // namespace hearth
