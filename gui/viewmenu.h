#pragma once

#include <QMenu>

namespace hearth {

class FileKeeper;
class BackgroundChecker;
class Workspace;

/// The commands that change what is shown, and never the design.
class ViewMenu : public QMenu
{
    Q_OBJECT

public:
    ViewMenu(Workspace &workspace, const BackgroundChecker &checker, const FileKeeper &files,
             QWidget *parent);

    /// Those that the tool bar has too.
    const QList<QAction *> &tools() const { return m_tools; }
    /// All but the theme.
    QList<QAction *> needingDesign() const { return actions().first(actions().size() - 1); }

private:
    void addZooming();
    void addPanels();
    void addViews();
    void addReachability(const BackgroundChecker &checker);
    void addChanges(const FileKeeper &files);
    void addPreferences();
    QAction *addSwitch(const QString &text, const QKeySequence &keys,
                       const std::function<void(bool)> &apply);

    Workspace &m_workspace;
    QList<QAction *> m_tools;
};

} // namespace hearth
