#include "core/text/escape.h"
#include "core/text/tr.h"
#include "exporters/documents/tables.h"
#include "exporters/documents/writers.h"

namespace hearth::documents {
namespace {

QString markdownRow(QStringList cells)
{
    std::ranges::transform(cells, cells.begin(), inertInMarkdown);
    return "| " + cells.join(" | ") + " |\n";
}

/// Empty if the table is.
QString markdownSection(const QString &heading, const Table &table, const QString &remark = {})
{
    QString text = '\n' + heading + "\n\n" + markdownRow(table.headings) + '|'
        + QString("---|").repeated(table.headings.size()) + '\n';
    for (const Table::Row &row : table.rows)
        text += markdownRow(row.cells);
    return table.rows.isEmpty() ? QString() : text + (remark.isEmpty() ? "" : '\n' + remark + '\n');
}

} // namespace

QString writeMarkdown(const Deployment &deployment, const infrastructure::View &traffic,
                      bool hasPictures, const QString &environment)
{
    const Design &drawn = deployment.drawn();
    QString text = "# " + inertInMarkdown(drawn.name) + '\n';
    if (!drawn.description.isEmpty())
        text += '\n' + inertInMarkdown(drawn.description) + '\n';
    if (!environment.isEmpty())
        text += '\n' + Tr::tr("This shows the environment %1.").arg(inertInMarkdown(environment))
            + '\n';
    if (hasPictures)
        text += "\n![" + Tr::tr("Diagram") + "](" + diagramFile + ")\n";

    text += markdownSection("## " + Tr::tr("Inventory"), inventoryTable(deployment));
    text += markdownSection("## " + Tr::tr("Address plan"), subnetTable(deployment),
                            Tr::tr("The cloud's DHCP service takes some of the free addresses."));
    for (const Resource *subnet : deployment.design().resourcesOf(kinds::subnet))
        text += markdownSection("### " + inertInMarkdown(subnet->name),
                                hostTable(deployment, *subnet));
    QString remark
        = Tr::tr("A star (*) marks traffic that only some addresses may send. A question mark (?) "
                 "marks traffic that depends on something outside the design.");
    if (hasPictures)
        remark += "\n\n![" + Tr::tr("Traffic") + "](" + trafficFile + ')';
    text += traffic.refusal.isEmpty()
        ? markdownSection("## " + Tr::tr("Traffic"), flowTable(traffic), remark)
        : "\n## " + Tr::tr("Traffic") + "\n\n" + traffic.refusal + '\n';
    text += markdownSection("## " + Tr::tr("Firewall"), firewallTable(deployment),
                            Tr::tr("Traffic is dropped unless a rule of the host's security groups "
                                   "allows it. Replies always pass."));
    text += markdownSection("## " + Tr::tr("Parameters"), parameterTable(drawn));
    return text + markdownSection("## " + Tr::tr("Outputs"), outputTable(drawn));
}

} // namespace hearth::documents
