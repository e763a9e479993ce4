#pragma once

#include <QMenu>

namespace hearth {

class ManualWindow;
class Workspace;

class HelpMenu : public QMenu
{
    Q_OBJECT

public:
    HelpMenu(Workspace &workspace, QWidget *window);

private:
    /// The page for the tab that has the focus, or else for what is selected or shown.
    QString linkForContext() const;
    void open(const QString &link);

    Workspace &m_workspace;
    ManualWindow *m_manual = nullptr;
};

} // namespace hearth
