#include "core/lessons/lesson.h"
#include "core/model/designfile.h"
#include "core/text/textfile.h"
#include "core/text/yamlreader.h"
#include "core/text/yamlwriter.h"
#include "exporters/review.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace hearth;
using namespace hearth::test;

/// Puts a value of every type at every place of a file. Each result is read, or refused with a
/// line. The seed picks one among the places that have the same keys above them.
class WrongTypesTest : public QObject
{
    Q_OBJECT

    static void collectPlaces(YamlNode &node, const QString &path,
                              QMap<QString, QList<YamlNode *>> &places)
    {
        for (YamlNode &child : node.children) {
            // The keys of these are ids, and all their values are read alike.
            const bool alike = path.endsWith("/layout") || path.endsWith("/values");
            const QString below = path + '/' + (alike ? QString() : child.key);
            places[below].append(&child);
            collectPlaces(child, below, places);
        }
    }

    /// Calls `read` with each spoiled text, and gives the number that it refused.
    int spoil(YamlNode root, const std::function<std::optional<Diagnostic>(const QString &)> &read)
    {
        static const YamlNode values = *readYaml("[~, true, -1.5, word, [10], {a: [b]}]");
        QMap<QString, QList<YamlNode *>> places;
        collectPlaces(root, {}, places);
        int refused = 0;
        for (const auto &[path, nodes] : places.asKeyValueRange()) {
            YamlNode &node = *nodes[m_random.bounded(int(nodes.size()))];
            YamlNode original = std::move(node); // Its children stay where they are.
            for (const YamlNode &value : values.children) {
                node = value;
                node.key = original.key;
                const std::optional<Diagnostic> error = read(writeYaml(root).text());
                refused += error ? 1 : 0;
                if (error
                    && ((error->line <= 0 && error->file.isEmpty()) || error->summary.isEmpty()))
                    m_badErrors << path + ": " + error->message();
            }
            node = std::move(original);
        }
        return refused;
    }

    QRandomGenerator m_random{quint32(qEnvironmentVariableIntValue("HEARTH_SEED"))};
    QStringList m_badErrors;

private Q_SLOTS:
    void init() { m_badErrors.clear(); }

    void inADesign_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<bool>("reviewed");
        QTest::newRow("every kind") << HEARTH_SOURCE "/tests/core/format-3.hearth" << false;
        QTest::newRow("format 4") << HEARTH_SOURCE "/tests/core/format-4.hearth" << true;
        QTest::newRow("stages") << ":/examples/stages.hearth" << true;
    }

    void inADesign()
    {
        QFETCH(QString, path);
        QFETCH(bool, reviewed);
        const int refused = spoil(*readYaml(*readTextFile(path)), [&](const QString &text) {
            const Result<LoadedDesign> loaded = readDesign(text);
            if (loaded && reviewed && m_random.bounded(3) == 0)
                review(loaded->design);
            return loaded ? std::nullopt : std::optional(loaded.error());
        });
        QVERIFY(refused > 100);
        QCOMPARE(m_badErrors.value(0), QString());
    }

    void inALesson()
    {
        const QTemporaryDir folder;
        for (const QFileInfo &file : QDir(":/lessons").entryInfoList({"*.hearth"}))
            QVERIFY(QFile::copy(file.filePath(), folder.filePath(file.fileName())));
        const QString path = folder.filePath("spoiled.lesson");
        for (const QString &shipped : lessons::shipped()) {
            const int refused = spoil(*readYaml(*readTextFile(shipped)), [&](const QString &text) {
                QFile file(path);
                if (file.open(QIODevice::WriteOnly))
                    file.write(text.toUtf8());
                file.close();
                const Result<lessons::Lesson> lesson = lessons::load(path);
                if (lesson && m_random.bounded(10) == 0)
                    lessons::mark(*lesson, {lesson->start, lesson->start, {}});
                return lesson ? std::nullopt : std::optional(lesson.error());
            });
            QVERIFY(refused > 20);
        }
        QCOMPARE(m_badErrors.value(0), QString());
    }
};

static const Registration<WrongTypesTest> wrongTypesTest;

#include "wrongtypestest.moc"
