#pragma once

#include <QWidget>

class QTextBrowser;

namespace hearth {

/// Shows the pages of `docs`, which are compiled in.
class ManualWindow : public QWidget
{
    Q_OBJECT

public:
    explicit ManualWindow(QWidget *parent);

    /// Takes a link from the folder `docs`, such as `kinds.md#server`.
    void open(const QString &link);

private:
    QTextBrowser *m_browser;
};

/// The anchor that links give a heading: `floating-ip` for “Floating IP”.
QString anchorOfHeading(const QString &heading);

} // namespace hearth
