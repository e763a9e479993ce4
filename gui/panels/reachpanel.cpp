#include "gui/panels/reachpanel.h"

#include "core/catalog/wellknown.h"
#include "core/model/expectations.h"
#include "gui/canvas/reachoverlay.h"
#include "gui/document.h"
#include "gui/icons.h"
#include "gui/panels/tables.h"
#include "gui/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>

namespace hearth {

ReachPanel::ReachPanel(Document &document, const BackgroundChecker &checker, ReachOverlay &overlay)
    : m_document(document)
    , m_overlay(overlay)
    , m_from(widgets::comboBox(tr("From")))
    , m_to(widgets::comboBox(tr("To")))
    , m_port(new QLineEdit)
    , m_headline(widgets::label({}, "strong"))
    , m_fix(widgets::button({}, "primary"))
    , m_expect(widgets::menuButton(
          tr("Expect…"), "",
          [this](QMenu &menu) {
              Expectation asked = *question();
              for (const bool reaches : {true, false}) {
                  asked.reaches = reaches;
                  menu.addAction(widgets::caption(toSentence(m_document.project(), asked)), this,
                                 [this, reaches] { expect(reaches); });
              }
          }))
    , m_hops(new QListWidget)
{
    setObjectName("reach");
    m_hops->setObjectName("hops");
    m_hops->setAccessibleName(tr("Way"));
    m_hops->setIconSize({16, 16});
    m_hops->setWordWrap(true);
    m_hops->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_headline->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_headline->setMinimumHeight(m_fix->sizeHint().height());

    auto *verdict = new QHBoxLayout;
    verdict->addWidget(m_headline, 1);
    verdict->addWidget(m_fix);
    auto *asking = new QVBoxLayout;
    asking->setContentsMargins(14, 10, 0, 4);
    asking->addLayout(questionRow());
    asking->addLayout(verdict);
    asking->addWidget(m_hops, 1);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(asking, 3);
    layout->addWidget(tables::expectations(document, checker), 2);

    connect(&document, &Document::changed, this, &ReachPanel::listEnds);
    connect(&overlay, &ReachOverlay::answered, this, &ReachPanel::showAnswer);
    connect(m_fix, &QPushButton::clicked, this, [this] {
        const Fix fix = m_overlay.answer()->fix();
        m_fix->hide(); // Until there is a new answer.
        m_document.applyToProject(fix.title, fix.apply(m_document.project()));
    });
    connect(m_hops, &QListWidget::itemClicked, this, [this](const QListWidgetItem *item) {
        m_document.reveal({ElementId(item->data(Qt::UserRole).toString())});
    });
}

QLayout *ReachPanel::questionRow()
{
    m_port->setAccessibleName(tr("Port to reach"));
    m_port->setPlaceholderText(tr("any port"));
    m_port->setToolTip(tr("Such as 443, 53/udp or icmp"));
    m_port->setFixedWidth(76);
    connect(m_port, &QLineEdit::textEdited, this, &ReachPanel::ask);

    auto *row = new QHBoxLayout;
    for (QComboBox *box : {m_from, m_to}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        connect(box, &QComboBox::activated, this, &ReachPanel::ask);
        row->addWidget(widgets::label(box->accessibleName(), "muted"));
        row->addWidget(box, 1);
    }
    row->addWidget(m_port);
    row->addWidget(m_expect);
    return row;
}

void ReachPanel::listEnds()
{
    if (!isVisible())
        return;
    const Design &design = m_document.project();
    const std::pair chosen(m_ends.value(m_from->currentIndex()),
                           m_ends.value(m_to->currentIndex()));
    m_ends = {ElementId()};
    for (const ElementId &id : design.moduleIds()) {
        const Topology module(design.moduleAt(id));
        for (const KindId &kind : endKinds()) {
            for (const Resource *resource : module.design().resourcesOf(kind)) {
                if (!module.ownerOf(resource->id))
                    m_ends.append(resource->id);
            }
        }
    }
    for (QComboBox *box : {m_from, m_to}) {
        box->clear();
        for (const ElementId &end : std::as_const(m_ends)) {
            const Module &module = design.moduleOf(end);
            box->addItem(icons::of(end ? module.resources.at(end).type()
                                       : catalog::kind(kinds::externalNetwork)),
                         !end ? internet
                              : (module.id ? module.name + '/' : QString()) + module.nameOf(end));
        }
    }
    const auto from = std::max<qsizetype>(m_ends.indexOf(chosen.first), 0);
    const qsizetype to = m_ends.indexOf(chosen.second);
    m_from->setCurrentIndex(int(from));
    m_to->setCurrentIndex(int(to >= 0 && to != from ? to : (from + 1) % m_ends.size()));
    ask();
}

QList<ElementId> ReachPanel::selectedEnds() const
{
    QList<ElementId> nodes = m_document.selectedNodes();
    nodes.removeIf([this](const ElementId &id) {
        return !endKinds().contains(m_document.openModule().resources.at(id).kind);
    });
    return nodes;
}

void ReachPanel::askAboutSelection()
{
    if (const QList<ElementId> ends = selectedEnds(); !ends.isEmpty()) {
        m_from->setCurrentIndex(int(m_ends.indexOf(ends.size() > 1 ? ends.first() : ElementId())));
        m_to->setCurrentIndex(int(m_ends.indexOf(ends.last())));
        m_document.select({}); // Its outline would hide the answer's.
        ask();
    }
    m_port->setFocus();
    m_port->selectAll();
}

Result<Expectation> ReachPanel::question() const
{
    return attempt([this] {
        const QString port = m_port->text().trimmed();
        return Expectation{
            m_ends.value(m_from->currentIndex()), m_ends.value(m_to->currentIndex()), true,
            port.isEmpty() ? std::nullopt : std::optional(Traffic::parse(port).orThrow())};
    });
}

void ReachPanel::ask()
{
    const Result<Expectation> asked = question();
    m_overlay.ask(asked ? std::optional(*asked) : std::nullopt);
    showAnswer();
}

void ReachPanel::showAnswer()
{
    const std::optional<reach::Trace> &answer = m_overlay.answer();
    const Result<Expectation> asked = question();
    const Fix fix = answer ? answer->fix() : Fix();
    widgets::setFlag(m_port, "wrong", !asked);
    m_expect->setEnabled(answer.has_value());
    m_fix->setText(widgets::caption(fix.title));
    m_fix->setVisible(bool(fix));
    m_headline->setText(answer      ? answer->headline()
                            : asked ? tr("Choose two different ends that are deployed here.")
                                    : asked.error().message());

    m_hops->clear();
    for (const reach::Hop &hop : answer ? answer->hops : QList<reach::Hop>()) {
        if (hop.text.isEmpty())
            continue;
        const std::array marks
            = {icons::success(), icons::of(Severity::Warning), icons::of(Severity::Error)};
        auto *item = new QListWidgetItem(marks[size_t(hop.verdict())],
                                         (hop.text + ". " + hop.remedy).trimmed(), m_hops);
        item->setData(Qt::UserRole, hop.object ? hop.object->drawn().toString() : QString());
    }
    m_hops->scrollToBottom();
}

void ReachPanel::expect(bool reaches)
{
    Design design = m_document.project();
    Expectation expectation = *question();
    expectation.reaches = !reaches;
    design.expectations.removeAll(expectation);
    expectation.reaches = reaches;
    if (!design.expectations.contains(expectation))
        design.expectations.append(expectation);
    m_document.applyToProject(tr("Add an expectation"), design);
}

void ReachPanel::showEvent(QShowEvent *)
{
    listEnds();
}

void ReachPanel::hideEvent(QHideEvent *)
{
    m_overlay.ask({});
}

} // namespace hearth
