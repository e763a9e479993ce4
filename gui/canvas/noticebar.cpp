#include "gui/canvas/noticebar.h"

#include "core/edits/access.h"
#include "gui/document.h"
#include "gui/widgets.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace hearth {

using namespace std::chrono_literals;

NoticeBar::NoticeBar(Document &document, QWidget *canvas)
    : QFrame(canvas)
    , m_document(document)
    , m_message(widgets::label({}))
    , m_buttons(new QHBoxLayout)
{
    setObjectName("notice");
    setAttribute(Qt::WA_NoMousePropagation);
    m_message->setWordWrap(true);
    QToolButton *close = widgets::iconButton("close", tr("Dismiss"));

    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(14, 10, 10, 10);
    layout->addWidget(m_message, 0, 0);
    layout->addWidget(close, 0, 1, Qt::AlignTop);
    layout->addLayout(m_buttons, 1, 0, 1, 2);
    layout->setColumnStretch(0, 1);

    m_expiry.setSingleShot(true);
    m_expiry.setInterval(8s);
    connect(&m_expiry, &QTimer::timeout, this, &NoticeBar::remove);
    connect(close, &QToolButton::clicked, this, &NoticeBar::remove);
    connect(&document, &Document::changed, this, &NoticeBar::showOffers);
    connect(&document, &Document::wasReset, this, &NoticeBar::remove);
    connect(&document, &Document::refused, this,
            [this](const Diagnostic &reason) { say(reason.message()); });
    connect(&document, &Document::takenBack, this, [this](const Diagnostic &reason) {
        say(tr("Your last edit was taken back. %1").arg(reason.message()));
        m_stays = true;
    });
    hide();
}

void NoticeBar::say(const QString &message)
{
    m_floatingIp = {};
    present(message, {});
    m_expiry.start();
}

void NoticeBar::offer(const QString &message, const Fix &fix)
{
    if (!fix)
        return say(message);
    QPushButton *button = widgets::button(fix.title, "primary");
    connect(button, &QPushButton::clicked, this,
            [this, fix] { m_document.applyToProject(fix.title, fix.apply(m_document.project())); });
    m_floatingIp = {};
    m_expiry.stop();
    present(message, {button});
}

void NoticeBar::moveTo(QWidget &view)
{
    const bool wasShown = !isHidden();
    setParent(&view);
    setVisible(wasShown);
    reposition();
}

void NoticeBar::offerLogin(const ElementId &node)
{
    if (loginOffers(m_document.openModule(), node).isEmpty())
        return;
    m_floatingIp = node;
    m_expiry.stop();
    showOffers();
}

void NoticeBar::dismiss()
{
    if (!m_stays)
        remove();
}

void NoticeBar::remove()
{
    m_floatingIp = {};
    hide();
}

void NoticeBar::showOffers()
{
    const QList<Offer> offers
        = m_floatingIp ? loginOffers(m_document.openModule(), m_floatingIp) : QList<Offer>();
    if (offers.isEmpty())
        return dismiss();

    QList<QWidget *> buttons;
    const auto addButton = [&](const Offer &offer, const char *look) {
        QPushButton *button = widgets::button(offer.title, look);
        connect(button, &QPushButton::clicked, this, [this, offer] {
            m_document.apply(offer.title, offer.apply(m_document.openModule()));
        });
        buttons.append(button);
    };
    for (const Offer &offer : offers)
        addButton(offer, "");
    if (offers.size() > 1)
        addButton({tr("Do all"), std::bind(takeAllOffers, std::placeholders::_1, m_floatingIp)},
                  "primary");
    present(tr("To log in through %1:").arg(m_document.openModule().nameOf(m_floatingIp)), buttons);
}

void NoticeBar::present(const QString &message, const QList<QWidget *> &buttons)
{
    m_stays = false;
    widgets::clear(*m_buttons);
    for (QWidget *button : buttons) {
        m_buttons->addWidget(button);
        button->show();
    }
    m_message->setText(message);
    show();
    reposition();
}

void NoticeBar::reposition()
{
    constexpr int margin = 14;
    const QRect room = parentWidget()->rect();
    const int oneLine = m_message->fontMetrics().horizontalAdvance(m_message->text()) + 64;
    const int width
        = std::min(std::max(oneLine, layout()->minimumSize().width()), room.width() - 2 * margin);
    const int height = layout()->totalHeightForWidth(width);
    setGeometry((room.width() - width) / 2, room.height() - height - margin, width, height);
}

} // namespace hearth
