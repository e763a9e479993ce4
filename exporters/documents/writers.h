#pragma once

#include "core/infrastructure/infrastructure.h"
#include "exporters/documents/documents.h"

namespace hearth::documents {

QString writeDot(const Diagram &diagram);
QString writeMermaid(const Diagram &diagram);
QString writeDrawio(const Diagram &diagram, const QString &title);
inline const QString diagramFile = "diagram.svg";
inline const QString trafficFile = "traffic.svg";
QString writeMarkdown(const Deployment &deployment, const infrastructure::View &traffic,
                      bool hasPictures, const QString &environment);
Export writeAnsible(const Deployment &deployment, const GivenAddresses &given);
Export writeTosca(const Deployment &deployment);

/// What a node says, in lines that hold only printable characters.
QStringList labelOf(const Node &node);
/// `#rrggbb`, for `share` parts of the hue on white.
QString inkOf(Hue hue, double share = 1);

/// A diagram's nodes as a tree, under short names that are safe in any language.
class Nesting
{
public:
    explicit Nesting(const Diagram &diagram);

    /// The empty id stands for the open canvas.
    QList<const Node *> contentsOf(const ElementId &frame) const { return m_contents.value(frame); }
    QString nameOf(const ElementId &id) const { return 'n' + QString::number(m_numbers.value(id)); }

private:
    QHash<ElementId, QList<const Node *>> m_contents;
    QHash<ElementId, qsizetype> m_numbers;
};

/// The wires that a picture shows, each oriented away from the internet.
QList<Wire> wiresInwards(const Diagram &diagram);

} // namespace hearth::documents
