#include "core/catalog/catalog.h"
#include "core/text/textfile.h"
#include "exporters/kindreference.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <QFile>

using namespace hearth;
using namespace hearth::test;

class CatalogTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void everyKindIsComplete()
    {
        QVERIFY(!catalog::all().empty());
        for (const Kind &kind : catalog::all()) {
            const QByteArray name = kind.id.toString().toUtf8();
            QVERIFY2(QFile::exists(":/icons/" + kind.icon + ".svg"), name);
            QVERIFY2(kind.spelling.hcl.type.isEmpty() || kind.existing
                         || !kind.spelling.hcl.file.isEmpty(),
                     name);
            QVERIFY2(kind.spelling.hot.type.isEmpty() || !kind.spelling.hot.suffix.isEmpty(), name);
            for (const KindId &part : kind.startsWith)
                QCOMPARE(catalog::kind(part).owner(), kind.id);
            for (const PropertyKey &end : kind.ends)
                QVERIFY2(kind.property(end) && kind.property(end)->isLink(), name);
        }
    }

    void theReferencePageIsCurrent()
    {
        QVERIFY2(*readTextFile(HEARTH_SOURCE "/docs/kinds.md") == kindReference(),
                 "Run: build/hearth kinds > docs/kinds.md");
    }

    void everyPropertyIsExplainedAndLinksToAKind()
    {
        for (const Kind &kind : catalog::all()) {
            for (const Property &property : kind.properties) {
                const QByteArray name
                    = (kind.id.toString() + '.' + property.key.toString()).toUtf8();
                QVERIFY2(kind.derived || property.derived
                             || (!property.label.isEmpty() && property.help.endsWith('.')),
                         name);
                for (const KindId &other : {property.link, property.mapping.hcl.lookup})
                    QVERIFY2(!other || catalog::find(other), name);
            }
        }
    }
};

static const Registration<CatalogTest> catalogTest;

#include "catalogtest.moc"
