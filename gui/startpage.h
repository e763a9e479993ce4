#pragma once

#include <QFrame>

class QVBoxLayout;

namespace hearth {

class FileKeeper;

/// The ways to begin: a new design, a file, an example.
class StartPage : public QFrame
{
    Q_OBJECT

public:
    explicit StartPage(FileKeeper &files);

    /// The paths of the compiled-in examples, simplest first.
    static QStringList examples();

protected:
    void showEvent(QShowEvent *event) override;

private:
    FileKeeper &m_files;
    QVBoxLayout *m_recent;
};

} // namespace hearth
