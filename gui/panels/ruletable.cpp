#include "core/catalog/wellknown.h"
#include "core/edits/access.h"
#include "core/edits/fieldtext.h"
#include "core/edits/removal.h"
#include "core/edits/values.h"
#include "core/text/tr.h"
#include "gui/icons.h"
#include "gui/panels/choicefield.h"
#include "gui/panels/linefield.h"
#include "gui/panels/rowlist.h"
#include "gui/panels/tables.h"
#include "gui/widgets.h"

#include <QMenu>
#include <QPushButton>
#include <QRegularExpression>

namespace hearth {
namespace {

const Property &ruleProperty(const PropertyKey &key)
{
    return *catalog::kind(kinds::securityGroupRule).property(key);
}

QString printed(const Design &design, const ElementId &rule, const PropertyKey &key)
{
    return printField(design, ruleProperty(key), design.resources.at(rule).value(key));
}

/// One port, or two with a dash between them.
QWidget *portsField(Document &document, const ElementId &rule)
{
    const auto read = [rule](const Design &design) {
        const QString last = printed(design, rule, keys::portMax);
        const QString first = printed(design, rule, keys::portMin);
        return last.isEmpty() || last == first ? first : first + '-' + last;
    };
    const auto write = [rule](const Design &design, const QString &text) -> Result<Design> {
        static const QRegularExpression range(R"(\A((?:\$\{.*?\}|[^-–])*)[-–]?(.*)\z)");
        if (text.contains(',') && !text.contains("${")) {
            return Diagnostic{.code = "invalid-value",
                              .summary = Tr::tr("A rule has one port or one range"),
                              .remedy = Tr::tr("Add a rule for each.")};
        }
        const QRegularExpressionMatch match = range.match(text);
        const auto first = parseField(design, ruleProperty(keys::portMin), match.captured(1));
        const auto last = parseField(design, ruleProperty(keys::portMax), match.captured(2));
        if (!first || !last)
            return (first ? last : first).error();
        return setProperties(design, rule, {{keys::portMin, *first}, {keys::portMax, *last}});
    };
    auto *field
        = new LineField(document, {rule, Tr::tr("Set Ports"), read, write}, Tr::tr("Ports"));
    field->setPlaceholderText(ruleProperty(keys::portMin).placeholder);
    field->setToolTip(Tr::tr("One port, or a range such as 8000-8099"));
    return field;
}

/// A range of addresses, or the name of a group.
QWidget *remoteField(Document &document, const ElementId &rule)
{
    const auto read = [rule](const Design &design) {
        const Resource *group = design.linked(design.resources.at(rule), keys::remoteGroup);
        return group
            ? group->name
            : printed(design, rule, keys::remoteGroup) + printed(design, rule, keys::remoteCidr);
    };
    const auto write = [rule](const Design &design, const QString &text) -> Result<Design> {
        for (const Resource *group : design.resourcesOf(kinds::securityGroup)) {
            if (group->name == text.trimmed())
                return setProperties(
                    design, rule,
                    {{keys::remoteGroup, expr::Reference{group->id}}, {keys::remoteCidr, {}}});
        }
        const Result<Expression> range = parseField(design, ruleProperty(keys::remoteCidr), text);
        if (!range)
            return range.error();
        return setProperties(design, rule, {{keys::remoteGroup, {}}, {keys::remoteCidr, *range}});
    };
    auto *field
        = new LineField(document, {rule, Tr::tr("Set Remote"), read, write}, Tr::tr("Remote"));
    field->setPlaceholderText(ruleProperty(keys::remoteCidr).placeholder);
    field->setToolTip(Tr::tr("A range such as 198.51.100.0/24, or the name of a security group"));

    QAction *choose = field->addAction(icons::muted("arrow"), QLineEdit::TrailingPosition);
    QObject::connect(choose, &QAction::triggered, field, [&document, field, rule] {
        widgets::dropDown(*field, [&](QMenu &menu) {
            menu.addAction(Tr::tr("Anywhere"), field, [field] { field->enter({}); });
            menu.addAction(Tr::tr("Anywhere in IPv6"), field, [field] { field->enter("::/0"); });
            for (const Resource *group : document.openModule().resourcesOf(kinds::securityGroup))
                menu.addAction(icons::of(group->type()), widgets::caption(group->name), field,
                               [field, name = group->name] { field->enter(name); });
            menu.addSeparator();
            menu.addAction(Tr::tr("All Settings of This Rule"), field,
                           [&document, rule] { document.select({{rule}}); });
        });
    });
    return field;
}

} // namespace

RowList *tables::rules(Document &document, const ElementId &group)
{
    QPushButton *add
        = widgets::menuButton(Tr::tr("Add a rule"), "link", [&document, group](QMenu &menu) {
              for (const RulePreset &preset : rulePresets()) {
                  menu.addAction(preset.title, &menu, [&document, group, &preset] {
                      document.apply(Tr::tr("Allow %1").arg(preset.title),
                                     addRule(document.openModule(), group, preset).design);
                  });
              }
          });

    const QList<RowList::Column> columns = {{Tr::tr("Direction"), 0},
                                            {Tr::tr("Protocol"), 0},
                                            {Tr::tr("Ports"), 2},
                                            {Tr::tr("From or to"), 0, true}};
    const auto rows
        = [&document, group](const Design &) { return document.view().topology().partsOf(group); };
    const auto editors = [&document](const ElementId &rule) {
        return QList<QWidget *>{
            propertyChoice(document, rule, ruleProperty(keys::direction),
                           {{"ingress", Tr::tr("in")}, {"egress", Tr::tr("out")}}),
            propertyChoice(document, rule, ruleProperty(keys::protocol)),
            portsField(document, rule), remoteField(document, rule)};
    };
    const auto remove = [](const Design &design, const ElementId &rule) {
        return removeElements(design, {rule});
    };
    return new RowList(document, {group, columns, rows, editors, remove}, add);
}

} // namespace hearth
