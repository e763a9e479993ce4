#pragma once

#include "core/model/resource.h"
#include "gui/document.h"

#include <QWidget>

class QToolButton;

namespace hearth {

class FormLayout;
class PropertyRow;
class RowList;
class SchemaForm;

/// The editors for one resource, made from its kind's entry in the catalog.
class ResourceForm : public QWidget
{
    Q_OBJECT

public:
    ResourceForm(Document &document, const ElementId &id, QWidget *parent);

    /// Gives a property's editor the focus, unfolding it if need be.
    /// Whether a new form for that resource would be the same.
    bool fits(const ElementId &id) const;
    void focusOn(const PropertyKey &key);
    void showProblems(const Diagnostics &diagnostics);
    /// The property whose editor holds the widget; may be null.
    const PropertyRow *rowAt(const QWidget *widget) const;

private:
    QWidget *heading(const Resource &resource);
    void addSource(FormLayout &form, const Resource &resource);
    void addRows(FormLayout &form, const Resource &resource,
                 const std::function<bool(const Property &)> &belongs);
    void addAdvanced(FormLayout &form, const Resource &resource);

    Document &m_document;
    ElementId m_id;
    const Resource m_asMade;
    const ElementId m_host;
    QList<PropertyRow *> m_rows;
    QToolButton *m_more = nullptr;
    RowList *m_rules = nullptr;
    SchemaForm *m_arguments = nullptr;
};

} // namespace hearth
