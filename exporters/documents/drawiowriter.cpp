#include "core/diagram/wirepath.h"
#include "core/text/names.h"
#include "exporters/documents/writers.h"

#include <QXmlStreamWriter>

namespace hearth::documents {
namespace {

/// No style has `html=1`, so labels stay text.
QString drawioStyle(const Node &node)
{
    const QString shape = node.isFrame() ? "container=1;verticalAlign=top;fontStyle=1;"
        : node.role == Role::Area        ? "dashed=1;verticalAlign=top;fontStyle=1;connectable=0;"
        : node.role == Role::Note        ? "shape=note;size=12;verticalAlign=top;whiteSpace=wrap;"
        : node.existing                  ? "dashed=1;"
                                         : "";
    return shape
        + QString("rounded=1;absoluteArcSize=1;arcSize=18;align=left;spacingLeft=10;fontColor=#"
                  "1f2733;fillColor=%1;strokeColor=%2;")
              .arg(inkOf(node.hue, node.isCard() ? 0.12 : 0.05), inkOf(node.hue));
}

class DrawioWriter
{
public:
    explicit DrawioWriter(const Diagram &diagram)
        : m_diagram(diagram)
    {
        m_xml.setAutoFormatting(true);
    }

    QString run(const QString &title)
    {
        open("mxfile", {});
        open("diagram", {{"name", toValidName(title)}});
        open("mxGraphModel", {});
        open("root", {});
        empty("mxCell", {{"id", "root"}});
        empty("mxCell", {{"id", m_nesting.nameOf({})}, {"parent", "root"}});
        writeNodes({}, {});
        for (const Wire &wire : wiresInwards(m_diagram))
            writeWire(wire);
        m_xml.writeEndDocument();
        return m_text;
    }

private:
    using Attributes = QList<std::pair<QString, QString>>;

    void open(const QString &element, const Attributes &attributes)
    {
        m_xml.writeStartElement(element);
        for (const auto &[name, value] : attributes)
            m_xml.writeAttribute(name, value);
    }

    void empty(const QString &element, const Attributes &attributes)
    {
        open(element, attributes);
        m_xml.writeEndElement();
    }

    static Attributes at(QPoint point)
    {
        return {{"x", QString::number(point.x())}, {"y", QString::number(point.y())}};
    }

    void writeNodes(const ElementId &frame, QPoint origin)
    {
        // What comes later lies on top.
        QList<const Node *> nodes = m_nesting.contentsOf(frame);
        std::ranges::stable_sort(nodes, {}, [](const Node *node) {
            return std::pair(node->role != Role::Area, !node->isFrame());
        });
        for (const Node *node : std::as_const(nodes)) {
            open("mxCell",
                 {{"id", m_nesting.nameOf(node->id)},
                  {"value", labelOf(*node).join(node->isFrame() ? " · " : "\n")},
                  {"style", drawioStyle(*node)},
                  {"vertex", "1"},
                  {"parent", m_nesting.nameOf(frame)}});
            empty("mxGeometry",
                  at(node->rect.topLeft() - origin)
                      + Attributes{{"width", QString::number(node->rect.width())},
                                   {"height", QString::number(node->rect.height())},
                                   {"as", "geometry"}});
            m_xml.writeEndElement();
            writeNodes(node->id, node->rect.topLeft());
        }
    }

    QString anchor(const QString &end, const ElementId &id, QPoint point) const
    {
        const QRect rect = m_diagram.nodes.at(id).rect;
        return QString("%1X=%2;%1Y=%3;")
            .arg(end)
            .arg(double(point.x() - rect.x()) / rect.width(), 0, 'g', 3)
            .arg(double(point.y() - rect.y()) / rect.height(), 0, 'g', 3);
    }

    void writeWire(const Wire &wire)
    {
        const WirePath path = pathOf(wire, m_diagram, WireStyle::RightAngled);
        open("mxCell",
             {{"id", "w" + QString::number(++m_wires)},
              {"style",
               "edgeStyle=orthogonalEdgeStyle;rounded=1;endArrow=none;strokeWidth=2;strokeColor="
                   + inkOf(wire.hue) + ';' + anchor("exit", wire.from, path.points.first())
                   + anchor("entry", wire.to, path.points.last())},
              {"edge", "1"},
              {"parent", m_nesting.nameOf({})},
              {"source", m_nesting.nameOf(wire.from)},
              {"target", m_nesting.nameOf(wire.to)}});
        open("mxGeometry", {{"relative", "1"}, {"as", "geometry"}});
        if (!path.isCurve && path.points.size() > 2) {
            open("Array", {{"as", "points"}});
            for (const QPoint corner : path.points.sliced(1, path.points.size() - 2))
                empty("mxPoint", at(corner));
            m_xml.writeEndElement();
        }
        m_xml.writeEndElement();
        m_xml.writeEndElement();
    }

    const Diagram &m_diagram;
    const Nesting m_nesting{m_diagram};
    QString m_text;
    QXmlStreamWriter m_xml{&m_text};
    int m_wires = 0;
};

} // namespace

QString writeDrawio(const Diagram &diagram, const QString &title)
{
    return DrawioWriter(diagram).run(title).trimmed() + '\n';
}

} // namespace hearth::documents
