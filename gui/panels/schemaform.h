#pragma once

#include "core/text/ids.h"

#include <QWidget>

namespace hearth {

class Document;

namespace schema {
struct Field;
}

/// The editors for the arguments of a native resource, made from its type's schema.
class SchemaForm : public QWidget
{
    Q_OBJECT

public:
    SchemaForm(Document &document, const ElementId &id, const schema::Field &arguments);

    /// Null if the form has none for the argument.
    QWidget *editorOf(const PropertyKey &argument) const { return m_editors.value(argument); }
    QList<PropertyKey> arguments() const { return m_editors.keys(); }

private:
    QWidget *lineFor(const schema::Field &argument);

    Document &m_document;
    ElementId m_id;
    QHash<PropertyKey, QWidget *> m_editors;
};

} // namespace hearth
