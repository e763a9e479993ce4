#include "editing/relocation.h"

#include "core/model/privatevalues.h"
#include "core/text/paths.h"
#include "core/text/yamlstyle.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace hearth::editing {

Relocation::Relocation(const Import &source, const QStringList &leftOut)
    : m_files(source.source)
    , m_isHot(source.design.source == Target::Hot)
{
    for (const QString &path : m_files.texts.keys()) {
        if (isInside(path) || leftOut.contains(path))
            continue;
        if (m_outside.isEmpty())
            m_outside = QFileInfo(path).absolutePath();
        while (pathFrom(m_outside, path).startsWith("../"))
            m_outside = QFileInfo(m_outside).path();
    }
}

bool Relocation::isInside(const QString &path) const
{
    const QString name = pathFrom(m_files.folder, path);
    const QStringList taken
        = {"README.md", ".gitignore", m_isHot ? "main.yaml" : "terraform.tfvars.example",
           m_isHot ? privateValuesFile.hot : QString("..")};
    return path == m_files.modulePaths.value({})
        || (isExportablePath(name) && !taken.contains(name));
}

QString Relocation::nameOf(const QString &path) const
{
    static const QRegularExpression barred(
        R"((\A|(?<=/))\.(?=git|terraform|hearth-)|\.(?=tfstate)|[\\\p{C}])");
    if (path == m_files.modulePaths.value({}))
        return m_isHot ? "main.yaml" : ".";
    return isInside(path) ? pathFrom(m_files.folder, path)
                          : pathIn("outside", pathFrom(m_outside, path)).replace(barred, "_");
}

bool Relocation::movesNothing() const
{
    return m_outside.isEmpty()
        && std::ranges::count(m_files.mentions, m_files.modulePaths.value({}), &FileMention::path)
        == 0;
}

void Relocation::changePaths(PatchRun &run, Options options) const
{
    QMap<QString, QMap<qsizetype, TextEdit>> edits; // An alias mentions its anchor's place again.
    for (const FileMention &mention : m_files.mentions) {
        const bool isModule = m_files.modulePaths.values().contains(mention.path);
        if (!mention.path.isEmpty() && !isModule && !m_files.texts.contains(mention.path))
            continue;
        if (!m_isHot) {
            changeHclPath(run, mention);
            continue;
        }
        const QString text = run.textOf(mention.place.file);
        const TextRange range{contentStart(text, {.range = mention.place.range}),
                              mention.place.range.end};
        const bool isWrittenOut = !mention.path.isEmpty()
            && (range.of(text).contains(mention.named) || range.of(text).startsWith('*'))
            && mention.base == QFileInfo(mention.place.file).path();
        const QString from = options.fromRoot ? "." : QFileInfo(nameOf(mention.place.file)).path();
        const QString wanted
            = mention.path.isEmpty() ? mention.base : pathFrom(from, nameOf(mention.path));
        if (isWrittenOut
                ? wanted != (options.fromRoot ? mention.named : QDir::cleanPath(mention.named))
                : options.inlinesRegistry) {
            const bool isQuoted = text[range.start] == '"';
            edits[mention.place.file][range.start]
                = {range, writeYamlLine(YamlNode::string(wanted), {.quotesAll = isQuoted}, true)};
        }
    }
    for (const auto &[path, each] : edits.asKeyValueRange())
        run.setText(path, withEdits(run.textOf(path), each.values()));
}

/// The path may be put together in a local value, so it is looked for in all of its module.
void Relocation::changeHclPath(PatchRun &run, const FileMention &mention) const
{
    const QString old = QDir::cleanPath(mention.named);
    QString wanted = pathFrom(nameOf(mention.base), nameOf(mention.path));
    if (QDir::cleanPath(wanted) == old)
        return;
    if (!wanted.startsWith(".."))
        wanted.prepend("./");
    const QRegularExpression path(R"((?:(?<=")|(?<=\}/))(\./)?)" + QRegularExpression::escape(old)
                                  + R"(/?(?=\\?"))");
    for (const QString &file : m_files.texts.keys()) {
        if (QFileInfo(file).path() == QFileInfo(mention.place.file).path()
            && file.contains(QRegularExpression(R"(\.(tf|tofu)(\.json)?\z)")))
            run.setText(file,
                        run.textOf(file).replace(path, wanted).replace("}/./outside", "}/outside"));
    }
}

} // namespace hearth::editing
