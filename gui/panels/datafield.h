#pragma once

#include "core/catalog/kind.h"

#include <QWidget>

class QLabel;

namespace hearth {

class Document;
class TextEditor;

/// Edits a map of any depth as YAML. While the text has a mistake, the design keeps its old value.
class DataField : public QWidget
{
    Q_OBJECT

public:
    DataField(Document &document, const ElementId &id, const Property &property);

private:
    void refresh();
    void commit();
    void showMistake(const QString &text);

    Document &m_document;
    ElementId m_id;
    const Property &m_property;
    TextEditor *m_editor;
    QLabel *m_mistake;
    bool m_typing = false;
};

} // namespace hearth
