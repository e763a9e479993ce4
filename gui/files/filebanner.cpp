#include "gui/files/filebanner.h"

#include "gui/dialogs.h"
#include "gui/files/autosave.h"
#include "gui/files/filekeeper.h"
#include "gui/widgets.h"

#include <QFileInfo>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace hearth {

FileBanner::FileBanner(FileKeeper &files, Autosave &autosave)
    : m_files(files)
    , m_autosave(autosave)
    , m_message(widgets::label({}))
    , m_buttons(new QHBoxLayout)
{
    setObjectName("banner");
    m_message->setWordWrap(true);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 7, 10, 7);
    layout->addWidget(m_message, 1);
    layout->addLayout(m_buttons);

    connect(&files.disk(), &DiskWatch::stateChanged, this, &FileBanner::refresh);
    connect(&autosave, &Autosave::changed, this, &FileBanner::refresh);
    refresh();
}

void FileBanner::refresh()
{
    widgets::clear(*m_buttons);
    m_message->clear();
    QStringList names;
    for (const QString &path : m_files.disk().changedFiles().mid(0, 3))
        names << QFileInfo(path).fileName();
    const QString name
        = m_files.disk().state() == DiskWatch::State::Gone ? m_files.title() : names.join(", ");
    if (m_files.disk().state() == DiskWatch::State::Changed) {
        m_message->setText(
            tr("%1 has changed on disk. Undo brings this version back after a reload.").arg(name));
        offer(tr("Reload"), "primary", [this] { m_files.reload(); });
        offer(tr("Save a copy…"), "", [this] { m_files.saveAs(); });
    } else if (m_files.disk().state() == DiskWatch::State::Gone) {
        m_message->setText(tr("%1 is no longer on disk.").arg(name));
        offer(tr("Save it again"), "primary", [this] { m_files.save(); });
    } else if (!m_autosave.failure().isEmpty()) {
        m_message->setText(
            tr("Unsaved changes would not survive a crash. %1").arg(m_autosave.failure()));
    } else if (!m_autosave.orphans().isEmpty()) {
        offerOrphan();
    }
    setHidden(m_message->text().isEmpty());
}

void FileBanner::offerOrphan()
{
    const Autosave::Orphan &orphan = m_autosave.orphans().first();
    const QString name = orphan.work.path.isEmpty() ? orphan.name : orphan.work.path;
    m_message->setText(
        tr("Hearth closed before your changes to %1 were saved. It kept a copy from %2.")
            .arg(name, locale().toString(orphan.time, QLocale::ShortFormat)));
    offer(tr("Recover"), "primary", [this] { m_autosave.restore(); });
    offer(tr("Discard…"), "", [this, name] {
        if (dialogs::ask(*window(), tr("Discard the unsaved changes to %1?").arg(name),
                         tr("There is no other copy of them."),
                         {{tr("Discard"), QMessageBox::DestructiveRole}})
            == QMessageBox::DestructiveRole)
            m_autosave.discard();
    });
    offer(tr("Later"), "", [this] { m_autosave.putOff(); });
}

void FileBanner::offer(const QString &text, const char *look, const std::function<void()> &action)
{
    QPushButton *button = widgets::button(text, look);
    // Queued, since the action may open a dialog and remove the button.
    connect(button, &QPushButton::clicked, this, action, Qt::QueuedConnection);
    m_buttons->addWidget(button);
}

} // namespace hearth
