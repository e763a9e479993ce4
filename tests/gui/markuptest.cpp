#include "gui/canvas/picture.h"
#include "tests/gui/driver.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <QAbstractItemView>
#include <QLabel>
#include <QTabBar>
#include <QTextDocument>
#include <QXmlStreamReader>

using namespace hearth;
using namespace hearth::test;

class MarkupTest : public QObject
{
    Q_OBJECT

    static inline const QString markup = "<img src=x><b>m</b>";

    /// All that Qt would render, if it took it for HTML.
    static QStringList richTextsIn(Driver &user)
    {
        QStringList texts;
        for (const QWidget *widget : user.window().findChildren<QWidget *>()) {
            texts << widget->toolTip();
            const auto *label = qobject_cast<const QLabel *>(widget);
            if (label && label->textFormat() != Qt::PlainText)
                texts << label->text();
            const auto *view = qobject_cast<const QAbstractItemView *>(widget);
            if (const QAbstractItemModel *model = view ? view->model() : nullptr) {
                for (const QModelIndex &index :
                     model->match(model->index(0, 0), Qt::ToolTipRole, "", -1,
                                  Qt::MatchContains | Qt::MatchRecursive))
                    texts << index.data(Qt::ToolTipRole).toString();
            }
        }
        for (const QGraphicsItem *item : user.canvas().scene().items())
            texts << item->toolTip();
        return texts;
    }

private Q_SLOTS:
    void toolTipsAndLabelsShowItAsText()
    {
        Driver user(withTextEverywhere(example("stages"), markup));
        user.awaitWorkers();
        QStringList texts;
        for (const Node &node : user.window().document().diagram().nodes) {
            user.click(
                user.pointOf(user.canvas().scene().itemFor(node.id)->handle().center().toPointF()));
            texts += richTextsIn(user);
        }
        for (const QString tab :
             {"Parameters", "Outputs", "Addresses", "Reach", "Changes", "Outline"}) {
            user.showTab(tab);
            user.awaitWorkers();
            texts += richTextsIn(user);
        }
        QCOMPARE(texts.filter("<img"), QStringList());
        QVERIFY(!texts.filter(markup.toHtmlEscaped()).isEmpty());
    }

    void anSvgHoldsItAsText()
    {
        Driver user(withTextEverywhere(example(), "<a/>&\x01"));
        QXmlStreamReader svg(Picture(user.window().document().diagram()).svg());
        QStringList texts;
        for (; !svg.atEnd(); svg.readNext()) {
            QVERIFY(!svg.isStartElement() || svg.name() != u"a");
            if (svg.isCharacters())
                texts << svg.text().toString();
        }
        QVERIFY2(!svg.hasError(), qPrintable(svg.errorString()));
        QVERIFY(!texts.filter("<a/>&").isEmpty());
    }
};

static const Registration<MarkupTest> markupTest;

#include "markuptest.moc"
