#pragma once

#include "gui/document.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace hearth {

class TextEditor;

/// Edits a script. What is typed or pasted is literal, its own `${VAR}` included, until the user
/// inserts a value. From then on the editor shows the text form.
class ScriptField : public QWidget
{
    Q_OBJECT

public:
    ScriptField(Document &document, const ElementId &id, const Property &property);

private:
    void refresh();
    void commit();
    void offerToFillIn();
    void insertValue(const Expression &value);
    void store(const Expression &value);

    Document &m_document;
    ElementId m_id;
    const Property &m_property;
    TextEditor *m_editor;
    QLabel *m_mode;
    QPushButton *m_fillIn;
    bool m_literal = true;
    bool m_typing = false;
};

} // namespace hearth
