#pragma once

#include "core/catalog/kind.h"
#include "core/model/design.h"

#include <QWidget>

class QLabel;

namespace hearth {

class Document;
class TextEditor;

/// Edits a value of any depth as YAML. While the text has a mistake, the design keeps its old
/// value.
class DataField : public QWidget
{
    Q_OBJECT

public:
    struct Binding {
        ElementId owner;
        QString label;
        QString example;
        std::function<Expression(const Design &)> read;
        std::function<Design(const Design &, const Expression &)> write;
        bool needsMap = true;
    };

    DataField(Document &document, Binding binding);

private:
    void refresh();
    void commit();
    void showMistake(const QString &text);

    Document &m_document;
    const Binding m_binding;
    TextEditor *m_editor;
    QLabel *m_mistake;
    bool m_typing = false;
};

} // namespace hearth
