#include "gui/panels/originline.h"

#include "core/catalog/wellknown.h"
#include "core/edits/valueorigin.h"
#include "core/expression/printer.h"
#include "gui/document.h"
#include "gui/theme.h"
#include "gui/widgets.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>

namespace hearth {
namespace {

Place placeOfOrigin(const Document &document, const ValueOrigin &origin)
{
    const SourceFiles &files = document.source()->reading().source;
    if (origin.environment)
        return {files.environmentPaths.value(origin.environment), 1};
    return files.givenValues.value(origin.subject.element,
                                   document.origin().bindings.placeOf(origin.subject));
}

QString describeOrigin(const Document &document, const ValueOrigin &origin)
{
    const Design &whole = document.project();
    const Resource *resource
        = whole.moduleOf(origin.subject.element).resources.find(origin.subject.element);
    const QString name = whole.findName(origin.subject.element);
    const QString what = !resource
        ? (whole.source == Target::Hcl ? OriginLine::tr("the variable %1")
                                       : OriginLine::tr("the parameter %1"))
        : resource->module ? OriginLine::tr("the module call %1")
                           : OriginLine::tr("the local value %1");
    return OriginLine::tr("%1 in %2")
        .arg(what.arg(name), QFileInfo(placeOfOrigin(document, origin).file).fileName());
}

qsizetype countUses(const Design &whole, const ElementId &module)
{
    qsizetype uses = 0;
    for (const ElementId &id : whole.moduleIds())
        uses += std::ranges::count(whole.moduleAt(id).resources, module, &Resource::module);
    return uses;
}

} // namespace

OriginLine::OriginLine(Document &document, const Subject &subject, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_subject(subject)
    , m_text(widgets::label({}, "small"))
    , m_button(widgets::button({}, "link"))
    , m_first(document.openModule().resources.at(subject.element).value(subject.property))
    , m_wasShared(anchorPlace().has_value())
{
    setObjectName("origin");
    m_text->setWordWrap(true);
    m_button->setFont(theme::font(11));
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 2);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_button, 0, Qt::AlignTop);
    connect(m_button, &QPushButton::clicked, this, [this] {
        std::exchange(m_action, [] { })();
        refresh();
    });
    refresh();
    connect(&document, &Document::changed, this, &OriginLine::refresh);
}

std::optional<Place> OriginLine::anchorPlace() const
{
    const Bindings &bindings = m_document.origin().bindings;
    if (!m_document.source() || m_document.project().source != Target::Hot
        || !bindings.has(m_subject))
        return {};
    const Place place = bindings.placeOf(m_subject);
    const QString text
        = place.range.of(m_document.source()->reading().source.texts.value(place.file).unified());
    const bool isShared = text.startsWith('*') || text.startsWith('&')
        || !bindings.placeOf({m_subject.element}).whole.contains(place.range);
    return isShared
            && !m_document.openModule()
                    .resources.at(m_subject.element)
                    .hasForm(Provenance::Form::Inline)
        ? std::optional(place)
        : std::nullopt;
}

Design OriginLine::withValue(const Expression &value) const
{
    Design whole = m_document.project();
    whole.editModule(m_document.openModule().id)
        .resources.edit(m_subject.element)
        .set(m_subject.property, value);
    return whole;
}

void OriginLine::refresh()
{
    if (!m_document.has(m_subject.element))
        return;
    const Expression value
        = m_document.openModule().resources.at(m_subject.element).value(m_subject.property);
    present({});
    if (m_document.source() && value != m_first && value.isConstant() && !value.isNull())
        offerOtherWay(value);
    else if (m_document.source())
        showOrigin(value);
    setHidden(m_text->text().isEmpty());
}

void OriginLine::showOrigin(const Expression &value)
{
    const auto show = [this](const Place &place) {
        return [this, place] { Q_EMIT m_document.lineRevealed(place.file, place.line); };
    };
    if (const auto origin
        = originOf(m_document.project(), m_document.trail(), m_document.environment(), value)) {
        const Parameter *parameter = m_document.project().parameters.find(origin->subject.element);
        const bool isShown = !origin->value.isNull() && origin->value.children().isEmpty()
            && !(parameter && parameter->privateValue);
        present(isShown ? tr("%1, from %2")
                              .arg(printExpression(origin->value).left(60),
                                   describeOrigin(m_document, *origin))
                        : tr("From %1").arg(describeOrigin(m_document, *origin)),
                tr("Show"), show(placeOfOrigin(m_document, *origin)));
    } else if (const std::optional<Place> anchor = anchorPlace()) {
        present(tr("Comes from a YAML anchor in line %1").arg(anchor->line), tr("Show"),
                show(*anchor));
    }
}

void OriginLine::offerOtherWay(const Expression &value)
{
    const Design &whole = m_document.project();
    const auto origin = originOf(whole, m_document.trail(), m_document.environment(), m_first);
    const qsizetype uses
        = m_document.openModule().id ? countUses(whole, m_document.openModule().id) : 0;
    if (origin && origin->change) {
        present(tr("Changed only here. It came from %1.").arg(describeOrigin(m_document, *origin)),
                tr("Change it there"), [this, value, change = origin->change] {
                    m_document.applyToProject(tr("Change the value at its origin"),
                                              change(withValue(m_first), value));
                });
    } else if (m_wasShared) {
        present(tr("Changed only here. Other places keep the value of the YAML anchor."),
                tr("Change it there"), [this, value] {
                    const Result<editing::SourceDocument> unchanged
                        = m_document.source()->edited(withValue(m_first));
                    const Result<editing::SourceDocument> changed
                        = unchanged ? unchanged->editedInAnchors(m_document.project()) : unchanged;
                    if (changed)
                        m_first = value;
                    m_document.applyToSource(tr("Change the anchor"), changed);
                });
    } else if (uses > 1 && m_first.isConstant() && !m_first.isNull()) {
        const ElementId use = m_document.trail().last();
        present(tr("Changed in all %1 uses of this module.").arg(uses),
                tr("Only in %1").arg(widgets::caption(whole.findName(use))), [this, use, value] {
                    m_document.applyToProject(
                        tr("Change one use"),
                        setInOneUse(withValue(m_first), use, m_subject, value));
                });
    }
}

void OriginLine::present(const QString &text, const QString &title, std::function<void()> action)
{
    m_text->setText(text);
    m_button->setText(title);
    m_action = std::move(action);
}

} // namespace hearth
