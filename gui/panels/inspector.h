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
    /// What the form is made from; it is made anew when this changes.
    QString shape() const;
    QWidget *summaryForm(const QString &title, const QString &note);
    void updateHelp();

    Document &m_document;
    const BackgroundChecker &m_checker;
    QScrollArea *m_area;
    QLabel *m_help;
    QPointer<ResourceForm> m_form;
    ElementId m_shown;
    Selection m_selection;
    QString m_shape;
};

} // namespace hearth
