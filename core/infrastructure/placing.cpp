#include "core/infrastructure/placing.h"

#include "core/catalog/wellknown.h"
#include "core/diagram/cardtext.h"
#include "core/diagram/wiregrid.h"
#include "core/text/tr.h"

#include <cmath>

namespace hearth::infrastructure {
namespace {

constexpr int lane = WireGrid::pitch;
constexpr int headingHeight = 4 * lane;

int wholeLanes(int length)
{
    return (length + lane - 1) / lane * lane;
}

class Placer
{
public:
    Placer(Diagram diagram, int room)
        : m_diagram(std::move(diagram))
    {
        for (const Node &node : m_diagram.nodes)
            m_contents[node.frame] << node.id;
        QSize label;
        QSize inner; // Of the arrows between a frame and what lies in it.
        for (const Wire &wire : std::as_const(m_diagram.wires)) {
            m_neighbours[wire.from] << wire.to;
            m_neighbours[wire.to] << wire.from;
            if (!wire.label.isEmpty())
                label = label.expandedTo(sizeOfLabel(wire.label));
            if (!wire.label.isEmpty() && wire.bundle.isEmpty()
                && outermost(wire.from) == outermost(wire.to))
                inner = inner.expandedTo(sizeOfLabel(wire.label) + QSize(4 * lane, 3 * lane));
            if (wire.meaning == Wire::Meaning::FurtherNetwork)
                m_bundles << wire.bundle;
        }
        // Arrows need room for their labels.
        if (label.isValid()) {
            const int crowding = 3 * lane * room;
            m_gap = {wholeLanes(label.width()) + 5 * lane + crowding,
                     wholeLanes(label.height()) + 4 * lane + crowding};
            m_margin = inner.expandedTo(m_gap / 2 + QSize(lane, 0));
            m_margin = {wholeLanes(m_margin.width()), wholeLanes(m_margin.height())};
            m_frameGap = m_gap.height() - lane;
        }
    }

    Diagram run()
    {
        QList<ElementId> outside;
        QList<ElementId> loose;
        QList<ElementId> groups;
        QList<Band> bands = bandsInOrder();
        for (const ElementId &id : m_contents.value({})) {
            const Node &node = m_diagram.nodes.at(id);
            measure(id);
            if (node.isFrame() || m_inBands.contains(id))
                continue;
            const bool facesOut = node.kind == kinds::externalNetwork
                || (catalog::kind(node.kind).column < catalog::kind(kinds::network).column
                    && m_neighbours.contains(id));
            (node.role == Role::Chip ? groups : facesOut ? outside : loose) << id;
        }
        std::ranges::stable_partition(outside, [this](const ElementId &id) {
            return m_diagram.nodes.at(id).kind == kinds::externalNetwork;
        });

        const int outsideWidth = equalise(outside);
        const int left = outside.isEmpty() ? 0 : outsideWidth + m_gap.width() + 2 * lane;
        QRect used = placeBands(bands, left);
        for (int top = bands.isEmpty() ? 0 : rect(firstCardOf(bands.first())).y();
             const ElementId &id : std::as_const(outside)) {
            const ElementId router = m_neighbours.value(id).value(0);
            rect(id).moveTo(0, m_inBands.contains(router) ? std::max(top, rect(router).y()) : top);
            used |= rect(id);
            top = wholeLanes(rect(id).bottom()) + m_gap.height();
        }
        // Each of the internet's arrows needs a place on its side.
        if (outside.size() == 1 && !m_diagram.wires.isEmpty()
            && m_diagram.wires.first().isTraffic()) {
            constexpr qsizetype mostSpread = 12;
            QRect &internet = rect(outside.first());
            internet.setHeight(std::max(
                internet.height(),
                2 * lane * int(std::min(mostSpread, m_neighbours.value(outside.first()).size()))));
            used |= internet;
        }
        used |= shelve(loose, used);
        if (const QRect shelf
            = shelve(groups, used.adjusted(lane, 0, -lane, used.isEmpty() ? 0 : 3 * lane));
            !groups.isEmpty()) {
            m_diagram.nodes.put({.id = ElementId("unused groups"),
                                 .kind = KindId("area"),
                                 .name = {},
                                 .summary = Tr::tr("Security groups that no server here uses"),
                                 .rect = shelf + metrics::areaPadding,
                                 .role = Role::Area,
                                 .hue = Hue::Amber});
        }
        return m_diagram;
    }

private:
    /// A network, and the routers that stand before it.
    struct Band {
        ElementId network;
        QList<ElementId> routers = {};
    };

    QRect &rect(const ElementId &id) { return m_diagram.nodes.edit(id).rect; }

    ElementId outermost(ElementId id) const
    {
        while (const ElementId frame = m_diagram.nodes.at(id).frame)
            id = frame;
        return id;
    }

    ElementId firstCardOf(const Band &band) const
    {
        ElementId id = band.routers.value(0, band.network);
        while (m_contents.contains(id))
            id = std::ranges::min(m_contents[id], {}, [this](const ElementId &each) {
                return m_diagram.nodes.at(each).rect.y();
            });
        return id;
    }

    /// The networks of each router follow each other, and those without one come last.
    QList<Band> bandsInOrder()
    {
        QList<Band> bands;
        QHash<ElementId, qsizetype> positions;
        const auto bandOf = [&](const ElementId &network) -> Band & {
            if (!positions.contains(network)) {
                positions.insert(network, bands.size());
                bands.append({network});
            }
            return bands[positions[network]];
        };
        for (const ElementId &id : m_contents.value({})) {
            for (const ElementId &other : m_diagram.nodes.at(id).kind == kinds::router
                     ? m_neighbours.value(id)
                     : QList<ElementId>()) {
                if (!m_diagram.nodes.at(other).isFrame())
                    continue;
                Band &band = bandOf(outermost(other));
                if (!m_inBands.contains(id))
                    band.routers << id;
                m_inBands << id;
            }
        }
        for (const ElementId &id : m_contents.value({})) {
            if (m_diagram.nodes.at(id).isFrame())
                bandOf(id);
        }
        return bands;
    }

    /// Gives the cards the width of the widest.
    int equalise(const QList<ElementId> &cards)
    {
        int width = 0;
        for (const ElementId &id : cards)
            width = std::max(width, wholeLanes(widthWantedBy(m_diagram.nodes.at(id))));
        for (const ElementId &id : cards)
            setWidth(m_diagram.nodes.edit(id), width);
        return width;
    }

    /// In rows of that many. Gives the room that they take.
    QRect grid(const QList<ElementId> &cards, QPoint corner, qsizetype columns)
    {
        const int width = equalise(cards);
        QRect used;
        for (qsizetype i = 0, y = corner.y(); i < cards.size(); ++i) {
            if (i > 0 && i % columns == 0)
                y = wholeLanes(used.bottom() + 1) + m_gap.height();
            rect(cards[i]).moveTo(corner.x() + int(i % columns) * (width + m_gap.width()), int(y));
            used |= rect(cards[i]);
        }
        return used;
    }

    QRect stack(const QList<ElementId> &cards, QPoint corner) { return grid(cards, corner, 1); }

    QRect shelve(QList<ElementId> cards, const QRect &above)
    {
        std::ranges::stable_sort(cards, {}, [this](const ElementId &id) {
            return catalog::kind(m_diagram.nodes.at(id).kind).order;
        });
        // Cards that are wired together are placed next to each other.
        QSet<ElementId> waiting(cards.cbegin(), cards.cend());
        const std::function<void(const ElementId &)> take = [&](const ElementId &id) {
            if (!waiting.remove(id))
                return;
            cards << id;
            std::ranges::for_each(m_neighbours.value(id), take);
        };
        std::ranges::for_each(std::exchange(cards, {}), take);
        const qsizetype fitting
            = (above.width() + m_gap.width()) / (equalise(cards) + m_gap.width());
        return grid(cards,
                    {above.left(),
                     above.isEmpty() ? 0 : wholeLanes(above.bottom()) + m_gap.height() + lane},
                    std::max(fitting, columnsFor(cards.size())));
    }

    static qsizetype columnsFor(qsizetype cards)
    {
        constexpr qsizetype oneRow = 4;
        const auto most = std::max(oneRow, qsizetype(std::ceil(std::sqrt(double(cards)))));
        const qsizetype rows = std::max<qsizetype>(1, (cards + most - 1) / most);
        return std::max<qsizetype>(1, (cards + rows - 1) / rows);
    }

    /// Sizes a node, and places its contents relative to it.
    void measure(const ElementId &id)
    {
        if (!m_diagram.nodes.at(id).isFrame())
            return void(equalise({id}));
        QList<ElementId> cards = m_contents.value(id);
        const auto inner = std::ranges::stable_partition(
            cards, [this](const ElementId &each) { return !m_diagram.nodes.at(each).isFrame(); });
        const QList<ElementId> frames(inner.begin(), inner.end());
        cards.resize(cards.size() - frames.size());
        // Traffic enters at the left, so what takes it first stands there.
        std::ranges::stable_sort(cards, {}, [this](const ElementId &each) {
            const Node &card = m_diagram.nodes.at(each);
            return std::tuple(card.kind != kinds::loadBalancer, card.kind != kinds::server,
                              std::ranges::count(card.chips, kinds::floatingIp, &Chip::kind) == 0);
        });

        const QRect taken
            = grid(cards, {m_margin.width(), headingHeight + m_margin.height() - 2 * lane},
                   columnsFor(cards.size()));
        QSize size(wholeLanes(widthWantedBy(m_diagram.nodes.at(id))), headingHeight);
        if (!cards.isEmpty())
            size = size.expandedTo({wholeLanes(taken.right() + 1) + m_margin.width(),
                                    wholeLanes(taken.bottom() + 1) + m_margin.height()});
        for (const ElementId &frame : frames) {
            measure(frame);
            rect(frame).moveTo(
                2 * lane,
                size.height()
                    + (frame == frames.first() && cards.isEmpty() ? 0 : m_frameGap - 2 * lane));
            size = size.expandedTo(
                {rect(frame).right() + 1 + 2 * lane, rect(frame).bottom() + 1 + 2 * lane});
        }
        rect(id).setSize(size);
    }

    /// Puts a measured node in its place, with its contents, and stretches the frames among them.
    void put(const ElementId &id, QPoint corner, int width)
    {
        rect(id).moveTopLeft(corner);
        if (!m_diagram.nodes.at(id).isFrame())
            return;
        rect(id).setWidth(width);
        for (const ElementId &inner : m_contents.value(id))
            put(inner, corner + rect(inner).topLeft(), width - 4 * lane);
    }

    int heightOf(const Band &band)
    {
        int routers = headingHeight;
        for (const ElementId &router : band.routers)
            routers += wholeLanes(rect(router).height()) + m_gap.height();
        return std::max(rect(band.network).height(),
                        band.routers.isEmpty() ? 0 : routers - m_gap.height())
            + m_frameGap + lane;
    }

    QRect placeBands(const QList<Band> &bands, int left)
    {
        constexpr int tallestSingle = 1700;
        constexpr double shape = 1.5;
        double area = 0;
        int height = 0;
        for (const Band &band : bands) {
            area += double(heightOf(band))
                * (rect(band.network).width()
                   + metrics::card.width() * (band.routers.isEmpty() ? 1 : 2));
            height += heightOf(band);
        }
        const int columns = height <= tallestSingle
            ? 1
            : std::max(1, qRound(height / std::max(std::sqrt(area / shape), tallestSingle / 2.0)));
        QRect used;
        QList<Band> column;
        for (int filled = 0; const Band &band : bands) {
            column << band;
            filled += heightOf(band);
            if (filled * columns < height && &band != &bands.last())
                continue;
            used |= placeColumn(std::exchange(column, {}), left);
            left = wholeLanes(used.right()) + m_gap.width()
                + lane * int(std::min<qsizetype>(m_bundles.size(), 8) + 1);
            filled = 0;
        }
        return used;
    }

    QRect placeColumn(const QList<Band> &bands, int left)
    {
        QList<ElementId> routers;
        int width = 0;
        for (const Band &band : bands) {
            routers += band.routers;
            width = std::max(width, rect(band.network).width());
        }
        const int indent = routers.isEmpty() ? 0 : equalise(routers) + 4 * lane;
        QRect used;
        for (int top = 0; const Band &band : bands) {
            put(band.network, {left + indent, top}, width);
            used |= rect(band.network);
            used |= stack(band.routers, {left, top + headingHeight});
            top += heightOf(band);
        }
        return used;
    }

    Diagram m_diagram;
    QHash<ElementId, QList<ElementId>> m_contents;
    QHash<ElementId, QList<ElementId>> m_neighbours;
    QSet<ElementId> m_inBands;
    QSet<QString> m_bundles;
    QSize m_gap{4 * lane, 3 * lane}; // Between cards.
    QSize m_margin{2 * lane, 2 * lane}; // Between cards and their frame.
    int m_frameGap = 2 * lane;
};

} // namespace

Diagram placed(Diagram diagram, int room)
{
    return Placer(std::move(diagram), room).run();
}

} // namespace hearth::infrastructure
