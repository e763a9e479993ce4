#pragma once

#include <QFrame>
#include <QIcon>
#include <QPointer>

class QLineEdit;
class QTreeWidget;

namespace hearth {

struct Command {
    QIcon icon;
    QString title;
    QString hint; ///< What sort of thing it is, or its keys.
    std::function<void()> run;
    QString keywords = {};
    bool comesLast = false; ///< After all others that match, however well it does.
};

/// Floats at the top of the window, and runs the command that is chosen by typing.
class CommandBox : public QFrame
{
    Q_OBJECT

public:
    explicit CommandBox(QWidget *window);

    void offer(const QString &prompt, const QList<Command> &commands);

protected:
    bool eventFilter(QObject *, QEvent *event) override;

private:
    void filter(const QString &text);
    void runCurrent();
    void leave();

    QLineEdit *m_search;
    QTreeWidget *m_list;
    QList<Command> m_commands;
    QList<qsizetype> m_listed;
    QPointer<QWidget> m_lastFocus;
};

} // namespace hearth
