#pragma once

#include "gui/document.h"

#include <QWidget>

class QFormLayout;
class QToolButton;

namespace hearth {

class RowList;

/// The editors for one resource, made from its kind's entry in the catalog.
class ResourceForm : public QWidget
{
    Q_OBJECT

public:
    ResourceForm(Document &document, const ElementId &id);

    /// Gives a property's editor the focus, unfolding it if need be.
    void focusOn(const PropertyKey &key);
    void showProblems(const Diagnostics &diagnostics);
    /// The property whose editor holds the widget; may be null.
    const Property *propertyAt(const QWidget *widget) const;

private:
    QWidget *heading(const Resource &resource);
    QFormLayout *fields(const Resource &resource, bool advanced);

    Document &m_document;
    ElementId m_id;
    QList<std::pair<const Property *, QWidget *>> m_editors;
    QToolButton *m_more = nullptr;
    RowList *m_rules = nullptr;
};

} // namespace hearth
