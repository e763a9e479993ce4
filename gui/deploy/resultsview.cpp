#include "gui/deploy/resultsview.h"

#include "gui/document.h"
#include "gui/theme.h"
#include "gui/widgets.h"

#include <QClipboard>
#include <QGridLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>

namespace hearth {
namespace {

/// A bar of what is in use, and after it what the design would add.
class QuotaMeter : public QWidget
{
public:
    QuotaMeter(CloudProfile::Quota quota, int needed)
        : m_quota(quota)
        , m_needed(needed)
    {
        setMinimumSize(12, 8);
    }

private:
    void paintEvent(QPaintEvent *) override
    {
        const theme::Colours &colours = theme::colours();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        const auto bar = [&](double amount, const QColor &colour) {
            painter.setBrush(colour);
            painter.drawRoundedRect(
                QRectF(0, height() / 2.0 - 3,
                       width() * std::min(1.0, amount / std::max(m_quota.limit, 1)), 6),
                3, 3);
        };
        const double total = double(m_quota.used) + m_needed;
        bar(std::max(m_quota.limit, 1), colours.hover);
        bar(total, total > m_quota.limit ? colours.error : colours.of(Hue::Green));
        bar(m_quota.used, colours.faint);
    }

    CloudProfile::Quota m_quota;
    int m_needed;
};

} // namespace

ResultsView::ResultsView(Document &document)
    : m_document(document)
    , m_values(new QGridLayout)
    , m_quotas(new QGridLayout)
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 8, 14, 6);
    for (QGridLayout *grid : {m_values, m_quotas}) {
        grid->setSpacing(4);
        grid->setColumnStretch(1, 1);
        layout->addLayout(grid);
    }
    layout->addStretch(1);
    connect(&document.cloud(), &CloudFacts::profileChanged, this, &ResultsView::showQuotas);
    document.watch(this, {}, [this] { showQuotas(); });
}

void ResultsView::showValues(const Values &outputs, const Values &logins)
{
    widgets::clear(*m_values);
    int row = 0;
    for (const auto &[heading, values] :
         {std::pair(tr("OUTPUTS"), outputs), std::pair(tr("LOG IN"), logins)}) {
        if (!values.isEmpty())
            m_values->addWidget(widgets::label(heading, "heading"), row++, 0, 1, 3);
        for (const auto &[name, value] : values) {
            auto *field = new QLineEdit(value);
            field->setAccessibleName(name);
            field->setReadOnly(true);
            field->setCursorPosition(0);
            QPushButton *copy = widgets::button(tr("Copy"), "link");
            connect(copy, &QPushButton::clicked, this,
                    [text = value] { QGuiApplication::clipboard()->setText(text); });
            field->setToolTip(widgets::toolTip(value));
            m_values->addWidget(
                widgets::label(fontMetrics().elidedText(name, Qt::ElideMiddle, 160), "muted"), row,
                0, 1, 2);
            m_values->addWidget(copy, row++, 2);
            m_values->addWidget(field, row++, 0, 1, 3);
        }
    }
}

void ResultsView::showQuotas()
{
    if (!isVisible())
        return;
    widgets::clear(*m_quotas);
    const std::optional<CloudProfile> &profile = m_document.cloud().profile();
    if (!profile) {
        QLabel *hint = widgets::label(
            tr("Click “Read the cloud” to fetch its images, flavors and quotas. Fields then offer "
               "them, and Hearth checks the design against them."),
            "muted");
        hint->setWordWrap(true);
        m_quotas->addWidget(hint, 0, 0, 1, 3);
        return;
    }

    QLabel *heading = widgets::label(tr("QUOTAS: IN USE + THIS DESIGN"), "heading");
    heading->setToolTip(
        tr("As of %1")
            .arg(QLocale().toString(profile->fetched.toLocalTime(), QLocale::ShortFormat)));
    m_quotas->addWidget(heading, 0, 0, 1, 3);
    const QMap<QuotaKind, int> demand = demandOf(m_document.inEnvironment(), *profile);
    for (int row = 1; const auto &[kind, quota] : profile->quotas.asKeyValueRange()) {
        if (demand.value(kind) == 0 || quota.limit < 0)
            continue;
        m_quotas->addWidget(widgets::label(titleOf(kind), "small"), row, 0);
        m_quotas->addWidget(new QuotaMeter(quota, demand[kind]), row, 1);
        m_quotas->addWidget(widgets::label(tr("%1 + %2 of %3")
                                               .arg(quota.used)
                                               .arg(demand[kind])
                                               .arg(quota.limit < 1'000'000
                                                        ? QString::number(quota.limit)
                                                        : tr("%1M").arg(quota.limit / 1'000'000)),
                                           "small"),
                            row++, 2, Qt::AlignRight);
    }
}

} // namespace hearth
