#include "gui/commandbox.h"

#include "gui/matching.h"
#include "gui/theme.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace hearth {

CommandBox::CommandBox(QWidget *window)
    : QFrame(window)
    , m_search(new QLineEdit)
    , m_list(new QTreeWidget)
{
    setObjectName("commandBox");
    setAttribute(Qt::WA_NoMousePropagation);
    setFixedWidth(560);
    m_search->setAccessibleName(tr("Command"));
    m_search->installEventFilter(this);
    m_list->setObjectName("commands");
    m_list->setAccessibleName(tr("Matches"));
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->resizeSection(1, 180);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 10, 10, 8);
    layout->addWidget(m_search);
    layout->addWidget(m_list);

    connect(m_search, &QLineEdit::textChanged, this, &CommandBox::filter);
    connect(m_search, &QLineEdit::returnPressed, this, &CommandBox::runCurrent);
    connect(m_list, &QTreeWidget::itemClicked, this, &CommandBox::runCurrent, Qt::QueuedConnection);
    hide();
}

void CommandBox::offer(const QString &prompt, const QList<Command> &commands)
{
    if (!isVisible())
        m_lastFocus = window()->focusWidget();
    m_commands = commands;
    m_search->setPlaceholderText(prompt);
    m_search->clear();
    filter({});
    move((parentWidget()->width() - width()) / 2, 90);
    show();
    raise();
    m_search->setFocus();
}

void CommandBox::filter(const QString &text)
{
    constexpr int mostListed = 100;
    QList<std::pair<int, qsizetype>> ranked;
    for (qsizetype i = 0; i < m_commands.size(); ++i) {
        const Command &command = m_commands[i];
        if (const auto rank
            = rankOfMatch(text, command.title, command.hint + ' ' + command.keywords))
            ranked.append({*rank, i});
    }
    std::ranges::sort(ranked, {}, [this](const auto &each) {
        return std::pair(m_commands[each.second].comesLast, each);
    });

    m_list->clear();
    m_listed.clear();
    for (const auto &[rank, index] : ranked.mid(0, mostListed)) {
        const Command &command = m_commands[index];
        auto *item = new QTreeWidgetItem(m_list, {command.title, command.hint});
        item->setIcon(0, command.icon);
        item->setForeground(1, theme::colours().muted);
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        m_listed << index;
    }
    if (m_listed.isEmpty())
        (new QTreeWidgetItem(m_list, {tr("Nothing matches")}))->setFlags(Qt::NoItemFlags);
    else
        m_list->setCurrentItem(m_list->topLevelItem(0));

    constexpr int mostInView = 10;
    m_list->setFixedHeight(
        std::min(mostInView, m_list->topLevelItemCount()) * m_list->sizeHintForRow(0) + 4);
    adjustSize();
}

void CommandBox::runCurrent()
{
    const int row = m_list->currentIndex().row();
    if (row < 0 || row >= m_listed.size() || !isVisible())
        return;
    const Command command = m_commands[m_listed[row]];
    leave();
    command.run();
}

void CommandBox::leave()
{
    if (m_lastFocus)
        m_lastFocus->setFocus();
    hide();
}

bool CommandBox::eventFilter(QObject *, QEvent *event)
{
    // The commands were made for the design as it was, so no shortcut may change it meanwhile.
    if (event->type() == QEvent::ShortcutOverride)
        event->accept();
    else if (event->type() == QEvent::FocusOut
             && static_cast<QFocusEvent *>(event)->reason() != Qt::PopupFocusReason)
        hide();
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (key == Qt::Key_Escape) {
        leave();
        return true;
    }
    return (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp
            || key == Qt::Key_PageDown)
        && QApplication::sendEvent(m_list, event);
}

} // namespace hearth
