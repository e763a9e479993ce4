#pragma once

#include <QFrame>

class QHBoxLayout;
class QLabel;

namespace hearth {

class Autosave;
class FileKeeper;

/// Stands above the window's content for as long as work is at risk, or waits to be recovered.
class FileBanner : public QFrame
{
    Q_OBJECT

public:
    FileBanner(FileKeeper &files, Autosave &autosave);

private:
    void refresh();
    void offer(const QString &text, const char *look, const std::function<void()> &action);
    void offerOrphan();

    FileKeeper &m_files;
    Autosave &m_autosave;
    QLabel *m_message;
    QHBoxLayout *m_buttons;
};

} // namespace hearth
