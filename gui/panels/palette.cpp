#include "gui/panels/palette.h"

#include "core/catalog/wellknown.h"
#include "core/model/modules.h"
#include "gui/document.h"
#include "gui/icons.h"
#include "gui/theme.h"
#include "gui/widgets.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QVBoxLayout>

#include <deque>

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

/// Lower is better; negative for no match.
int rank(const Kind &kind, const QString &text)
{
    const std::array matches = {kind.title.startsWith(text, Qt::CaseInsensitive),
                                kind.title.contains(text, Qt::CaseInsensitive),
                                (kind.category + ' ' + kind.help + (kind.lookup ? " existing" : ""))
                                    .contains(text, Qt::CaseInsensitive)};
    const auto first = std::ranges::find(matches, true);
    return first == matches.end() ? -1 : int(first - matches.begin());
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
    m_list->setIconSize({17, 17});
    m_list->setDragDropMode(QAbstractItemView::DragOnly);
    m_list->setDropIndicatorShown(false);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 10, 10, 0);
    layout->setSpacing(2);
    layout->addWidget(m_search);
    layout->addWidget(m_list);

    connect(m_search, &QLineEdit::textChanged, this, &Palette::filter);
    connect(m_search, &QLineEdit::returnPressed, this, [this] { choose(m_list->currentItem()); });
    connect(m_list, &QListWidget::itemClicked, this, &Palette::choose);
    connect(
        &document, &Document::changed, this,
        [this] {
            QStringList names = {m_document.design().id.toString()};
            for (const Module &module : m_document.design().modules)
                names << module.id.toString() + module.name + module.description;
            if (std::exchange(m_moduleNames, names) != names)
                filter(m_search->text());
        },
        Qt::QueuedConnection);
    filter({});
}

void Palette::filter(const QString &text)
{
    // A module is listed as a kind that has the module's name.
    std::deque<Kind> modules;
    QHash<const Kind *, ElementId> moduleOf;
    QList<const Kind *> kinds;
    for (const Module &module : m_document.design().modules) {
        if (!mayUse(m_document.design(), module.id))
            continue;
        Kind &kind = modules.emplace_back(signatureOf(module));
        kind.title = module.name;
        kind.category = tr("Modules");
        moduleOf.insert(&kind, module.id);
        kinds.append(&kind);
    }
    kinds += catalog::placeable();
    const auto rankOf = [wanted = text.trimmed()](const Kind *kind) { return rank(*kind, wanted); };
    kinds.removeIf([&](const Kind *kind) { return rankOf(kind) < 0; });
    std::ranges::stable_sort(kinds, {}, rankOf);

    // A search lists its results by rank, and the full list has headings.
    QStringList headings;
    for (const Kind *kind : kinds)
        headings << (text.isEmpty() ? kind->category : QString());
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
        for (const Kind *kind : kinds) {
            if (!kind->category.startsWith(heading))
                continue;
            auto *item = new QListWidgetItem(icons::of(*kind), ' ' + kind->title, m_list);
            item->setData(kindRole, Placeable{kind->id, moduleOf.value(kind)}.toString());
            item->setToolTip(widgets::toolTip(kind->help));
            item->setSizeHint({0, 28});
        }
    }
    if (kinds.isEmpty())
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
