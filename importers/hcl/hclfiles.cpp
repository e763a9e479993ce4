#include "importers/hcl/hclfiles.h"

#include "core/expression/valuetype.h"
#include "core/text/paths.h"

#include <QRegularExpression>

namespace hearth::hcl {

using namespace expr;

namespace {

class FileCarrier
{
public:
    FileCarrier(Importer &importer, Module &module, QString folder)
        : m_importer(importer)
        , m_module(module)
        , m_folder(std::move(folder))
    {
    }

    Expression withFiles(const Expression &value, const Place &place)
    {
        static const QRegularExpression reads(
            R"(\A(templatefile|file(base64|md5|sha\d+|base64sha\d+)?)\z)");
        return value.rewritten([&](const Expression &node) -> Expression {
            if (!node.as<Call>() || !node.as<Call>()->function.contains(reads)
                || node.children().isEmpty())
                return node;
            Call call = *node.as<Call>();
            call.arguments[0] = carried(call.arguments[0], place);
            return call;
        });
    }

private:
    /// A path is often put together in local values, though never in many steps.
    Expression withLocals(Expression path) const
    {
        constexpr int mostSteps = 3;
        for (int step = 0; step < mostSteps; ++step) {
            path = path.rewritten([this](const Expression &node) {
                const Resource *local = m_module.resources.find(node.target());
                return local && local->kind == kinds::local && local->references().size() < 8
                    ? local->value(keys::value)
                    : node;
            });
        }
        return path;
    }

    /// The path as it is to be written.
    Expression carried(const Expression &original, const Place &place)
    {
        const Expression written = withLocals(original);
        // Without path.module, a path starts from the root module.
        const bool fromModule
            = written.any([](const Expression &node) { return node == HclCode{"path.module"}; });
        const Expression plain = written.rewritten([](const Expression &node) -> Expression {
            return node.call("pathexpand") ? node.children().value(0)
                : HclCode::of(node).value_or(HclCode()).text.startsWith("path.") ? Text{"."}
                                                                                 : node;
        });
        const Result<Expression> value = evaluate(plain, m_known);
        if (!value || !value->as<Text>()) {
            carryAllThatFit(value ? *value : plain, fromModule, place);
            return original;
        }
        const QString named = QDir::cleanPath(toText(*value));
        if (named.isEmpty())
            return original; // A path variable with an empty default names no file yet.
        const std::optional<QString> path
            = m_importer.find(fromModule ? m_folder : m_importer.folder(), named, place);
        const std::optional<QString> name
            = path ? m_importer.carry(m_module, *path, m_folder, place) : std::nullopt;
        if (!name || (name == named && (fromModule || !m_module.id)))
            return original;
        return concatenate({HclCode{"path.module"}, Text{'/' + *name}});
    }

    /// For a name with a part that varies, such as `scripts/${each.key}.sh`.
    void carryAllThatFit(const Expression &path, bool fromModule, const Place &place)
    {
        QString pattern;
        for (const Expression &part : path.as<Template>() ? path.children() : QList<Expression>())
            pattern += literalOf<QString>(part).value_or("*");
        const QFileInfo wanted(pattern);
        if (wanted.suffix().isEmpty() || wanted.suffix().contains('*')
            || !isExportablePath(QDir::cleanPath(pattern)) || (!fromModule && m_module.id))
            return;
        for (const QString &file : m_importer.files().in(pathIn(m_folder, wanted.path()))) {
            if (QDir::match(wanted.fileName(), QFileInfo(file).fileName())) {
                m_importer.noteIfOutside(file, place);
                m_importer.carry(m_module, file, m_folder, place);
            }
        }
    }

    Importer &m_importer;
    Module &m_module;
    const QString m_folder;
    const KnownValues m_known = m_module.defaults();
};

} // namespace

void carryFiles(Importer &importer, Module &module, const QString &folder)
{
    FileCarrier carrier(importer, module, folder);
    for (Resource resource : ElementList<Resource>(module.resources)) {
        resource.properties.transform([&](PropertyKey key, const Expression &value) {
            return key == keys::native ? value
                                       : carrier.withFiles(value, importer.placeOf({resource.id}));
        });
        for (const auto &[key, value] : resource.value(keys::native).entries())
            resource.setNative(
                key,
                carrier.withFiles(
                    value, importer.placeOf({resource.id, PropertyKey(NativeKey(key).word())})));
        module.resources.put(resource);
    }
    module.outputs.editEach([&](Output &output) {
        output.value = carrier.withFiles(output.value, importer.placeOf({output.id}));
    });
}

} // namespace hearth::hcl
