#pragma once

#include "gui/document.h"

#include <QLineEdit>

namespace hearth {

/// How an editor reads its text from a design, and makes a design from its text.
struct TextBinding {
    ElementId owner; ///< The functions are called only while this exists.
    QString description; ///< For the Undo menu.
    std::function<QString(const Design &)> read;
    std::function<Result<Design>(const Design &, const QString &)> write;
    bool live = true; ///< Each keystroke counts, not just Enter or leaving.
};

/// One line of text that is always in step with the document.
class LineField : public QLineEdit
{
    Q_OBJECT

public:
    LineField(Document &document, TextBinding binding, const QString &accessibleName);

    /// A word at the right end, such as “replaces”.
    void setNote(const QString &note);
    /// Commits a text that was not typed.
    void enter(const QString &text);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void refresh();
    void commit();
    void finish();

    Document &m_document;
    TextBinding m_binding;
    QString m_note;
    QString m_refusal;
    QString m_textBeforeTyping;
    bool m_committing = false;
};

/// Whether a key event asks a text editor to keep Undo or Redo from the document.
bool claimsHistoryKey(const QEvent &event);

/// The name of any element, environment or module.
LineField *nameField(Document &document, const ElementId &id,
                     const QString &accessibleName = LineField::tr("Name"));

} // namespace hearth
