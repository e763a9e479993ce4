#include "gui/deploy/driftsheet.h"

#include "core/text/wording.h"
#include "gui/deploy/reviewsheet.h"
#include "gui/theme.h"
#include "gui/widgets.h"

#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QStyle>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace hearth {

DriftSheet::DriftSheet(const deploy::Drift &drift, bool canPutBack, QWidget &parent)
    : QDialog(&parent)
    , m_differences(drift.differences)
    , m_table(new QTreeWidget)
    , m_hint(widgets::paragraph({}, "muted"))
    , m_take(widgets::button(tr("Take into the Design")))
{
    setWindowTitle(tr("Drift"));
    QLabel *headline = widgets::paragraph(tr("The cloud differs from the design in %1.")
                                              .arg(counted(m_differences.size(), tr("place"))));
    headline->setFont(theme::font(15, QFont::DemiBold));

    m_table->setObjectName("changes");
    m_table->style()->unpolish(m_table); // It has cached the rules for a table with no name.
    m_table->style()->polish(m_table);
    m_table->setAccessibleName(tr("Differences"));
    m_table->setHeaderLabels({tr("In the cloud"), tr("What")});
    m_table->header()->setDefaultSectionSize(110);
    m_table->setRootIsDecorated(false);
    m_table->setAllColumnsShowFocus(true);
    m_table->setWordWrap(true);
    for (const deploy::Difference &each : drift.differences) {
        auto *item = new QTreeWidgetItem(m_table, {each.typeName(), each.description()});
        item->setToolTip(1, widgets::toolTip(each.description()));
    }

    QPushButton *putBack = widgets::button(tr("Restore the Cloud…"));
    putBack->setToolTip(tr("Review a plan that restores what is missing or changed"));
    QPushButton *close = widgets::button(tr("Close"), "primary");
    auto *row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(m_hint, 1, Qt::AlignVCenter);
    for (QPushButton *button : {m_take, putBack, close})
        row->addWidget(button);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 14, 18, 14);
    layout->setSpacing(8);
    layout->addWidget(headline);
    layout->addWidget(m_table, 1);
    layout->addLayout(row);
    putBack->setVisible(canPutBack);
    close->setDefault(true);
    placeLowIn(*this, parent);

    connect(m_table, &QTreeWidget::currentItemChanged, this, &DriftSheet::showCurrent);
    connect(m_take, &QPushButton::clicked, this, &DriftSheet::takeCurrent);
    connect(putBack, &QPushButton::clicked, this, &QDialog::accept);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    m_table->setCurrentItem(m_table->topLevelItem(0));
}

void DriftSheet::showCurrent()
{
    const int row = m_table->indexOfTopLevelItem(m_table->currentItem());
    const Fix fix = row < 0 ? Fix() : m_differences[row].fix;
    m_take->setEnabled(bool(fix));
    m_hint->setText(row < 0   ? tr("The design now says what the cloud has.")
                        : fix ? fix.title + '.'
                              : tr("This value comes from a repeat, a module or an expression. "
                                   "Edit the design by hand."));
    if (row >= 0)
        Q_EMIT elementChosen(m_differences[row].element);
}

void DriftSheet::takeCurrent()
{
    const int row = m_table->indexOfTopLevelItem(m_table->currentItem());
    {
        const QSignalBlocker blocker(m_table);
        delete m_table->takeTopLevelItem(row);
    }
    Q_EMIT fixChosen(m_differences.takeAt(row).fix);
    showCurrent();
}

} // namespace hearth
