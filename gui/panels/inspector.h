#pragma once

#include "gui/document.h"

#include <QFrame>
#include <QPointer>

class QLabel;
class QScrollArea;

namespace hearth {

class ResourceForm;
class BackgroundChecker;

/// Edits the selected resource, or the design itself, and explains the field that has the focus.
class Inspector : public QFrame
{
    Q_OBJECT

public:
    Inspector(Document &document, const BackgroundChecker &checker);

private:
    void rebuild();
    ResourceForm *resourceForm();
    void dropKeptForm();
    /// What the form is made from; it is made anew when this changes.
    QString shape() const;
    QWidget *summaryForm(const QString &title, const QString &note);
    void updateHelp();

    Document &m_document;
    const BackgroundChecker &m_checker;
    QScrollArea *m_area;
    QLabel *m_help;
    QPointer<ResourceForm> m_form;
    /// That of the resource that was deleted last. Undo shows it again, since making a form takes
    /// longer than all the rest.
    ResourceForm *m_kept = nullptr;
    ElementId m_shown;
    Selection m_selection;
    QString m_shape;
};

} // namespace hearth
