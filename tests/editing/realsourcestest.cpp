#include "tests/editing/realsources.h"
#include "core/catalog/wellknown.h"
#include "core/changes/forecast.h"
#include "core/text/textdiff.h"
#include "editing/inplacedesign.h"
#include "editing/owntext.h"
#include "tests/editing/randomedits.h"
#include "tests/editing/workingcopy.h"
#include "tests/importers/sources.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace hearth;
using namespace hearth::test;
using editing::SourceDocument;

/// On other people's files. HEARTH_SEED and HEARTH_ROUNDS choose other runs, and HEARTH_SHOW prints
/// each patch.
class RealSourcesTest : public QObject
{
    Q_OBJECT

    QList<RealSource> m_sources;

    static Import read(const RealSource &source)
    {
        QStringList values;
        for (const QString &name : source.valueFiles)
            values << pathIn(source.folder, name);
        return importSource(pathIn(source.folder, source.root), values).orThrow();
    }

    static QStringList changesBetween(Design before, Design after)
    {
        after.name = before.name;
        for (Design *design : {&before, &after}) {
            for (const ElementId &id : design->moduleIds())
                design->editModule(id).moves.clear();
        }
        QStringList changes;
        for (const Prediction &each :
             predict(before, after, *after.source, SecretKnowledge::allSameIn(after)).predictions) {
            if (each.isSure())
                changes << each.name + ": " + each.verdict() + ' ' + each.explanation().join(' ');
        }
        return changes;
    }

    /// What an update from the edited design to the reopened files would do. A value that is not
    /// known offline may be spelled in another way once it is read, so there is a second witness:
    /// the design, exported from nothing and read.
    static QStringList changesOnReopening(const Design &first, const Design &edited,
                                          const Design &reopened)
    {
        const editing::InPlaceDesign wanted = editing::inPlaceDesign(first, edited);
        const QStringList changes
            = wanted.deleted.isEmpty() ? changesBetween(wanted.design, reopened) : QStringList();
        return changes.isEmpty()
            ? changes
            : changesBetween(reimported(wanted.design, *first.source), reopened);
    }

private Q_SLOTS:
    void initTestCase()
    {
        m_sources = realSources();
        REQUIRE_TOOL(!m_sources.isEmpty(), "../shared/projects");
        QVERIFY(m_sources.size() > 150);
    }

    void everySourceComesBackByteForByte()
    {
        qsizetype relocated = 0;
        for (const RealSource &each : std::as_const(m_sources)) {
            const Import source = read({each.folder, each.root});
            const Result<editing::Patch> saved = editing::patchSource(source, source.design);
            QVERIFY2(saved && saved->texts == source.source.texts,
                     qPrintable(source.source.input + (saved ? "" : saved.error().message())));
            const Result<Export> exported = editing::withOwnText({}, source, source.design);
            QVERIFY2(exported, qPrintable(source.source.input));
            const auto isOutside
                = [](const ExportedFile &file) { return file.name.startsWith("outside/"); };
            if (std::ranges::any_of(exported->files, isOutside)) {
                ++relocated;
                continue;
            }
            for (const QString &path : source.source.texts.keys()) {
                const QString name = path == source.source.modulePaths[{}]
                    ? "main.yaml"
                    : pathFrom(source.source.folder, path);
                const auto file = std::ranges::find(exported->files, name, &ExportedFile::name);
                QFile original(path);
                QVERIFY2(original.open(QIODevice::ReadOnly) && file != exported->files.end()
                             && file->bytes == original.readAll(),
                         qPrintable(path));
            }
        }
        qInfo("%lld sources, of which %lld have files outside their folder", m_sources.size(),
              relocated);
    }

    void oneValueGivesOneHunk()
    {
        int edits = 0;
        int oneLiners = 0;
        for (const RealSource &each : std::as_const(m_sources)) {
            const Import source = read(each);
            const SourceDocument document(source);
            int left = qEnvironmentVariableIsSet("HEARTH_ROUNDS") ? 1000 : 2;
            for (const ElementId &id : document.syntaxErrors().isEmpty() ? source.design.moduleIds()
                                                                         : QList<ElementId>()) {
                for (const Resource &resource : source.design.moduleAt(id).resources) {
                    for (const PropertyKey &key :
                         {keys::flavor, keys::cidr, keys::size, keys::name}) {
                        if (!resource.has(key) || !resource.uses(*resource.type().property(key))
                            || !source.bindings.has({resource.id, key}) || --left < 0)
                            continue;
                        Design design = document.design();
                        design.editModule(id)
                            .resources.edit(resource.id)
                            .set(key,
                                 key == keys::size ? Expression(expr::Number{77})
                                                   : expr::Text{"10.77.0.0/24"});
                        const Result<SourceDocument> edited = document.edited(design);
                        const QString where
                            = source.source.input + ' ' + resource.name + ' ' + key.toString();
                        if (!edited && !editing::retiredPartsOf(source).isEmpty()
                            && edited.error().message().contains("pgrade"))
                            continue;
                        QVERIFY2(
                            edited,
                            qPrintable(where + ": " + (edited ? "" : edited.error().message())));
                        QString diff;
                        for (const StoredTexts &texts = edited->texts();
                             const auto &[path, text] : texts.asKeyValueRange())
                            diff += unifiedDiff({}, source.source.texts[path].unified(),
                                                text.unified());
                        QVERIFY2(diff.count("\n@@ ") == 1, qPrintable(where + '\n' + diff));
                        ++edits;
                        oneLiners += diff.count("\n+") == 2 ? 1 : 0;
                    }
                }
            }
        }
        qInfo("%d values set, %d of them in one new line", edits, oneLiners);
        QVERIFY(edits > 150);
    }

    void randomEditsReadBackAsTheyWereMade()
    {
        const int seed = qEnvironmentVariableIntValue("HEARTH_SEED");
        const int rounds = std::max(qEnvironmentVariableIntValue("HEARTH_ROUNDS"), 1);
        QMap<QString, std::pair<int, int>> counts; // Written and refused, by the sort of edit.
        QStringList failures;
        for (qsizetype number = 0; number < m_sources.size() * rounds; ++number) {
            const RealSource &each = m_sources[number % m_sources.size()];
            const WorkingCopy copy(each.folder);
            const SourceDocument first = copy.open(each.root, each.valueFiles);
            SourceDocument document = first;
            QRandomGenerator random(quint32(seed * 100'003 + number));
            QStringList done = {pathIn(each.folder, each.root)};
            for (int step = 0; step < 3 && first.syntaxErrors().isEmpty(); ++step) {
                Design design = document.design();
                const QString what = editAtRandom(design, random);
                if (design == document.design())
                    continue;
                if (qEnvironmentVariableIsSet("HEARTH_SHOW"))
                    qInfo("EDIT %s", qPrintable(what));
                const Result<SourceDocument> edited = document.edited(design);
                ++(edited ? counts[what.section(' ', 0, 0)].first
                          : counts[what.section(' ', 0, 0)].second);
                if (!edited && qEnvironmentVariableIsSet("HEARTH_SHOW"))
                    qInfo("REFUSED %s | %s | %s", qPrintable(edited.error().summary),
                          qPrintable(what), qPrintable(done.join(", ")));
                document = edited ? *edited : document;
                done << (edited ? QStringList{what} : QStringList());
            }
            if (qEnvironmentVariableIsSet("HEARTH_SHOW"))
                qInfo("PATCH %s\n%s", qPrintable(done.join(", ")),
                      qPrintable(copy.changesIn(document)));
            if (const Result<SourceDocument> undone = document.edited(first.design());
                !undone || undone->texts() != first.texts())
                failures << "Undoing: " + done.join(", ");
            copy.save(document);
            const SourceDocument reopened = copy.open(each.root, each.valueFiles);
            for (const QString &change :
                 changesOnReopening(first.reading().design, document.design(),
                                    reopened.reading().design)
                     .mid(0, 2))
                failures << done.join(", ") + "\n    " + change;
        }
        int written = 0;
        int refused = 0;
        for (const auto &[what, count] : counts.asKeyValueRange()) {
            qInfo("%s: %d written, %d refused", qPrintable(what), count.first, count.second);
            written += count.first;
            refused += count.second;
        }
        for (const QString &failure : std::as_const(failures))
            qInfo("FAILED %s", qPrintable(failure));
        QCOMPARE(failures.size(), 0);
        QVERIFY(refused * 6 < written);
    }

    void upgradingLeavesNothingRetired()
    {
        int upgraded = 0;
        for (const RealSource &each : std::as_const(m_sources)) {
            const Import source = read(each);
            if (editing::retiredPartsOf(source).isEmpty()
                || count(source.report, Severity::Error) > 0)
                continue;
            const Result<Import> result = editing::upgradeSource(source);
            QVERIFY2(
                result,
                qPrintable(source.source.input + ": " + (result ? "" : result.error().message())));
            QVERIFY2(editing::retiredPartsOf(*result).isEmpty(), qPrintable(source.source.input));
            ++upgraded;
        }
        qInfo("%d sources upgraded", upgraded);
        QVERIFY(upgraded > 30);
    }
};

static const Registration<RealSourcesTest> realSourcesTest;

#include "realsourcestest.moc"
