#include "gui/breadcrumb.h"

#include "gui/document.h"
#include "gui/widgets.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace hearth {

Breadcrumb::Breadcrumb(Document &document)
    : m_document(document)
    , m_crumbs(new QHBoxLayout)
{
    setObjectName("breadcrumb");
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 4, 12, 4);
    layout->addLayout(m_crumbs);
    layout->addStretch();
    document.watch(this, {}, [this] { refresh(); });
}

void Breadcrumb::refresh()
{
    const Design &whole = m_document.project();
    const QList<ElementId> trail = m_document.trail();
    setHidden(trail.isEmpty());

    QStringList words = {whole.name};
    for (const ElementId &use : trail)
        words << whole.findName(use);
    words
        << tr("Changes here apply to every use of the module %1").arg(m_document.openModule().name);
    if (std::exchange(m_words, words) == words)
        return;

    widgets::clear(*m_crumbs);
    for (qsizetype depth = 0; depth < trail.size(); ++depth) {
        QPushButton *back = widgets::button(words[depth], "link");
        connect(back, &QPushButton::clicked, this,
                [this, depth] { m_document.open(m_document.trail().first(depth)); });
        m_crumbs->addWidget(back);
        m_crumbs->addWidget(widgets::label("›", "muted"));
    }
    m_crumbs->addWidget(widgets::label(words[trail.size()], "strong"));
    QLabel *note = widgets::label(words.last(), "small");
    note->setIndent(14);
    note->setMinimumWidth(1);
    m_crumbs->addWidget(note);
}

} // namespace hearth
