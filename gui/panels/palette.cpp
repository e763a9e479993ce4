#include "gui/panels/palette.h"

#include "core/catalog/wellknown.h"
#include "gui/document.h"
#include "gui/matching.h"
#include "gui/theme.h"
#include "gui/widgets.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QVBoxLayout>

namespace hearth {
namespace {

constexpr int kindRole = Qt::UserRole;

class KindList : public QListWidget
{
    QMimeData *mimeData(const QList<QListWidgetItem *> &items) const override
    {
        auto *data = new QMimeData;
        data->setData(Placeable::mimeType, items.first()->data(kindRole).toByteArray());
        return data;
    }

    void startDrag(Qt::DropActions) override
    {
        QListWidget::startDrag(Qt::CopyAction);
        setCurrentItem(nullptr);
    }
};

/// What most designs start with, so that it needs no scrolling.
QList<PaletteEntry> commonEntriesAmong(const QList<PaletteEntry> &entries)
{
    QList<PaletteEntry> common;
    for (const KindId &kind : {kinds::subnet, kinds::server, kinds::floatingIp, kinds::router,
                               kinds::securityGroup, kinds::volume, kinds::loadBalancer}) {
        common << *std::ranges::find(entries, Placeable{kind}, &PaletteEntry::what);
        common.last().category = Palette::tr("Common");
    }
    return common;
}

} // namespace

Palette::Palette(const Document &document)
    : m_document(document)
    , m_search(new QLineEdit)
    , m_list(new KindList)
{
    setObjectName("panel");
    setFocusProxy(m_search);
    m_search->setPlaceholderText(tr("Search resources"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->installEventFilter(this);
    m_list->setObjectName("paletteList");
    m_list->setAccessibleName(tr("Palette"));
    m_list->setIconSize({17, 17});
    m_list->setDragDropMode(QAbstractItemView::DragOnly);
    m_list->setDropIndicatorShown(false);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setTextElideMode(Qt::ElideLeft); // The types of a tool differ at their ends.
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 8, 4, 0);
    layout->setSpacing(2);
    layout->addWidget(m_search);
    layout->addWidget(m_list);

    connect(m_search, &QLineEdit::textChanged, this, &Palette::filter);
    connect(m_search, &QLineEdit::returnPressed, this, [this] { choose(m_list->currentItem()); });
    connect(m_list, &QListWidget::itemClicked, this, &Palette::choose);
    connect(
        &document, &Document::changed, this,
        [this] {
            QStringList names = {m_document.openModule().id.toString()};
            for (const Module &module : m_document.openModule().modules)
                names << module.id.toString() + module.name + module.description;
            if (std::exchange(m_moduleNames, names) != names)
                filter(m_search->text());
        },
        Qt::QueuedConnection);
    filter({});
}

void Palette::filter(const QString &text)
{
    QList<PaletteEntry> entries = paletteOf(m_document.openModule());
    const auto rankOf = [&](const PaletteEntry &entry) {
        return rankOfMatch(text, entry.title,
                           entry.category + ' ' + entry.help + ' ' + entry.keywords);
    };
    if (!text.isEmpty())
        entries += nativeEntriesOf(m_document.openModule());
    entries.removeIf([&](const PaletteEntry &entry) { return !rankOf(entry); });
    std::ranges::stable_sort(entries, {}, [&](const PaletteEntry &entry) {
        return std::pair(!entry.what.type.isEmpty(), rankOf(entry));
    });

    if (text.isEmpty())
        entries = commonEntriesAmong(entries) + entries;

    // A search lists its results by rank, and the full list has headings.
    QStringList headings;
    for (const PaletteEntry &entry : std::as_const(entries))
        headings << (text.isEmpty() ? entry.category : QString());
    headings.removeDuplicates();
    m_list->clear();
    for (const QString &heading : headings) {
        if (!heading.isEmpty()) {
            auto *item = new QListWidgetItem(heading.toUpper(), m_list);
            item->setFlags(Qt::NoItemFlags);
            item->setFont(theme::font(11, QFont::DemiBold));
            item->setSizeHint({0, 30});
            item->setTextAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        }
        for (const PaletteEntry &entry : std::as_const(entries)) {
            if (!entry.category.startsWith(heading))
                continue;
            auto *item = new QListWidgetItem(entry.icon, ' ' + entry.title, m_list);
            item->setData(kindRole, entry.what.toString());
            item->setToolTip(widgets::toolTip(entry.help));
            item->setSizeHint({0, 26});
        }
    }
    if (entries.isEmpty())
        (new QListWidgetItem(tr("Nothing matches"), m_list))->setFlags(Qt::NoItemFlags);
    else if (!text.isEmpty())
        m_list->setCurrentRow(0);
}

void Palette::choose(const QListWidgetItem *item)
{
    const Placeable what
        = Placeable::fromString(item ? item->data(kindRole).toString() : QString());
    if (!what.kind)
        return;
    m_list->setCurrentItem(nullptr);
    Q_EMIT chosen(what);
    // Clearing the search deletes the items, and the list may still be handling a click on one.
    QMetaObject::invokeMethod(m_search, &QLineEdit::clear, Qt::QueuedConnection);
}

bool Palette::eventFilter(QObject *, QEvent *event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (key == Qt::Key_Escape)
        m_search->clear();
    return (key == Qt::Key_Up || key == Qt::Key_Down) && QApplication::sendEvent(m_list, event);
}

} // namespace hearth
